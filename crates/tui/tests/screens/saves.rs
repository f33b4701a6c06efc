//! Scores, and games that are left and resumed.

use std::fs;

use insta::assert_snapshot;
use snake_store::Store;
use tempfile::tempdir;

use crate::{LAPS, Session};

#[test]
fn a_game_that_ends_while_the_file_is_locked_is_saved_later() {
    let folder = tempdir().unwrap();
    let mut other = Store::open(Some(folder.path())).unwrap();
    let mut session = Session::new(folder.path(), "play");
    let lock = other.batch().unwrap();
    assert!(session.keys("→↑...").screen().contains("locked"));
    drop(lock);
    assert!(!session.keys(".").screen().contains("Not saving"));
    assert_eq!(
        other
            .scores(None, snake_store::Page { limit: 9, ..Default::default() })
            .unwrap()
            .unwrap_or_default()
            .len(),
        1
    );
    assert_eq!(session.app.tick_interval(), None);
}

#[test]
fn scores_last_and_replay() {
    let folder = tempdir().unwrap();
    Session::new(folder.path(), "play --width 2 --height 2 --seed 3").keys(LAPS).keys("r→↑..");
    assert!(Session::new(folder.path(), "play --width 2 --height 2").screen().contains("Best 3"));
    assert!(
        Session::new(folder.path(), "play --width 2 --height 2 --speed fast")
            .screen()
            .contains("Best 0")
    );
    let mut session = Session::new(folder.path(), "");
    insta::with_settings!({filters => [(r"\d{4}-\d\d-\d\d", "YYYY-MM-DD")]}, {
        assert_snapshot!(session.keys("↑↑\n").screen());
    });
    assert!(session.keys("\n$").screen().contains("a win"));
}

#[test]
fn a_game_left_by_quitting_is_resumed_once_and_settings_are_remembered() {
    let folder = tempdir().unwrap();
    let mut first = Session::new(folder.path(), "");
    let paused = first.keys("↓↓↓→\n→...↓.. ").screen();
    assert_eq!(first.app.close(), None);
    let mut second = Session::new(folder.path(), "");
    assert!(second.screen().contains("fast"));
    assert_eq!(second.keys("\n\n").screen(), paused);
    assert!(!second.keys("←....q").screen().contains("Resume"));
}

#[test]
fn play_goes_on_unsaved_when_the_file_is_damaged() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("snake.db"), "my notes").unwrap();
    let screen = Session::new(folder.path(), "play").keys("→↑..").screen();
    assert!(
        ["Game over", "Not saving", "snake.db", "damaged"]
            .iter()
            .all(|words| screen.contains(words)),
        "{screen}"
    );
    assert_eq!(fs::read_to_string(folder.path().join("snake.db")).unwrap(), "my notes");
}

#[test]
fn resume_lists_every_game_that_was_left() {
    let folder = tempdir().unwrap();
    for line in ["play --level rooms", "play --width 7 --height 7 --speed fast"] {
        Session::new(folder.path(), line).keys("→..q");
    }
    let mut session = Session::new(folder.path(), "");
    insta::with_settings!({filters => [(r"\d{4}-\d\d-\d\d", "YYYY-MM-DD")]}, {
        assert_snapshot!(session.keys("\n").screen());
    });
    assert!(session.keys("↓\n").screen().contains("24×16 rooms"));
}

#[test]
fn scores_opens_on_your_own_table_and_a_stored_game_replays_by_its_id() {
    let folder = tempdir().unwrap();
    Session::new(folder.path(), "play --width 7 --height 7").keys("→↑..");
    let mut store = Store::open(Some(folder.path())).unwrap();
    let id = store
        .scores(None, snake_store::Page { limit: 1, ..Default::default() })
        .unwrap()
        .unwrap_or_default()[0]
        .id
        .clone();
    let mut visitor = store.game(&id).unwrap().unwrap();
    (visitor.id, visitor.speed, visitor.token_hash) = ("b07".into(), None, Some([0; 32]));
    let batch = store.batch().unwrap();
    batch.insert(&visitor).unwrap();
    batch.commit().unwrap();
    assert!(Session::new(folder.path(), "").keys("↑↑\n").screen().contains("7×7, normal"));
    assert!(Session::new(folder.path(), &format!("replay {id}")).screen().contains("Move 0 of 2"));
}
