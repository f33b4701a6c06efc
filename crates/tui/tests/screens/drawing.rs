//! Screens of every size, with and without colour.

use crossterm::event::Event;
use insta::assert_snapshot;
use ratatui::style::Color;
use tempfile::tempdir;

use crate::{Session, screen};

#[test]
fn ascii_without_colour() {
    let folder = tempdir().unwrap();
    for (line, script) in
        [("", ""), ("play --level cross", "↓.. "), ("frog", "h\n"), ("explain 2 3 1", "→→")]
    {
        let mut session = Session::new(folder.path(), &format!("--ascii {line}"));
        let screen = session.keys(script).screen();
        assert!(screen.is_ascii() && !screen.replace("? keys", "").contains('?'), "{screen}");
        assert!(
            session.terminal.backend().buffer().content.iter().all(|cell| cell.fg == Color::Reset)
        );
    }
}

#[test]
fn every_screen_draws_at_any_size() {
    let folder = tempdir().unwrap();
    let screens = [
        ("", ""),
        ("", "↑↑\n"),
        ("", "↑↑↑\nx\n"),
        ("play", "→↑.."),
        ("play", "→↑..v"),
        ("frog --difficulty hard", ""),
        ("frog --difficulty marathon", "?"),
        ("explain 4294967295 1", "→"),
        ("explain 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", "$"),
        ("explain width=3 height=1 food=[] moves=R", "c→c"),
        ("explain width=30 height=1 food=[] moves=R", "c→"),
        ("play --fit", "→.q\n"),
    ];
    for (line, script) in screens {
        let mut session = Session::new(folder.path(), line);
        session.keys(script);
        for (width, height) in [(1, 1), (49, 16), (50, 16), (51, 17), (75, 20), (400, 150)] {
            assert_eq!(
                session.send(Event::Resize(width, height)).screen().lines().count(),
                usize::from(height)
            );
        }
    }
}

#[test]
fn a_nearly_full_board_shows_the_order_of_the_body() {
    let late =
        |flags| screen(&format!("{flags} auto --width 10 --height 8 --seed 1"), &".".repeat(540));
    assert_snapshot!("coiled", late(""));
    assert_snapshot!("coiled_ascii", late("--ascii"));
    assert_snapshot!(
        "coiled_small",
        screen("auto --width 20 --height 14 --seed 1", "+++++...........→")
    );
}

#[test]
fn a_board_takes_the_room_that_there_is() {
    let folder = tempdir().unwrap();
    let mut session = Session::new(folder.path(), "play --seed 3");
    assert_snapshot!("smallest", session.send(Event::Resize(50, 16)).keys("→...").screen());
    let large = session.send(Event::Resize(120, 40)).screen();
    assert!(large.contains(&format!("╰{}╯", "─".repeat(80))), "{large}");
    session.keys("q↓↓→\n");
    assert!(session.screen().contains("59×36") && !session.screen().contains('╌'));
}
