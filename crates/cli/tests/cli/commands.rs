use std::io::Read;
use std::process::Stdio;

use crate::program::{Program, shown};
use encoding_rs::Encoding;
use insta::assert_snapshot;
use serde_json::Value;

#[test]
fn every_input_form_gets_its_answer_or_a_refusal() {
    for line in include_str!("input-forms.jsonl").lines() {
        let form: Value = serde_json::from_str(line).unwrap();
        let text = form["text"].as_str().unwrap();
        let marked = format!("\u{feff}{text}");
        let bytes = match form["encoding"].as_str() {
            None => text.into(),
            Some("utf-8-sig") => marked.into_bytes(),
            Some("utf-16") => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Some(name) => Encoding::for_label(name.as_bytes()).unwrap().encode(text).0.into(),
        };
        let run = Program::new().feed(&[form["command"].as_str().unwrap()], &bytes);
        let refused = form["refused"].is_string();
        assert_eq!(run.code, if refused { 2 } else { 0 }, "{line}");
        assert_eq!(run.stdout.trim(), form["stdout"].as_str().unwrap_or_default(), "{line}");
        let is_quiet = run
            .stderr
            .lines()
            .all(|said| said.starts_with("Read ") || said.starts_with("Passed over "));
        assert_eq!(is_quiet, !refused && form["warns"].is_null(), "{line}");
    }
}

#[test]
fn welcome() {
    assert_snapshot!(shown(&[""]));
}

#[test]
fn jump_answers() {
    assert_snapshot!(shown(&[
        "jump 2 3 1 1 4 --path",
        "jump [2,3,1,1,4] [3,2,1,0,4] --path --json",
        "jump 3 2 1 0 4 --path --algorithm dfs",
        "jump 4 3 2 1 1 1 --compare",
        "jump 4 3 2 1 1 1 --compare --json",
    ]));
}

#[test]
fn jump_lessons() {
    assert_snapshot!(shown(&[
        "jump 2 3 1 1 4 --explain",
        "jump 2 1 0 4 -e -a bfs",
        "jump 2 0 1 4 -e -a dfs",
        "jump 2 1 4 -e -a dp",
        "jump 1 0 -e --json",
    ]));
}

#[test]
fn snake_answers_and_lessons() {
    assert_snapshot!(shown(&[
        "run --width 3 --height 2 --food [[1,2],[0,1]] --moves RDRULU --json",
        "run --width 3 --height 2 --food [1,2] --moves LD --wrap",
        "run --width 2 --height 1 --seed 1 --moves RR --json",
        "run --width 3 --height 2 --food [[0,1],[2,1]] --moves RUL --explain",
        "run --width 10000 --height 3 --moves D --explain",
        "run --width 2 --height 1 --moves R --explain --json",
    ]));
}

#[test]
fn errors_name_the_cause_and_point_at_it() {
    assert_snapshot!(shown(&[
        "jump 2 -3 1",
        "jump [1,\u{1b}c]",
        "jump 1 --algorithm quick",
        "run --width 3 --height 2 --moves RDX",
        "run --width 3 --height 2 --food [[1,2],[0]] --moves R",
        "run --width 0 --height 2 --moves R",
    ]));
}

#[test]
fn a_saved_game_replays_without_its_flags() {
    let program = Program::new();
    let first =
        program.run("run --width 2 --height 2 --seed 5 --wrap --moves RDLURDLU --save game.json");
    assert_eq!(program.run("run --file game.json").stdout, first.stdout);
    assert_eq!(std::fs::read_dir(program.folder()).unwrap().count(), 1);
    assert_eq!(program.run("run --file game.json --save missing/game.json").code, 2);
    assert!(program.run("run --file missing.json").stderr.contains("cannot read missing.json"));
    assert!(program.run("run game.json").stderr.contains("--file"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let ones = vec!["1"; 5000].join(",");
    let program = Program::new();
    let mut child =
        program.command(&["jump", &ones, "--explain"]).stdin(Stdio::null()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn completions_know_the_flags() {
    assert!(Program::new().run("completions bash").stdout.contains("--explain"));
}

#[test]
fn autopilot() {
    let shown = shown(&[
        "auto --width 5 --height 4 --games 20 --compare",
        "auto --width 3 --height 2 --food [[1,2],[0,1]] --json",
        "auto --width 5 --height 1 --games 2 --per-game --save-worst worst.json",
        "auto --width 129",
    ]);
    insta::with_settings!({filters => [(r"(?m) +\d+\.\d\d$", " TIME"), (r#"_move":[-\d.e]+"#, r#"_move":TIME"#)]}, {
        assert_snapshot!(shown);
    });
}

#[test]
fn autopilot_results_do_not_depend_on_jobs_and_its_record_replays() {
    let program = Program::new();
    let run = |jobs| {
        program
            .run(&format!("auto --width 7 --height 5 --games 9 --json --save a.json --jobs {jobs}"))
            .stdout
    };
    assert_eq!(run(1).split("microseconds").next(), run(4).split("microseconds").next());
    assert!(
        program
            .run("run --file a.json --json")
            .stdout
            .ends_with("\"score\":34,\"status\":\"won\"}\n")
    );
    assert_eq!(program.run("scores").stdout, "");
    assert!(!program.folder().join("data").exists());
}
