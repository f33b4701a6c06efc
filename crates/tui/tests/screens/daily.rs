//! The board and the river of the day.

use tempfile::tempdir;

use crate::Session;

#[test]
fn the_daily_games_keep_a_best_and_a_streak() {
    let folder = tempdir().unwrap();
    let mut session = Session::new(folder.path(), "");
    let mut play_on = |date: &str| {
        session.app.set_today(date.parse().unwrap());
        let board = session.keys("↓↓↓↓↓\n→↑..").screen();
        let river = session.keys("q↓↓↓\n").keys(&"h\n".repeat(12)).screen();
        session.keys("q↑↑↑↑↑↑↑↑");
        [board, river]
    };
    let [board, river] = play_on("2026-01-28");
    assert!(board.contains("2026-01-28: best 0, streak 1 day"), "{board}");
    assert!(river.contains("hints, streak 1 day") && !river.contains("par!"), "{river}");
    assert!(play_on("2026-01-28")[0].contains("streak 1 day"));
    assert!(play_on("2026-01-29")[1].contains("streak 2 days"));
    assert!(play_on("2026-01-31")[0].contains("streak 1 day"));
}

#[test]
fn a_daily_game_counts_after_midnight_and_its_river_forgives_no_hint() {
    let folder = tempdir().unwrap();
    let mut session = Session::new(folder.path(), "frog --daily");
    assert!(session.keys("h1uh").screen().contains("Hints 1"));
    assert!(Session::new(folder.path(), "frog --daily").screen().contains("Hints 1"));

    let mut session = Session::new(folder.path(), "play --daily");
    session.keys("→.q").app.set_today("2026-01-27".parse().unwrap());
    assert!(session.keys("\n\n↑.c").screen().contains("2026-01-26: best 0, streak 1 day"));
    assert_eq!(session.app.take_copied().unwrap(), "Snake 2026-01-26: 0 in 0 moves");
}

#[test]
fn a_river_begun_before_midnight_counts_for_its_own_day() {
    let folder = tempdir().unwrap();
    let mut session = Session::new(folder.path(), "frog --daily");
    session.keys("h\n").app.set_today("2026-01-27".parse().unwrap());
    let river = session.keys(&"h\n".repeat(11)).screen();
    assert!(river.contains("2026-01-26") && river.contains("streak 1 day"), "{river}");
}

#[test]
fn the_menu_follows_the_date_and_an_undo_shows_in_the_result() {
    let folder = tempdir().unwrap();
    let mut session = Session::new(folder.path(), "");
    session.keys("↓↓↓↓↓").app.set_today("2026-01-27".parse().unwrap());
    assert!(session.screen().contains("2026-01-27"), "{}", session.screen());
    let river =
        Session::new(folder.path(), "frog --daily").keys("1u").keys(&"h\n".repeat(12)).screen();
    assert!(river.contains("1 undo"), "{river}");
}

#[test]
fn a_daily_that_was_left_open_overnight_gives_way_to_todays() {
    for (arguments, key) in [("play --daily", "→"), ("frog --daily", "1")] {
        let folder = tempdir().unwrap();
        let mut session = Session::new(folder.path(), arguments);
        session.app.set_today("2026-01-28".parse().unwrap());
        let screen = session.keys(key).screen();
        assert!(screen.contains("cross,") || screen.contains("seed 20260128"), "{screen}");
    }
}

#[test]
fn a_daily_river_goes_on_where_it_was_left_and_only_r_is_a_restart() {
    let folder = tempdir().unwrap();
    Session::new(folder.path(), "frog --daily").keys("h\nh\n");
    let mut session = Session::new(folder.path(), "frog --daily");
    assert!(session.screen().contains("Jumps 2"));
    let across = session.keys(&"h\n".repeat(12)).screen();
    assert!(across.contains("Across") && !across.contains("restart"), "{across}");
    assert!(session.keys("r").keys(&"h\n".repeat(12)).screen().contains("1 restart"));
}

#[test]
fn the_help_that_an_earlier_release_stored_carries_over() {
    let folder = tempdir().unwrap();
    let stored =
        r#"{"date":"2026-01-26","stones":[0,3],"help":{"hints":2,"undos":4,"restarts":5}}"#;
    let store = snake_store::Store::open(Some(folder.path())).unwrap();
    store.set_setting("daily-river-hints", stored).unwrap();
    let mut session = Session::new(folder.path(), "frog --daily");
    assert!(session.screen().contains("Hints 2"));
    assert!(session.keys(&"h\n".repeat(12)).screen().contains("4 undos and 5 restarts"));
}
