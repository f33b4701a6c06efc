use snake_core::auto::{AgentKind, Autoplay};
use snake_core::jump::{Crossing, Difficulty, min_jumps};
use snake_core::snake::{Board, Cell, Direction, Game, Level, Session, Speed};
use snake_core::text::{read_level, source};
use snake_core::{Attempt, Day, Streak, Summary};

/// The moves made when letters are keys and dots are ticks. `_` pauses, `>` resumes and `/` hands
/// the controls over.
fn steer(food: &[Cell], script: &str) -> String {
    let board = Board::new(9, 9).unwrap().with_wrap(true);
    let mut session = Session::new(Game::with_food(board, food.to_vec()));
    for key in script.chars() {
        match key {
            '.' => {
                if let Some(direction) = session.tick() {
                    assert_eq!(session.game().heading(), Some(direction));
                }
            }
            '_' => session.pause(),
            '>' => session.resume(),
            '/' => session.hand_over(),
            _ => session.turn(Direction::from_letter(key).unwrap()),
        }
    }
    session.record().letters()
}

#[test]
fn a_session_pauses_and_resumes() {
    assert_eq!(steer(&[], ">.."), "", "only a turn starts it");
    assert_eq!(steer(&[], "R._..>."), "RR");
    assert_eq!(steer(&[], "R._..D."), "RD", "a turn resumes it");
    assert_eq!(steer(&[], "R.D_>."), "RD", "a pause keeps the queued turns");
    assert_eq!(steer(&[], "R.D/.>."), "RR", "a new player doesn't get them");
}

#[test]
fn a_first_turn_that_would_crash_is_ignored() {
    let mut session = Session::new(Game::with_seed(Board::new(3, 3).unwrap(), 1));
    assert_eq!(session.first_moves(), [Direction::Down, Direction::Right]);
    session.turn(Direction::Left);
    assert!(!session.is_running());
    session.turn(Direction::Right);
    assert!(session.is_running());
    session.turn(Direction::Up);
    assert_eq!([session.tick(), session.tick()], [Some(Direction::Right), Some(Direction::Up)]);
    assert_eq!(session.first_moves(), []);

    let hemmed_in = Session::new(Game::with_food(Board::new(1, 1).unwrap(), vec![Cell::new(0, 1)]));
    assert_eq!(hemmed_in.first_moves(), Direction::ALL);
    let won_at_once = Session::new(Game::with_seed(Board::new(1, 1).unwrap(), 1));
    assert_eq!(won_at_once.first_moves(), []);
}

#[test]
fn each_speed_has_its_tick() {
    let ticks: Vec<u128> = Speed::ALL.iter().map(|speed| speed.tick_at(0).as_millis()).collect();
    assert_eq!(ticks, [166, 100, 66, 40, 166]);
    let rising = [1, 16, 75, 76, 999].map(|score| Speed::Rising.tick_at(score).as_micros());
    assert_eq!(rising, [160_000, 100_000, 40_404, 40_000, 40_000]);
}

#[test]
fn a_summary_names_the_medals_and_the_autopilots_moves() {
    let board = Board::new(6, 6).unwrap();
    let agent = |kind: AgentKind| kind.for_board(&board).unwrap();
    let up_to = |kind, score| {
        let mut play = Autoplay::new(Game::with_seed(board.clone(), 7), agent(kind));
        let mut moves = Vec::new();
        while play.game().score() < score {
            moves.extend(play.next());
        }
        play.game().record(moves)
    };
    let medals = [5, 6, 23, 24].map(|score| Summary::new(&up_to(AgentKind::Cycle, score)).medals());
    let expected = [
        "Next: bronze at 6.",
        "That earns bronze. Next: silver at 12.",
        "That earns silver. Next: gold at 24.",
        "That earns gold!",
    ];
    assert_eq!(medals, expected);

    let mut record = up_to(AgentKind::Cycle, 12);
    let (mine, theirs) = (record.moves.len(), up_to(AgentKind::Planner, 12).moves.len());
    record.food.truncate(12);
    record.moves.extend([Direction::Up; 6]);
    let summary = Summary::new(&record);
    assert_eq!(
        summary.comparison().unwrap(),
        format!("It took {mine} moves; the autopilot needs {theirs}.")
    );
    let line = summary.daily_line("2026-01-31".parse().unwrap());
    assert_eq!(line, format!("Snake 2026-01-31: 12 in {mine} moves, silver"));
}

