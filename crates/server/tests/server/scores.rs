//! The leaderboard's filters and pages.

use std::collections::HashSet;

use anyhow::Result;
use serde_json::{Value, json};
use snake_testkit::Client;
use tempfile::tempdir;

use crate::start;

/// Plays a game that scores nothing, and returns its id.
fn finish(server: &Client, settings: &Value, moves: &str) -> Result<Value> {
    let game = server.post("/v1/games", settings)?;
    assert_eq!(server.play(&game, &json!({"moves": moves}))?.json["status"], "crashed");
    Ok(game["id"].clone())
}

#[test]
fn every_table_can_be_found_and_paged_to() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
    finish(&server, &json!({"level": "rooms"}), "U")?;
    for width in 1..=105 {
        finish(&server, &json!({"width": width, "height": 2}), "U")?;
    }
    let rooms = server.get("/v1/scores?level=rooms")?;
    assert_eq!(rooms["tables"].as_array().unwrap().len(), 1);
    assert_eq!(server.get(&format!("/v1/scores?table={}", rooms["tables"][0]["id"]))?, rooms);

    let first = server.get("/v1/scores?limit=0")?;
    assert_eq!(first["tables"][0]["next_offset"], Value::Null);
    finish(&server, &json!({"width": 6, "height": 2}), "U")?;
    let second = server.get(&format!("/v1/scores?tables_after={}", first["next_tables_after"]))?;
    let tables = [&first, &second].map(|page| page["tables"].as_array().unwrap().clone()).concat();
    let ids: HashSet<&Value> = tables.iter().map(|table| &table["id"]).collect();
    assert_eq!((tables.len(), ids.len()), (106, 106));
    assert_eq!(second.get("next_tables_after"), None);
    Ok(())
}

#[test]
fn rows_page_without_repeats_while_better_games_finish() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let settings = json!({"width": 900, "height": 900, "seed": 1});
    let mut expected = Vec::new();
    for moves in ["RU", "RU", "RU", "RRU", "RRU", "RRRU", "RRRRU"] {
        expected.push(finish(&server, &settings, moves)?);
    }
    let mut seen = Vec::new();
    let mut query = String::new();
    loop {
        let table = &server.get(&format!("/v1/scores?limit=2{query}"))?["tables"][0];
        seen.extend(table["scores"].as_array().unwrap().iter().map(|row| row["id"].clone()));
        let Some(after) = table["next_after"].as_str() else { break };
        query = format!("&after={after}");
        finish(&server, &settings, "U")?;
    }
    assert_eq!(seen, expected);
    assert_eq!(server.get("/v1/scores?after=nope")?["status"], 422);
    Ok(())
}
