//! One set of scenarios through the CLI, the server and the TUI.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{server, snake, terminal};

const END: &str = "\x1b[F";

const JUMPS: [(&str, &str); 5] = [
    ("first_example", "nums = [2,3,1,1,4]"),
    ("second_example", "nums = [2,3,0,1,4]"),
    ("one_cell", "[0]"),
    ("unreachable", "[3,2,1,0,4]"),
    ("bad_input", "[2,-3,1]"),
];

const SNAKES: [(&str, &str); 7] = [
    ("example", r#"[[3,2,[[1,2],[0,1]]],["R"],["D"],["R"],["U"],["L"],["U"]]"#),
    ("body", "width=3 height=1 food=[[0,1],[0,2]] moves=RRL"),
    ("wall", "width=3 height=2 walls=[[1,1]] food=[[0,1]] moves=RD"),
    ("wrap", "width=3 height=2 wrap=true food=[[1,2]] moves=LU"),
    ("win", "width=2 height=2 seed=3 moves=RDLUR"),
    ("food_on_the_tail", "width=2 height=2 food=[[0,1],[1,1],[1,0],[0,0]] moves=RDLU"),
    ("bad_input", r#"[[3,2,[[1,2]]],["X"]]"#),
];

/// The TUI's last step, or its refusal, without the blank lines.
fn last_screen(folder: &Path, arguments: &[&str], sign: Option<String>) -> Result<String> {
    let mut terminal = terminal(folder, arguments)?;
    match sign {
        Some(sign) => _ = terminal.wait_for("q back")?.press(END)?.wait_for(&sign)?,
        None => assert_eq!(terminal.finish()?, 2),
    }
    let contents = terminal.screen().contents();
    Ok(contents
        .lines()
        .map(str::trim_end)
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join("\n"))
}

/// Checks that all three gave the same answer or the same cause, and snapshots each.
fn compare(name: &str, cli: &str, reply: &Value, screen: &str) {
    match reply["detail"].as_str().and_then(|detail| detail.split_once(": ")) {
        Some((place, cause)) => {
            for shown in [cli, screen] {
                assert!(shown.contains(place) && shown.contains(cause), "{shown}");
            }
        }
        None => assert_eq!(&serde_json::from_str::<Value>(cli).unwrap(), reply),
    }
    insta::assert_snapshot!(name, format!("CLI\n{cli}\nServer\n{reply}\n\nTUI\n{screen}"));
}

#[test]
fn jump_scenarios() -> Result<()> {
    let folder = tempdir()?;
    let (folder, server) = (folder.path(), server(folder.path())?);
    for (name, text) in JUMPS {
        let reply = server.post("/v1/jump/solve", &json!({"text": text}))?;
        let sign = reply["jumps"].as_i64().map(|jumps| match jumps {
            -1 => format!("Nothing gets past index {}", reply["farthest"]),
            _ => format!(" {jumps} jumps."),
        });
        let (cli, screen) = (
            snake(folder, &["jump", text, "--json", "--path"])?,
            last_screen(folder, &["explain", text], sign)?,
        );
        compare(&format!("jump_{name}"), &cli, &reply, &screen);
    }
    Ok(())
}

#[test]
fn snake_scenarios() -> Result<()> {
    let folder = tempdir()?;
    let (folder, server) = (folder.path(), server(folder.path())?);
    for (name, text) in SNAKES {
        fs::write(folder.join("case.txt"), text)?;
        let reply = server.post("/v1/snake/run", &json!({"text": text}))?;
        let sign =
            reply["scores"].as_array().map(|scores| format!("Move {0} of {0}", scores.len()));
        let (cli, screen) = (
            snake(folder, &["run", "--file", "case.txt", "--json"])?,
            last_screen(folder, &["replay", "case.txt"], sign)?,
        );
        if let Some(status) = reply["status"].as_str() {
            assert!(screen.contains(&format!("Score {}", reply["score"])), "{screen}");
            for cause in ["edge", "wall", "body"] {
                assert_eq!(
                    screen.contains(&format!("{cause} at")),
                    reply["cause"] == cause,
                    "{screen}"
                );
            }
            assert_eq!(
                (screen.contains("Game over"), screen.contains("a win")),
                (status == "crashed", status == "won")
            );
        }
        compare(&format!("snake_{name}"), &cli, &reply, &screen);
    }
    Ok(())
}

#[test]
fn a_game_saved_by_any_front_end_opens_in_the_others() -> Result<()> {
    let folder = tempdir()?;
    let (folder, server) = (folder.path(), server(folder.path())?);
    let stored = |id: &Value| -> Result<Value> {
        let record: Value =
            serde_json::from_str(&snake(folder, &["scores", "--record", id.as_str().unwrap()])?)?;
        assert_eq!(server.get(&format!("/v1/games/{}/record", id.as_str().unwrap()))?, record);
        Ok(record)
    };
    let game =
        server.post("/v1/games", &json!({"width": 2, "height": 2, "seed": 3, "player": "Ann"}))?;
    server.play(&game, &json!({"moves": "RDLUR"}))?;
    assert_eq!(stored(&game["id"])?["moves"], "RDLUR");
    let listed = snake(folder, &["scores", "--json", "--player", "ann"])?;
    assert!(listed.ends_with("\"seed\":3,\"cause\":null}\n"), "{listed}");
    assert_eq!(snake(folder, &["scores", "--player", "Bob"])?, "No finished games by Bob.\n");
    terminal(folder, &[])?
        .wait_for("Scores")?
        .press("kk\r")?
        .wait_for("2×2, bot")?
        .press("\r")?
        .wait_for("a win")?;

    terminal(folder, &["play", "--seed", "9"])?
        .wait_for("to start")?
        .press("s")?
        .wait_for("Game over")?;
    assert_eq!(
        stored(&server.get("/v1/scores?kind=live")?["tables"][0]["scores"][0]["id"])?["seed"],
        9
    );

    assert!(snake(folder, &["scores", "--json"])?.contains("\"seed\":9,\"cause\":\"edge\""));

    snake(folder, &["auto", "--width", "5", "--height", "3", "--save", "auto.json"])?;
    assert_eq!(
        server
            .send("POST /v1/snake/run", &[], &fs::read_to_string(folder.join("auto.json"))?)?
            .json["status"],
        "won"
    );
    last_screen(folder, &["replay", "auto.json"], Some("a win".into())).map(drop)
}
