//! A database that the first release made opens in all three programs.

use std::fs;

use anyhow::Result;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{server, snake, terminal};

#[test]
fn a_version_1_database_opens_whole() -> Result<()> {
    let folder = tempdir()?;
    let file = folder.path().join("snake.db");
    fs::copy(xtask::root().join("crates/store/tests/fixtures/version-1/snake.db"), &file)?;
    // The server would delete its unfinished game as abandoned, a week after the fixture was made.
    rusqlite::Connection::open(&file)?
        .execute("UPDATE games SET updated = unixepoch() WHERE status = 'playing'", [])?;

    let mut shown = snake(folder.path(), &["scores", "--json"])?;
    for line in shown.clone().lines() {
        let score: Value = serde_json::from_str(line)?;
        shown += &snake(folder.path(), &["scores", "--record", score["id"].as_str().unwrap()])?;
    }
    insta::assert_snapshot!(shown);
    terminal(folder.path(), &[])?
        .wait_for("pillars")?
        .press("\r\r")?
        .wait_for("Paused")?
        .wait_for("30×12, wrap, slow")?;
    let unfinished = json!({"id": "151ae77f423b3c72", "token": "39714cc783b427b9b9786bd295157c70"});
    let moved = server(folder.path())?.play(&unfinished, &json!({"moves": "R", "turn": 2}))?;
    assert_eq!(moved.json["scores"], json!([2]));
    assert_eq!(moved.json["body"], json!([[1, 2], [1, 1], [0, 1]]));
    Ok(())
}
