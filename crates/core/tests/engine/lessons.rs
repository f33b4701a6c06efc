//! What a learner is shown, step by step.

use std::fmt::Write;

use snake_core::jump::{Algorithm, Answer, Crossing, Difficulty, Trace, solve};
use snake_core::lesson::{self, Focus};
use snake_core::snake::{Board, Cell, Replay, Viewport};

use crate::text::read_case;

fn shown(focus: &Focus) -> String {
    let variables: Vec<String> = focus.variables.iter().map(ToString::to_string).collect();
    format!("`{}` {}", focus.text().trim(), variables.join(", "))
}

#[test]
fn every_step_of_each_algorithm() {
    let mut text = String::new();
    for &algorithm in Algorithm::ALL {
        let names = [algorithm.window_name(), algorithm.note_name(), algorithm.unit_after(0)];
        let (one, two) = (algorithm.unit_after(1), algorithm.unit_after(2));
        writeln!(text, "{algorithm}: {names:?}, 1 {one}, 2 {two}, {}", algorithm.jumps_name())
            .unwrap();
        for nums in [&[2, 3, 0, 1, 2, 1, 0][..], &[2, 1, 0, 4], &[2, 1, 1, 1, 0], &[0]] {
            let answer = Answer::from(solve(nums, algorithm).unwrap().jumps());
            let bound = algorithm.work_bound(nums);
            writeln!(text, "{nums:?} {}, at most {bound}", serde_json::json!(answer)).unwrap();
            let mut trace = Trace::new(nums, algorithm).unwrap();
            while let Some(step) = trace.next() {
                let note = |cell| trace.note(cell).map_or("·".into(), |note| note.to_string());
                let notes: String = (0..nums.len()).map(note).collect();
                let figures = [step.cell, step.farthest, step.jumps, step.work as usize];
                writeln!(text, "  {figures:?} {:?} {notes} {step}", step.window).unwrap();
                let focus = shown(&Focus::of_trace(&trace).unwrap());
                writeln!(text, "      noted {:?}; {focus}", step.noted).unwrap();
                assert_eq!(step.is_last(), trace.position() == trace.length());
            }
            writeln!(text, "  {} steps, path {:?}", trace.position(), trace.path()).unwrap();
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn a_crossing_by_short_jumps_and_by_hints() {
    let mut text = String::new();
    for takes_hints in [false, true] {
        let mut crossing = Crossing::new(7, Difficulty::Easy);
        writeln!(text, "{:?} par {} {:?}", crossing.nums(), crossing.par(), crossing.best_route())
            .unwrap();
        loop {
            writeln!(text, "  {:?} {}", crossing.route(), crossing.caption()).unwrap();
            let next = if takes_hints { crossing.hint() } else { crossing.in_reach().next() };
            let Some(stone) = next else { break };
            crossing.jump(stone).unwrap();
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn undo_takes_back_a_jump_and_is_counted_as_a_hint_is() {
    let mut crossing = Crossing::new(7, Difficulty::Easy);
    crossing.undo();
    crossing.jump(1).unwrap();
    crossing.help.hints = 1;
    crossing.undo();
    assert_eq!((crossing.route(), crossing.help.hints), (&[0][..], 1));
    while let Some(stone) = crossing.hint() {
        crossing.jump(stone).unwrap();
    }
    assert_eq!(crossing.caption(), "Across in 5 jumps, with 1 hint and 1 undo. Par is 5.");
}

#[test]
fn a_race_leaves_out_what_could_take_too_long() {
    let totals = |most| -> Vec<_> {
        lesson::race(&[5; 12], most).iter().map(|runner| runner.work).collect()
    };
    assert_eq!(totals(45), [Some(11), Some(35), Some(45), Some(45)]);
    assert_eq!(totals(44), [Some(11), None, None, None]);
}

#[test]
fn a_sheet_has_every_step_or_says_that_it_is_a_sample() {
    let sheet = |nums: Vec<u32>| lesson::jump_sheet(Trace::new(nums, Algorithm::Greedy).unwrap());
    let short = sheet(vec![2, 3, 1, 1, 4]);
    assert!((1..=6).all(|step| short.contains(&format!(">{step}. "))) && !short.contains("sample"));
    let long = sheet(vec![1; 100_000]);
    assert!(long.contains("A sample: 12 of 199,999 steps.") && long.contains("99,999"));
    assert!(long.len() < 100_000, "{} bytes", long.len());

    let case = format!("width=900 height=9 wrap=true food=[[0,1]] moves={}", "R".repeat(5000));
    let long = lesson::snake_sheet(&read_case(&case).unwrap());
    assert!(
        long.contains("12 of 5,001 steps") && long.contains(">5000. ") && long.contains("cropped")
    );
}

#[test]
fn a_coiled_snake_shows_its_order() {
    let case =
        "width=3 height=3 food=[[0,1],[0,2],[1,2],[2,2],[2,1],[2,0],[1,0],[1,1]] moves=RRDDLLUR";
    let game = read_case(case).unwrap().finish();
    let symbols: String = game
        .body()
        .flat_map(|cell| game.segment(cell))
        .map(|segment| game.symbol(segment))
        .collect();
    assert_eq!(symbols, r">/\-/|\-o");
}

#[test]
fn every_move_of_each_ending() {
    let mut text = String::new();
    for case in [
        "width=3 height=2 food=[[0,1],[0,2],[1,2],[1,1]] moves=RRDLU",
        "width=2 height=1 food=[[0,1],[5,5]] moves=RLLL",
        r#"{"width":2,"height":2,"wrap":true,"walls":[[1,1]],"food":[[0,0]],"moves":"LRUR"}"#,
        r#"{"width":2,"height":1,"seed":1,"moves":"R"}"#,
    ] {
        let mut replay = Replay::new(read_case(case).unwrap());
        for position in 0..=replay.record().moves.len() {
            replay.seek(position);
            assert_eq!(replay.position(), position);
            let game = replay.game();
            let row = |row| {
                (0..game.board().width()).map(move |column| {
                    b".#o@*X"[game.tile(Cell::new(row, column)) as usize] as char
                })
            };
            let rows: Vec<String> =
                (0..game.board().height()).map(|index| row(index).collect()).collect();
            writeln!(text, "{} {} {}", rows.join("/"), game.returned(), replay.caption()).unwrap();
            writeln!(text, "    {}", shown(&Focus::of_replay(&replay))).unwrap();
            writeln!(text, "    {:?}", lesson::stages(&replay)).unwrap();
        }
        let status = replay.game().status();
        writeln!(text, "{}: {:?}\n", status.name(), status.ending()).unwrap();
    }
    insta::assert_snapshot!(text);
}

#[test]
fn a_viewport_follows_the_head_and_stops_at_the_edges() {
    let board = Board::new(100, 50).unwrap();
    let around = |row, column| {
        let viewport = Viewport::around(&board, Cell::new(row, column), 20, 10);
        (viewport.rows, viewport.columns)
    };
    assert_eq!(around(0, 0), (0..10, 0..20));
    assert_eq!(around(49, 99), (40..50, 80..100));
    let corner = Viewport::around(&board, Cell::START, 20, 10);
    let shows = |(row, column)| corner.contains(Cell::new(row, column));
    assert_eq!([(9, 19), (10, 19), (9, 20)].map(shows), [true, false, false]);
    let (rows, columns) = around(25, 50);
    assert!(
        rows.contains(&23) && rows.contains(&27) && columns.contains(&46) && columns.contains(&54)
    );
}
