//! What a learner is shown, step by step.

use std::fmt::Write;

use snake_core::jump::{Algorithm, Answer, Crossing, Difficulty, Trace, solve};
use snake_core::snake::{Board, Cell, Replay, Viewport};
use snake_core::text::read_case;

#[test]
fn every_step_of_each_algorithm() {
    let mut text = String::new();
    for &algorithm in Algorithm::ALL {
        let names = [algorithm.window_name(), algorithm.note_name(), algorithm.work_unit()];
        writeln!(text, "{algorithm}: {names:?}, 1 {}", algorithm.unit_after(1)).unwrap();
        for nums in [&[2, 3, 0, 1, 2, 1, 0][..], &[2, 1, 0, 4], &[0]] {
            let answer = Answer::from(solve(nums, algorithm).unwrap().jumps());
            let bound = algorithm.work_bound(nums);
            writeln!(text, "{nums:?} {}, at most {bound}", serde_json::json!(answer)).unwrap();
            let mut trace = Trace::new(nums, algorithm).unwrap();
            while let Some(step) = trace.next() {
                let note = |cell| trace.note(cell).map_or("·".into(), |note| note.to_string());
                let notes: String = (0..nums.len()).map(note).collect();
                let figures = [step.cell, step.farthest, step.jumps, step.work as usize];
                writeln!(text, "  {figures:?} {:?} {notes} {step}", step.window).unwrap();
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
fn every_move_of_each_ending() {
    let mut text = String::new();
    for case in [
        "width=3 height=2 food=[[0,1],[0,2],[1,2],[1,1]] moves=RRDLU",
        "width=2 height=1 food=[[0,1],[5,5]] moves=RRL",
        r#"{"width":2,"height":2,"wrap":true,"walls":[[1,1]],"food":[[0,0]],"moves":"LRUR"}"#,
        r#"{"width":2,"height":1,"seed":1,"moves":"R"}"#,
    ] {
        let mut replay = Replay::new(read_case(case).unwrap().record);
        for position in 0..=replay.record().moves.len() {
            replay.seek(position);
            assert_eq!(replay.position(), position);
            let game = replay.game();
            let row = |row| {
                (0..game.board().width())
                    .map(move |column| game.tile(Cell::new(row, column)).symbol())
            };
            let rows: Vec<String> =
                (0..game.board().height()).map(|index| row(index).collect()).collect();
            writeln!(text, "{} {} {}", rows.join("/"), game.returned(), replay.caption()).unwrap();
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
    let (rows, columns) = around(25, 50);
    assert!(
        rows.contains(&23) && rows.contains(&27) && columns.contains(&46) && columns.contains(&54)
    );
}