#[test]
fn a_daily_game_is_known_by_its_settings_and_a_late_one_breaks_no_streak() {
    let day = |date: &str| date.parse::<Day>().unwrap();
    let (first, later) = (day("2026-01-31"), day("2026-02-04"));
    assert_eq!(Day::of_game(&first.board(), first.seed(), Day::SPEED), Some(first));
    assert_eq!(Day::of_game(&first.board(), first.seed(), Speed::Fast), None);
    assert_eq!(Day::of_game(&later.board(), first.seed(), Day::SPEED), None);
    assert_eq!(Day::of_game(&first.board(), u32::MAX, Day::SPEED), None);
    let streak = Streak::after(None, later, Attempt::of_score(3));
    assert_eq!(Streak::after(Some(streak), first, Attempt::of_score(9)).days(later), 1);
}

#[test]
fn a_streak_is_worked_out_from_days_that_were_finished_in_any_order() {
    let day = |number: u32| format!("2026-03-{number:02}").parse::<Day>().unwrap();
    let finish =
        |before, number| Some(Streak::after(before, day(number), Attempt::of_score(number)));
    let streak = [6, 7, 9].into_iter().fold(None, finish);
    assert_eq!(streak.as_ref().unwrap().days(day(9)), 1);
    let streak = finish(streak, 8).unwrap();
    assert_eq!([9, 10, 11].map(|number| streak.days(day(number))), [4, 4, 0]);
    assert_eq!([5, 7].map(|number| streak.best(day(number))), [None, Some("7")]);
}

#[test]
fn a_streak_that_was_stored_as_a_count_carries_over() {
    let day = |date: &str| date.parse::<Day>().unwrap();
    let stored = r#"{"date":"2026-03-01","streak":3,"best":{"rank":12,"text":"12"}}"#;
    let mut streak: Streak = serde_json::from_str(stored).unwrap();
    assert_eq!((streak.days(day("2026-03-02")), streak.best(day("2026-03-01"))), (3, Some("12")));
    for date in ["2026-01-05", "2026-03-02", "2026-02-26"] {
        streak = Streak::after(Some(streak), day(date), Attempt::of_score(1));
    }
    assert_eq!(streak.days(day("2026-03-02")), 5);
}

#[test]
fn a_session_carries_on_from_a_record_and_stops_at_the_end() {
    let mut session = Session::new(Game::with_seed(Board::new(3, 2).unwrap(), 1));
    session.make_move(Direction::Right);
    session.resume();
    assert_eq!(session.clone().tick(), Some(Direction::Right));
    let mut record = session.record();
    record.food.clear();
    let mut session = Session::after(&record);
    assert!(session.has_begun() && !session.is_running());
    session.resume();
    assert_eq!(
        [(); 3].map(|()| session.tick()),
        [Some(Direction::Right), Some(Direction::Right), None]
    );
    session.resume();
    session.turn(Direction::Down);
    session.make_move(Direction::Down);
    assert!(!session.is_running());
    assert_eq!(session.moves().len(), 3);
    assert_eq!(session.game().status().ending().unwrap(), "The snake ran off the edge.");
}

#[test]
fn the_turn_queue() {
    let food = [Cell::new(0, 1), Cell::new(0, 2)];
    assert_eq!(steer(&[], "..U.."), "UU", "waits for the first key");
    assert_eq!(steer(&food, "R.DL..."), "RDLL", "two quick turns both happen");
    assert_eq!(steer(&food, "R.RRDDDL.."), "RDL", "repeats are dropped");
    assert_eq!(steer(&food, "R.L.DU.."), "RRDD", "no reversing into the body");
    assert_eq!(steer(&[], "R.L."), "RL", "a lone head may reverse");
    assert_eq!(steer(&food, "RL.."), "RR", "unless it grows first");
    assert_eq!(steer(&[], "DRDR...."), "DRDD", "three at most");
}

#[test]
fn every_level_is_read_and_recognised() {
    for &level in Level::ALL {
        assert_eq!(Level::of(&level.board().with_wrap(true)), Some(level));
        // The reader also checks that every free cell can be reached.
        let picture = std::fs::read(format!("src/snake/levels/{level}.txt")).unwrap();
        assert_eq!(read_level(source(&picture), false), Ok(level.board()));
    }
    assert_eq!(Level::of(&Board::new(24, 16).unwrap()), None);
}

#[test]
fn a_level_may_be_drawn_in_several_ways() {
    let expected = Board::new(3, 2).unwrap().with_walls(vec![Cell::new(0, 2)]).unwrap();
    for picture in ["..#\n...", "\u{feff}\r\n@.#  \r\n...\r\n\r\n", "  . . #\n  . . .\n"] {
        assert_eq!(read_level(source(picture.as_bytes()), false).as_ref(), Ok(&expected));
    }
    assert_eq!(read_level(source(b"  #\n\n #"), false).unwrap().to_string(), "3×3, 2 walls");
    assert!(read_level(source(b".#."), true).is_ok());
}

