//! The server over real connections: as the program, or in this process to pass it small limits.

mod api;
mod limited;
mod limits;
mod live;
mod page;
mod parts;
mod prediction;
mod proxy;
mod schema;
mod scores;
mod sharing;
mod startup;

use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};
use snake_testkit::{Client, Server, Socket};

const PROGRAM: &str = env!("CARGO_BIN_EXE_snake-server");

fn start(folder: &Path) -> Result<Server> {
    Server::start(PROGRAM, folder)
}

fn path_of(game: &Value) -> String {
    format!("/v1/games/{}", game["id"].as_str().unwrap())
}

fn watch(server: &Client, game: &Value) -> Result<Socket> {
    let mut socket = server.socket(&format!("{}/live", path_of(game)))?;
    socket.receive_a("state")?;
    Ok(socket)
}

fn steer(server: &Client, game: &Value, turns: &str) -> Result<Socket> {
    let mut socket = watch(server, game)?;
    socket.send(&json!({"type": "steer", "token": game["token"]}))?;
    for direction in turns.chars() {
        socket.send(&json!({"type": "turn", "direction": direction}))?;
    }
    Ok(socket)
}
