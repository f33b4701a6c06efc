//! Every screen, drawn on ratatui's test backend. Ticks are calls, so nothing sleeps.

use std::fs;
use std::path::Path;

use clap::Parser;
use crossterm::event::{Event, KeyCode};
use insta::assert_snapshot;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::style::Color;
use snake_store::Store;
use snake_tui::{App, Arguments, Surroundings};
use tempfile::tempdir;

struct Session {
    app: App,
    terminal: Terminal<TestBackend>,
}

fn start(folder: &Path, line: &str) -> anyhow::Result<App> {
    let words = ["snake-tui", "--data-dir", folder.to_str().unwrap()];
    App::new(
        &Arguments::parse_from(words.into_iter().chain(line.split_whitespace())),
        Surroundings {
            seed: 1,
            today: "2026-01-26".parse()?,
            size: (80, 24).into(),
            has_colour: !line.contains("--ascii"),
            has_unicode: true,
        },
    )
}

impl Session {
    fn new(folder: &Path, line: &str) -> Self {
        Self {
            app: start(folder, line).unwrap(),
            terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(),
        }
    }

    /// A dot is a tick, and anything else a key.
    fn keys(&mut self, script: &str) -> &mut Self {
        for letter in script.chars() {
            self.screen();
            let key = match letter {
                '.' => {
                    self.app.tick();
                    continue;
                }
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '$' => KeyCode::End,
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                _ => KeyCode::Char(letter),
            };
            self.app.handle(Event::Key(key.into()));
        }
        self
    }

    fn send(&mut self, event: Event) -> &mut Self {
        if let Event::Resize(width, height) = event {
            self.terminal.backend_mut().resize(width, height);
        }
        self.app.handle(event);
        self
    }

    fn screen(&mut self) -> String {
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
        let buffer = self.terminal.backend().buffer();
        let lines = buffer.content.chunks(buffer.area.width.max(1).into());
        lines
            .map(|line| {
                line.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned()
                    + "\n"
            })
            .collect()
    }
}

fn screen(line: &str, script: &str) -> String {
    Session::new(tempdir().unwrap().path(), line).keys(script).screen()
}

const LAPS: &str = "→.↓.←.↑.→.↓.←.↑.→.↓.←.↑.";

#[test]
fn menu() {
    assert_snapshot!(screen("", "↓↓→"));
}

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
fn autopilot() {
    assert_snapshot!("auto_route", screen("auto --width 10 --height 8 --seed 1", &".".repeat(72)));
    assert_snapshot!(
        "auto_miniature",
        screen("auto --width 30 --height 30 --seed 1", "+++++.........→")
    );
    let folder = tempdir().unwrap();
    assert!(
        Session::new(folder.path(), "auto --width 6 --height 6")
            .keys("\t+++++..")
            .screen()
            .contains("The board is full")
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0, "its games are not stored");
}

#[test]
fn frog() {
    assert_snapshot!("frog_hint", screen("frog --seed 7 --difficulty hard", "h\nh"));
    assert_snapshot!("frog_across", screen("frog --seed 7", &"h\n".repeat(9)));
    assert_eq!(screen("frog --seed 7", "1u"), screen("frog --seed 7", ""));
}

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
fn either_prompt_takes_either_problem_and_shows_warnings() {
    assert!(screen("explain", "width=3 height=1 food=[] moves=R\n").contains("Move 0 of 1"));
    assert!(screen("", "↑↑↑\n[2,3,1]\n").contains("Step 0 of"));
    assert!(screen("explain Input: [2,3] Output: 5", "").contains("but the answer is `1`"));
    assert!(screen("explain [2,3] [1,1,1]", "").contains("this is the first"));
    assert_eq!(screen("explain 1 1", "n2 0 0\n"), screen("explain 2 0 0", ""));
    assert!(screen("explain 1 1", "n2 0 0\nq").contains("Play Snake"));
}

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
fn losing_focus_or_room_pauses_and_loses_nothing() {
    let folder = tempdir().unwrap();
    let mut session = Session::new(folder.path(), "play");
    let paused = session.keys("→..").send(Event::FocusLost).screen();
    assert!(paused.contains("Paused") && session.app.tick_interval().is_none());
    assert_snapshot!(session.keys(" ").send(Event::Resize(30, 4)).keys("↓...").screen());
    assert_eq!(session.send(Event::Resize(80, 24)).screen(), paused);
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
fn the_menu_follows_the_date_and_an_undo_shows_in_the_result() {
    let folder = tempdir().unwrap();
    let mut session = Session::new(folder.path(), "");
    session.keys("↓↓↓↓↓").app.set_today("2026-01-27".parse().unwrap());
    assert!(session.screen().contains("2026-01-27"), "{}", session.screen());
    let river =
        Session::new(folder.path(), "frog --daily").keys("1u").keys(&"h\n".repeat(12)).screen();
    assert!(river.contains("1 undo"), "{river}");
}

#[cfg(unix)]
#[test]
fn a_bots_standard_error_is_beside_its_move() -> anyhow::Result<()> {
    let folder = tempdir()?;
    let script = folder.path().join("bot");
    let moves = r#"for way in R D; do read _; printf 'I like %s\033c\n' $way >&2; echo $way; done"#;
    fs::write(&script, format!("#!/bin/sh\n{moves}; read _; echo Traceback >&2; exit 1"))?;
    fs::set_permissions(&script, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    let mut session =
        Session::new(folder.path(), &format!("auto --seed 3 --bot {}", script.display()));
    snake_testkit::wait_until("it fails", || Ok(session.keys(".").screen().contains("failed")))?;
    let shows = |screen: String, parts: &[&str]| {
        assert!(parts.iter().all(|part| screen.contains(part)), "{screen}");
    };
    shows(session.screen(), &["Moves 2", "exit", "Traceback"]);
    shows(session.keys("←").screen(), &["Moves 1", "it moves down", "I like D\u{fffd}c"]);
    shows(session.keys("←").screen(), &["Moves 0", "it moves right", "I like R"]);

    fs::write(&script, "#!/bin/sh\nexit 1")?;
    session.keys("→rr");
    snake_testkit::wait_until("it fails", || Ok(session.keys(".").screen().contains("failed")))?;
    fs::write(&script, "#!/bin/sh\nwhile read _; do echo D; done")?;
    session.keys("r");
    snake_testkit::wait_until("it is back", || {
        Ok(session.keys(".").screen().contains("moves down"))
    })?;
    shows(session.screen(), &["Moves 1", "No standard error"]);
    Ok(())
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

#[test]
fn the_keys_are_shown_over_a_paused_game() {
    assert_snapshot!(screen("play --seed 3", "→..?.."));
    assert_eq!(screen("play --seed 3", "→..?..q"), screen("play --seed 3", "→.. "));
}

#[test]
fn the_race_gives_each_algorithm_equal_work() {
    let line = format!("explain {}", "5 ".repeat(24));
    let greedy = screen(&line, "$");
    assert_eq!(greedy.matches("done").count(), 1, "{greedy}");
    assert!(greedy.contains("index    0   5  10  15  18  23"), "{greedy}");
    assert!(screen(&line, "$\t").contains("Race at 25 jumps tried"));
}
