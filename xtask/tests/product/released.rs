//! What earlier releases stored. These fixtures never change; each new format adds its own.

use std::fs;

use anyhow::Result;
use serde_json::{Value, json};
use tempfile::tempdir;
use xtask::Server;

use crate::snake;

#[test]
fn a_version_1_record_opens() -> Result<()> {
    let folder = tempdir()?;
    fs::write(
        folder.path().join("old.json"),
        include_str!("../../fixtures/version-1/record.json"),
    )?;
    let result: Value =
        serde_json::from_str(&snake(folder.path(), &["run", "--file", "old.json", "--json"])?)?;
    assert_eq!(
        result,
        json!({"scores":[0,1,1,2,3,3,3,4,5,5,6,6,6,6,6,7,7,8,9,10],"score":10,"status":"won"})
    );
    Ok(())
}

#[test]
fn a_version_1_database_opens_whole() -> Result<()> {
    let folder = tempdir()?;
    fs::write(folder.path().join("snake.db"), include_bytes!("../../fixtures/version-1/snake.db"))?;
    let mut shown = snake(folder.path(), &["scores", "--json"])?;
    for line in shown.clone().lines() {
        let score: Value = serde_json::from_str(line)?;
        shown += &snake(folder.path(), &["scores", "--record", score["id"].as_str().unwrap()])?;
    }
    insta::assert_snapshot!(shown);
    #[cfg(unix)]
    xtask::Terminal::start(folder.path(), &[])?
        .wait_for("pillars")?
        .press("\r")?
        .wait_for("Paused")?
        .wait_for("30×12, wrap, slow")?;
    let unfinished = json!({"id": "151ae77f423b3c72", "token": "39714cc783b427b9b9786bd295157c70"});
    let moved =
        Server::start(folder.path())?.play(&unfinished, &json!({"moves": "R", "turn": 2}))?;
    assert_eq!(
        (&moved.json["scores"], &moved.json["body"]),
        (&json!([2]), &json!([[1, 2], [1, 1], [0, 1]]))
    );
    Ok(())
}
