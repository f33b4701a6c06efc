use snake_core::snake::{Cause, Status};
use snake_core::text::{read_array, read_case};

use super::*;

fn is_fair(case: &Case) -> bool {
    match case {
        Case::Jump(nums) => jump::is_fair(nums),
        Case::Snake(record @ Record { board, food, moves, .. }) => {
            snake::fair(board.width(), board.height(), food.clone(), moves).as_ref() == Some(record)
        }
    }
}

#[test]
fn cases_keep_the_promises_and_their_text_reads_back() {
    for &problem in Problem::ALL {
        let cases = all(problem, 7);
        assert!(cases.len() >= 2000 && cases == all(problem, 7) && cases != all(problem, 8));
        assert_eq!(cases.iter().map(Case::length).max(), Some(10_000));
        for case in cases {
            let read = match problem {
                Problem::Jump => Case::Jump(read_array(&case.text()).unwrap()),
                Problem::Snake => Case::Snake(read_case(&case.text()).unwrap().record),
            };
            assert!(is_fair(&case) && read == case, "{}", case.text());
        }
    }
}

#[test]
fn food_on_the_snake_or_off_the_board_is_not_fair() {
    let fair = |text: &str| {
        is_fair(&Case::Snake(read_case(&format!("width=3 height=1 {text}")).unwrap().record))
    };
    assert!(fair("food=[[0,1],[0,2]] moves=RRR"));
    for text in [
        "food=[[0,0]] moves=R",
        "food=[[0,1],[0,0]] moves=R",
        "food=[[1,0]] moves=R",
        "food=[] moves=R",
        "food=[[0,1]] moves=UR",
    ] {
        assert!(!fair(text), "{text}");
    }
}

#[test]
fn snakes_bite_every_part_and_hit_every_edge_of_wide_and_tall_boards() {
    let (mut bites, mut edges) = (HashSet::new(), HashSet::new());
    for case in all(Problem::Snake, 0) {
        let Case::Snake(record) = case else { unreachable!() };
        let game = record.finish();
        match game.status() {
            Status::Crashed(crash) if crash.cause == Cause::Body => {
                bites.extend(game.body().position(|cell| cell == crash.cell))
            }
            Status::Crashed(_) if record.board.open_cells() >= 10_000 => {
                _ = edges.insert((record.board.width() > 3, record.moves.last().copied()))
            }
            _ => {}
        }
    }
    // The head can only ever be beside the odd-numbered cells of its body.
    assert_eq!((bites, edges.len()), ((1..50).step_by(2).collect(), 8));
}

#[test]
fn shrinking_stays_fair_and_gets_far() {
    let smallest = |problem, fails: &dyn Fn(&Case) -> bool| {
        let first = all(problem, 0).into_iter().rfind(|case| fails(case)).unwrap();
        let fair_and_fails =
            |case: &Case| if is_fair(case) { Ok(Some(fails(case))) } else { Err(case.text()) };
        shrink(first, true, fair_and_fails).unwrap()
    };
    assert_eq!(smallest(Problem::Jump, &|case| case.expected().len() > 3).length(), 1001);
    assert_eq!(smallest(Problem::Jump, &|case| case.text().contains(",1000")).text(), "[1,1000]");
    assert_eq!(smallest(Problem::Snake, &|case| case.expected().contains(",12,")).length(), 13);
    assert_eq!(smallest(Problem::Snake, &|case| case.expected().ends_with("-1]")).length(), 1);
}