#[test]
fn a_wall_all_round_is_the_edge() {
    let expected = Board::new(3, 2).unwrap().with_walls(vec![Cell::new(0, 2)]).unwrap();
    for picture in [
        "#####\n#..##\n#...#\n#####",
        "\r\n#####\r\n#@ ##\r\n#   #\r\n#####\r\n",
        "  #####\n  #  ##\n  #   #\n  #####\n",
        "# # # # #\n# @ . # #\n# . . . #\n# # # # #",
    ] {
        assert_eq!(
            read_level(source(picture.as_bytes()), false).as_ref(),
            Ok(&expected),
            "{picture}"
        );
    }
    let cause = |picture: &str| read_level(source(picture.as_bytes()), false).unwrap_err().cause;
    assert!(cause("####\n#.@#\n####").contains("top left"));
    assert!(cause("####\n#..#\n#.#\n####").contains("this row has 1"));
    assert!(cause("###\n###\n###").contains("where the snake starts"));
}

#[test]
fn a_date_gives_the_same_games_in_every_release() {
    let mut day: Day = "2028-03-03".parse().unwrap();
    let mut week = Vec::new();
    for _ in 0..7 {
        week.push(format!("{day} {} {}", day.seed(), day.board()));
        day = day.previous();
    }
    let expected = [
        "2028-03-03 20280303 24×16 arena",
        "2028-03-02 20280302 24×16 rooms",
        "2028-03-01 20280301 24×16 cross",
        "2028-02-29 20280229 20×15, wrap",
        "2028-02-28 20280228 20×15",
        "2028-02-27 20280227 24×16 zigzag",
        "2028-02-26 20280226 24×16 pillars",
    ];
    assert_eq!(week, expected);
    assert_eq!(Day::at(1_798_761_599).to_string(), "2026-12-31");
    assert_eq!(Day::at(1_798_761_600).to_string(), "2027-01-01");
    assert_eq!(Day::at(u64::MAX).to_string(), "9999-12-31");
    for bad in ["2100-02-29", "2026-13-01", "2026-1", "1969-12-31", "2026-01-01-01", "today"] {
        assert!(bad.parse::<Day>().is_err(), "{bad}");
    }
}

#[test]
fn bad_levels_are_refused() {
    let (wide, tall) = (".".repeat(1001), ".\n".repeat(1001));
    let pictures = ["", "#.", ".#.", "...\n..", ".x", ".@", &wide, &tall];
    let errors = pictures
        .map(|picture| read_level(source(picture.as_bytes()), false).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
    assert!(read_level(source(format!("{}\n", &wide[1..]).repeat(1000).as_bytes()), false).is_ok());
}

#[test]
fn hints_make_par_and_leaping_farthest_does_not() {
    for (seed, &difficulty) in (0..600).zip(Difficulty::ALL.iter().cycle()) {
        let mut crossing = Crossing::new(seed, difficulty);
        let mut reckless = crossing.clone();
        while let Some(stone) = crossing.hint() {
            crossing.jump(stone).unwrap();
        }
        assert!(crossing.is_across());
        assert_eq!(Some(crossing.jumps()), min_jumps(crossing.nums()));
        while let Some(stone) = reckless.in_reach().last() {
            reckless.jump(stone).unwrap();
            let left = |from| min_jumps(&reckless.nums()[from..]);
            let after_hint = reckless.hint().and_then(left).map(|jumps| jumps + 1);
            assert!(reckless.is_across() || after_hint == left(stone));
        }
        let made_par = reckless.is_across() && reckless.jumps() == reckless.par();
        assert!(difficulty == Difficulty::Easy || !made_par);
    }
}

#[test]
fn a_seed_gives_the_same_river_in_every_release() {
    // Shared links depend on these, so they are literals that no tool rewrites.
    let river = |difficulty| Crossing::new(45, difficulty).nums().to_vec();
    assert_eq!(river(Difficulty::Easy), [3, 2, 2, 2, 0, 2, 1, 3, 3, 0]);
    assert_eq!(river(Difficulty::Medium), [4, 2, 2, 0, 3, 2, 0, 2, 4, 2, 4, 1, 1, 0]);
    assert_eq!(river(Difficulty::Hard), [4, 5, 0, 5, 3, 4, 5, 4, 5, 4, 2, 3, 3, 3, 0, 1, 1, 5, 0]);
    assert_eq!(
        river(Difficulty::Marathon),
        [
            3, 3, 0, 2, 4, 3, 2, 4, 3, 1, 4, 2, 2, 4, 0, 5, 0, 3, 4, 1, 3, 5, 0, 2, 2, 0, 1, 5, 4,
            0, 0, 3, 0, 0, 4, 0, 0, 0
        ]
    );
}
