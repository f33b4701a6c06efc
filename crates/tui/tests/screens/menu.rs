//! The menu and the command line.

use std::fs;

use insta::assert_snapshot;
use tempfile::tempdir;

use crate::{LAPS, Session, screen, start};

#[test]
fn menu() {
    assert_snapshot!(screen("", "↓↓→"));
}

#[test]
fn the_menu_lights_the_medals_that_a_best_has_earned() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("small.txt"), "..\n..").unwrap();
    Session::new(folder.path(), "play --level small --seed 3 --speed fast").keys(LAPS);
    let won = Session::new(folder.path(), "").keys("↓↓←").screen();
    assert!(won.contains("bronze 2 ✓  silver 3 ✓  gold 3 ✓"), "{won}");
    let unplayed = screen("", "");
    assert!(unplayed.contains("bronze 17  silver 34  gold 68"), "{unplayed}");
}

#[test]
fn levels_in_the_data_folder_are_in_the_menu() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("levels")).unwrap();
    fs::write(folder.path().join("levels/box.txt"), "#####\n#...#\n#.#.#\n#####").unwrap();
    fs::write(folder.path().join("torn.txt"), "...\n..").unwrap();
    let mut session = Session::new(folder.path(), "");
    assert!(session.keys("↓↓←\n").screen().contains("torn.txt: line 2"));
    assert!(session.keys("←\n").screen().contains("3×2, 1 wall"));
    assert!(Session::new(folder.path(), "play").screen().contains("3×2, 1 wall"));
    assert!(Session::new(folder.path(), "play --level box").screen().contains("3×2, 1 wall"));
    fs::remove_file(folder.path().join("levels/box.txt")).unwrap();
    assert!(Session::new(folder.path(), "play").screen().contains("20×15"));
}

#[test]
fn bad_arguments_name_their_cause() {
    let folder = tempdir().unwrap();
    let error = |line| format!("{:#}", start(folder.path(), line).err().unwrap());
    assert_snapshot!(
        [
            "play --width 0",
            "play --level moon",
            "explain 1 -2",
            "replay ../core/src/snake/levels/cross.txt",
            "replay 3f9a"
        ]
        .map(error)
        .join("\n")
    );
}
