//! The server over real connections: as the program, or in this process to pass it small limits.

mod api;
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

use std::ops::Deref;
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};
use snake_server::{Limits, Settings};
use snake_testkit::{Client, Server, Socket};
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

const PROGRAM: &str = env!("CARGO_BIN_EXE_snake-server");

fn start(folder: &Path) -> Result<Server> {
    Server::start(PROGRAM, folder)
}

/// A server in this process, which stops when this is dropped.
struct Limited {
    client: Client,
    _runtime: Runtime,
    folder: TempDir,
}

impl Limited {
    fn start(limits: Limits) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let settings = Settings { data_dir: Some(folder.path().into()), ..Settings::default() };
        let server = snake_server::Server::open(settings, limits)?;
        let runtime = Runtime::new()?;
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0"))?;
        let client = Client::new(&listener.local_addr()?.to_string());
        runtime.spawn(snake_server::serve(server, listener, std::future::pending()));
        Ok(Self { client, _runtime: runtime, folder })
    }
}

impl Deref for Limited {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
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
