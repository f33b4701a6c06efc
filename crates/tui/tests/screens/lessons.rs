//! The explorer and replays.

use std::fs;

use crossterm::event::Event;
use insta::assert_snapshot;
use tempfile::tempdir;

use crate::{Session, screen};

#[test]
fn explorer() {
    assert_snapshot!("explorer_greedy", screen("explain 2 3 1 1 4", "→→→→←"));
    assert_snapshot!(
        "explorer_dfs_at_size",
        screen(&format!("explain {}", "9 0 1000 3 ".repeat(2500)), "\t\t5")
    );
    assert_snapshot!("explorer_refusal", screen("explain", "2 q\n"));
    assert_eq!(screen("explain 2 3 1", " ........"), screen("explain 2 3 1", "$"));
}

#[test]
fn replay_of_a_pasted_case() {
    let folder = tempdir().unwrap();
    let case = "[\"SnakeGame\",\"move\",\"move\"]\r[[3,2,[[0,1],[2,1]]],[\"R\"],[\"U\"]]";
    let mut session = Session::new(folder.path(), "");
    assert_snapshot!(session.keys("↑↑↑\n").send(Event::Paste(case.into())).keys("\n$←").screen());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0, "nothing was there to store");
}

#[test]
fn a_stalled_replay_marks_where_its_loop_began() {
    let folder = tempdir().unwrap();
    let record = folder.path().join("stalled.json");
    let moves = "RR".to_owned() + &"LR".repeat(400);
    fs::write(&record, format!(r#"{{"width": 9, "height": 9, "seed": 1, "moves": "{moves}"}}"#))
        .unwrap();
    let mut session = Session::new(folder.path(), &format!("replay {}", record.display()));
    let marked = session.keys("x").screen();
    for words in ["stalled from 1", " 1 of 802", "only goes round"] {
        assert!(marked.contains(words), "{marked}");
    }
}

#[test]
fn either_prompt_takes_either_problem_and_shows_warnings() {
    assert!(screen("explain", "width=3 height=1 food=[] moves=R\n").contains("Move 0 of 1"));
    assert!(screen("", "↑↑↑\n[2,3,1]\n").contains("Step 0 of"));
    assert!(screen("explain Input: [2,3] Output: 5", "").contains("but the answer is `1`"));
    assert!(screen("explain [2,3] [1,1,1]", "").contains("Case 1 of 2"));
    assert_eq!(screen("explain 1 1", "n2 0 0\n"), screen("explain 2 0 0", ""));
    assert!(screen("explain 1 1", "n2 0 0\nq").contains("Play Snake"));
}

#[test]
fn a_file_is_stepped_through_and_a_list_that_was_passed_over_can_be_picked() {
    let folder = tempdir().unwrap();
    let notes = folder.path().join("notes.md");
    let text = "nums = [1,2,1]\nEdge case: [0] takes no jump\n[[3,2,[[0,1]]],[\"R\"]]\n";
    fs::write(&notes, text).unwrap();
    let mut session = Session::new(folder.path(), &format!("explain --file {}", notes.display()));
    assert_snapshot!("explorer_of_notes", session.screen());
    assert!(session.keys("]]").screen().contains("Move 0 of 1"));
    assert_snapshot!("list_of_cases", session.keys("t↓").screen());
    let picked = session.keys("\n").screen();
    assert!(picked.contains("Passed over: [0] on line 2") && picked.contains("Step 0"), "{picked}");
    assert!(session.keys("tq[[").screen().contains("Case 1 of 2"));
}

#[test]
fn the_race_gives_each_algorithm_equal_work() {
    let line = format!("explain {}", "5 ".repeat(24));
    let greedy = screen(&line, "$");
    assert_eq!(greedy.matches("done").count(), 1, "{greedy}");
    assert!(greedy.contains("index    0   5  10  15  18  23"), "{greedy}");
    assert!(screen(&line, "$\t").contains("Race at 25 jumps tried"));
}
