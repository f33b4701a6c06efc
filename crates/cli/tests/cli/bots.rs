//! `snake auto --bot` and `snake new bot`.

use std::fs;
use std::process::Command;

use anyhow::Result;
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::{Value, json};
use snake_testkit::{tool, wait_until};

use crate::program::{Program, Run};

fn auto(program: &Program, bot: &str, flags: &str) -> Run {
    let flags: Vec<&str> = flags.split_whitespace().collect();
    program.feed(&[&["auto", "--bot", bot], &flags[..]].concat(), b"")
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_bot_is_kept_across_games_and_its_moves_are_dropped_at_the_food() -> Result<()> {
    let program = Program::new();
    let bot = r#"echo started >&2; while read -r line; do echo "$line" >> seen; printf 'RRRRRR\r\n'; done"#;
    let run = auto(
        &program,
        bot,
        "--width 4 --height 1 --food [[0,1],[0,0]] --games 2 --jobs 1 --per-game --json",
    );
    assert_eq!(run.stderr, "started\n");
    let seen = lines(&fs::read_to_string(program.folder().join("seen"))?);
    let second = json!({
        "width": 4, "height": 1, "wrap": false, "walls": [],
        "turn": 1, "score": 1, "body": [[0, 1], [0, 0]], "food": [0, 0],
    });
    assert_eq!(seen[1], second);
    assert_eq!(seen.iter().map(|line| &line["turn"]).collect::<Vec<_>>(), [0, 1, 0, 1]);
    let game = json!({"agent": bot, "seed": null, "status": "crashed", "cause": "edge", "score": 1, "moves": 4});
    assert_eq!(lines(&run.stdout)[..2], [game.clone(), game]);
    Ok(())
}

#[test]
fn a_failure_names_the_bot_the_seed_the_turn_and_what_it_sent() {
    let failures = [
        ("read _; echo R; read _; printf 'left\\033c\\n'", "turn 1: it sent `left\u{fffd}c`"),
        ("read _; echo R; exit 3", "turn 1: it ended (exit status: 3) before it replied"),
    ];
    for (bot, cause) in failures {
        let run = auto(&Program::new(), bot, "--seed 7 --move-time 99");
        assert!(run.code == 2 && run.stderr.contains("1 game forfeited"), "{run:?}");
        assert!(run.stderr.contains(&format!("`{bot}` failed on seed 7, ")), "{run:?}");
        assert!(run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn a_bot_that_cannot_start_is_refused_at_once() {
    let failures = [
        ("exec >&-; sleep 99", "it closed its output"),
        ("yes | tr -d '\\n'", "the limit on a line is 1 MiB"),
        ("no-such-program", "exit status: 127"),
    ];
    for (bot, cause) in failures {
        let run = auto(&Program::new(), bot, "--games 200 --compare --move-time 99");
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{bot}");
        assert!(run.stderr.contains("did not start") && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn many_forfeits_in_a_row_end_only_that_bots_run() {
    let run = auto(
        &Program::new(),
        "read _; echo R; read _; echo what",
        "--games 30 --agent cycle --json",
    );
    let [bot, agent] = &lines(&run.stdout)[..] else { panic!("{run:?}") };
    assert_eq!([&bot["games"], &bot["forfeited"], &agent["wins"]], [10, 10, 30]);
    assert!(run.code == 2 && run.stderr.matches("failed on seed").count() == 3, "{run:?}");
}

#[test]
fn an_interrupted_run_keeps_its_results() -> Result<()> {
    let program = Program::new();
    let bot = "for game in 1 2 3; do read _; echo U; done; read _; : > waiting; sleep 99";
    let flags = [
        "--games",
        "9",
        "--jobs",
        "1",
        "--move-time",
        "99",
        "--json",
        "--save-worst",
        "worst.json",
    ];
    let mut command = program.command(&[&["auto", "--bot", bot], &flags[..]].concat());
    let child = command.stdout(std::process::Stdio::piped()).spawn()?;
    wait_until("three games are over", || Ok(program.folder().join("waiting").exists()))?;
    kill_process(Pid::from_child(&child), Signal::INT)?;
    assert_eq!(lines(&Run::of(child.wait_with_output()?).stdout)[0]["crashed"], 3);
    assert!(program.folder().join("worst.json").exists());
    Ok(())
}

#[test]
fn the_suite_has_a_row_for_each_board_and_every_table_fits_a_terminal() {
    let program = Program::new();
    let bot = "while read _; do echo R; done # with a name that is far too long for its column";
    assert_eq!(lines(&auto(&program, bot, "--suite --games 1 --json").stdout).len(), 9);
    for flags in ["--suite --games 1", "--games 3 --compare --width 30 --height 30"] {
        let table = auto(&program, bot, flags).stdout;
        let mut rows = table.lines().take_while(|line| !line.is_empty());
        assert!(rows.all(|row| row.chars().count() <= 80), "{table}");
    }
}

#[test]
fn the_suite_says_how_each_board_was_lost_and_saves_the_worst_game() -> Result<()> {
    let program = Program::new();
    let bot = "while read _; do echo R; done";
    let table = auto(&program, bot, "--suite --games 2 --save-worst worst.json").stdout;
    let losses = |board: &str| table.lines().rfind(|line| line.starts_with(board)).unwrap();
    assert!(
        losses("small").ends_with("2 edge") && losses("wrapping").ends_with("2 stalled"),
        "{table}"
    );
    assert!(table.contains("scored 0, on large 20×20, seed 0"), "{table}");
    let again = program.run("auto --from worst.json --agent greedy").stdout;
    assert!(again.starts_with("1 game on 20×20"), "{again}");
    Ok(())
}

#[test]
fn play_goes_on_from_before_the_snake_was_sealed_in() -> Result<()> {
    let program = Program::new();
    let run =
        program.run("auto --width 8 --height 8 --agent greedy --games 30 --save-worst lost.json");
    assert_eq!(run.code, 0, "{run:?}");
    let run = program.run("auto --from lost.json --agent greedy --games 5 --per-game --json");
    assert!(run.stderr.contains("so play starts after move"), "{run:?}");
    let seeds: Vec<_> = lines(&run.stdout)[..5].iter().map(|game| game["seed"].as_u64()).collect();
    assert!(seeds.windows(2).all(|pair| pair[0] < pair[1]), "{run:?}");
    Ok(())
}

#[test]
fn a_bot_that_never_answers_runs_out_of_time() {
    let run = auto(&Program::new(), "sleep 99", "--seed 7 --move-time 0.1 --start-time 0.2");
    let cause = "did not start: it gave no reply in 0.3 s; ";
    assert!(
        run.code == 2 && run.stderr.contains(cause) && run.stderr.contains("--start-time"),
        "{run:?}"
    );
    if cfg!(target_os = "linux") {
        assert!(!run.stderr.contains("flush"), "{run:?}");
        let run = auto(&Program::new(), "read _; sleep 99", "--move-time 0.1");
        assert!(run.stderr.contains("it has read its input; does it end"), "{run:?}");
    }
    // One write holds its first reply and half of a second, so that half is there in any case.
    let run = auto(&Program::new(), "printf 'R\\nR'; sleep 99", "--move-time 2");
    assert!(run.stderr.contains("turn 1: it gave no reply in 2 s, having sent `R`"), "{run:?}");
}

#[test]
fn a_surplus_line_is_named() {
    let cases = [
        ("read _; echo R; while read _; do printf 'D\\nD\\n'; done", "seed 7, turn 2: "),
        // It comes with the game's last move.
        ("while read _; do printf 'U\\nD\\n'; done", "seed 7, turn 1: "),
    ];
    for (bot, place) in cases {
        let run = auto(&Program::new(), bot, "--seed 7 --games 2 --jobs 1 --move-time 99");
        let cause = format!("{place}it broke the protocol with a surplus line (`D`)");
        assert!(run.code == 2 && run.stderr.contains(&cause), "{run:?}");
    }
}

#[test]
fn a_failure_costs_one_game_and_a_fix_plays_on_from_it() -> Result<()> {
    let program = Program::new();
    let bot = "for way in U U U D R; do read _; echo $way; done; read _; exit 1";
    let flags = "--seed 5 --games 9 --jobs 1 --agent cycle --save-worst failed.json --json";
    let run = auto(&program, bot, flags);
    assert!(run.code == 2 && run.stderr.contains("seed 8, turn 2"), "{run:?}");
    let [bot, agent] = &lines(&run.stdout)[..] else { panic!("{run:?}") };
    assert_eq!([&bot["crashed"], &bot["forfeited"], &agent["wins"]], [7, 2, 9]);
    let record = |name| -> Result<Value> {
        Ok(serde_json::from_str(&fs::read_to_string(program.folder().join(name))?)?)
    };
    assert_eq!(record("failed.json")?["moves"], "DR");

    for (flag, start) in [("", "DR"), ("--at 1", "D")] {
        let run = program.run(&format!("auto --from failed.json {flag} --save won.json --json"));
        assert_eq!(lines(&run.stdout)[0]["wins"], 1, "{run:?}");
        let won = record("won.json")?;
        assert!(won["seed"] == 8 && won["moves"].as_str().unwrap().starts_with(start));
        assert!(program.run("run --file won.json").stdout.ends_with(",99]\n"));
    }
    let run = program.run("auto --from failed.json --at 3");
    assert!(run.code == 2 && run.stderr.contains("from move 0 to 2, not 3"), "{run:?}");
    Ok(())
}

#[test]
fn a_bot_that_asks_is_told_how_each_game_ended() -> Result<()> {
    let program = Program::new();
    let bot = r#"echo '{"endings":true}'; while read -r line; do
        case $line in *ended*) echo "$line" >> ends;; *'"turn":0'*) echo R;; *) echo LR;; esac; done"#;
    let run =
        auto(&program, bot, "--width 3 --height 2 --food [[1,2]] --games 2 --jobs 1 --per-game");
    assert!(run.stdout.contains("stalled after 48 moves without food"), "{run:?}");
    let ends = lines(&fs::read_to_string(program.folder().join("ends"))?);
    assert!(
        ends.len() == 2 && ends.iter().all(|end| end["ended"] == "stalled" && end["turn"] == 48)
    );
    Ok(())
}

#[test]
fn later_players_are_compared_with_the_first_on_the_same_seeds() {
    let lines = lines(
        &Program::new()
            .run("auto --width 4 --height 4 --games 10 --compare --per-game --json")
            .stdout,
    );
    let moves = |line: usize| lines[line]["moves"].as_f64().unwrap();
    let differences: Vec<f64> = (0..10).map(|game| moves(10 + game) - moves(game)).collect();
    let mean = differences.iter().sum::<f64>() / 10.0;
    let variance =
        differences.iter().map(|difference| (difference - mean).powi(2)).sum::<f64>() / 9.0;
    let (planner, versus) = (&lines[30], &lines[31]["versus"]);
    assert!(planner.get("versus").is_none() && versus["agent"] == "planner");
    assert_eq!(versus["score"], json!({"mean": 0.0, "low": 0.0, "high": 0.0}));
    // From a table of Student's t.
    let high = mean + 2.262 * (variance / 10.0).sqrt();
    assert!((versus["moves"]["high"].as_f64().unwrap() - high).abs() < 0.01, "{versus}");
    let seed = versus["seeds"][0]["seed"].as_u64().unwrap() as usize;
    assert!(differences.iter().all(|difference| difference.abs() <= differences[seed].abs()));
    // Every game was won, so the worst is the longest.
    let worst = planner["worst_seed"].as_u64().unwrap() as usize;
    assert_eq!(planner["max"], lines[worst]["moves"]);
}

#[test]
fn no_process_outlives_the_command_however_that_ends() -> Result<()> {
    for is_killed in [false, true] {
        let program = Program::new();
        let escape = if cfg!(target_os = "linux") && !is_killed { "setsid" } else { "" };
        let reply = if is_killed { "" } else { "echo U" };
        let bot =
            format!("{escape} sleep 99 & echo $! $$ > a; mv a ids; read _; {reply}\nsleep 99");
        let mut child = program.command(&["auto", "--bot", &bot, "--move-time", "99"]).spawn()?;
        wait_until("the bot starts", || Ok(program.folder().join("ids").exists()))?;
        if is_killed {
            kill_process(Pid::from_child(&child), Signal::KILL)?;
        }
        child.wait()?;
        for id in fs::read_to_string(program.folder().join("ids"))?.split_whitespace() {
            let pid = Pid::from_raw(id.parse()?).unwrap();
            let is_zombie = || {
                fs::read_to_string(format!("/proc/{id}/stat"))
                    .is_ok_and(|stat| stat.contains(") Z"))
            };
            wait_until("the bot has gone", || Ok(test_kill_process(pid).is_err() || is_zombie()))?;
        }
    }
    Ok(())
}

#[test]
fn the_worst_game_is_saved_and_named() -> Result<()> {
    let program = Program::new();
    let run = program.run("auto --agent greedy --width 6 --height 6 --games 30 --jobs 3 --seed 5 --per-game --json --save-worst worst.json --save first.json");
    let lines = lines(&run.stdout);
    let (games, summary) = (&lines[..30], &lines[30]);
    assert!(games.iter().zip(5..).all(|(game, seed)| game["seed"] == seed));
    let worst = games.iter().min_by_key(|game| game["score"].as_u64()).unwrap();
    assert_eq!(summary["worst_seed"], worst["seed"]);
    for (file, game) in [("worst.json", worst), ("first.json", &games[0])] {
        let record: Value =
            serde_json::from_str(&fs::read_to_string(program.folder().join(file))?)?;
        assert_eq!(record["seed"], game["seed"]);
        assert_eq!(record["moves"].as_str().unwrap().len(), game["moves"]);
    }
    let mut moves: Vec<f64> = games.iter().map(|game| game["moves"].as_f64().unwrap()).collect();
    moves.sort_by(f64::total_cmp);
    assert_eq!(summary["median_moves"], moves[14].midpoint(moves[15]));
    Ok(())
}

#[test]
fn every_starter_plays_the_same_games_by_the_command_that_is_printed() -> Result<()> {
    let mut results = Vec::new();
    for (language, needs) in
        [("python", "python3"), ("javascript", "node"), ("cpp", "c++"), ("rust", "rustc")]
    {
        if tool(&[needs], "a test of a starter bot")?.is_none() {
            continue;
        }
        let program = Program::new();
        let advice = program.run(&format!("new bot --lang {language}")).stderr;
        let command =
            advice.trim().trim_start_matches("Play it with: ").trim_end_matches("200 --compare");
        let script =
            format!("snake() {{ \"$0\" \"$@\"; }}; {command} 9 --level pillars --wrap --json");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_snake")]).current_dir(program.folder());
        let run = Run::of(shell.output()?);
        assert_eq!((run.code, run.stderr.as_str()), (0, ""), "{language}");
        results.push(lines(&run.stdout)[0]["mean_score"].as_f64().unwrap());
    }
    assert!(results.iter().all(|&score| score > 3.0 && score == results[0]), "{results:?}");
    assert_eq!(Program::new().run("new bot --lang go").code, 2);
    Ok(())
}
