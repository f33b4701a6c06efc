//! Snake and the frog, as they are played.

use crossterm::event::Event;
use insta::assert_snapshot;
use tempfile::tempdir;

use crate::{LAPS, Session, screen};

#[test]
fn play() {
    assert_snapshot!("waiting", screen("play --level rooms --seed 3", "..."));
    assert_snapshot!("paused", screen("play --wrap --seed 3", "d...s.. ..."));
    assert_snapshot!("crashed", screen("play --level zigzag --seed 3", "l...."));
    assert_snapshot!("won", screen("play --width 2 --height 2 --seed 3", LAPS));
    assert_snapshot!(
        "scrolling",
        screen("play --width 10000 --height 10000 --seed 3", &format!("→{}", ".".repeat(50)))
    );
}

#[test]
fn frog() {
    assert_snapshot!("frog_hint", screen("frog --seed 7 --difficulty hard", "h\nh"));
    assert_snapshot!("frog_across", screen("frog --seed 7", &"h\n".repeat(9)));
    assert_eq!(screen("frog --seed 7", "1u"), screen("frog --seed 7", ""));
}

#[test]
fn rising_quickens_with_each_food() {
    let folder = tempdir().unwrap();
    let mut session =
        Session::new(folder.path(), "play --width 3 --height 1 --speed rising --seed 1");
    let first = session.keys("→").app.tick_interval().unwrap();
    while !session.keys(".").screen().contains("Score 1") {}
    assert!(session.app.tick_interval().unwrap() < first);
}

#[test]
fn losing_focus_or_room_pauses_and_loses_nothing() {
    let folder = tempdir().unwrap();
    let mut session = Session::new(folder.path(), "play");
    let paused = session.keys("→..").send(Event::FocusLost).screen();
    assert!(paused.contains("Paused") && session.app.tick_interval().is_none());
    assert_snapshot!(session.keys(" ").send(Event::Resize(30, 4)).keys("↓...").screen());
    assert_eq!(session.send(Event::Resize(80, 24)).screen(), paused);
}

#[test]
fn the_keys_are_shown_over_a_paused_game() {
    assert_snapshot!(screen("play --seed 3", "→..?.."));
    assert_eq!(screen("play --seed 3", "→..?..q"), screen("play --seed 3", "→.. "));
}
