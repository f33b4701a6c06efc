//! The page in real browsers, behind a relay that can delay, stall and cut its connections.

mod address;
mod failure;
mod kept;
mod keys;
mod layout;
mod standing;

use std::ops::Deref;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use snake_testkit::{Browser, Engine, Line, Relay, Server};
use tempfile::{TempDir, tempdir};

use crate::PROGRAM;

/// A visitor to a new server.
struct Visit {
    browser: Browser,
    relay: Relay,
    server: Server,
    folder: TempDir,
}

impl Deref for Visit {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        &self.browser
    }
}

impl Visit {
    fn go(&self, place: &str) -> Result<&Browser> {
        self.open(&format!("http://{}/{place}", self.relay.address))
    }

    fn text(&self, id: &str) -> Result<Value> {
        self.evaluate(&format!("document.getElementById('{id}').innerText"))
    }

    fn value(&self, selector: &str) -> Result<Value> {
        self.evaluate(&format!("document.querySelector({}).value", json!(selector)))
    }

    /// Waits until the address has `part`, and returns its value for `name`.
    fn in_address(&self, part: &str, name: &str) -> Result<String> {
        self.wait_until(&format!("location.hash.includes({})", json!(part)))?;
        let value = self
            .evaluate(&format!("new URLSearchParams(location.hash.split('?')[1]).get('{name}')"))?;
        Ok(value.as_str().unwrap_or_default().into())
    }

    /// Starts a game on a board so long that it can run for minutes.
    fn run_a_long_game(&self) -> Result<String> {
        self.go("#snake?width=9000&height=9000&seed=3&speed=normal")?
            .wait_for("Ready")?
            .press("↓")?;
        self.wait_until("document.getElementById('snake-turn').innerText !== '0'")?;
        self.in_address("game=", "game")
    }

    /// Asks for a hint, and makes that jump.
    fn jump_as_hinted(&self) -> Result<()> {
        let jumps = self.text("frog-jumps")?;
        self.press("h")?.wait_for("Hint: jump")?.click(".stone.hinted")?;
        self.wait_until(&format!("document.getElementById('frog-jumps').innerText !== {jumps}"))?;
        Ok(())
    }

    fn cross_by_hints(&self) -> Result<()> {
        while self.evaluate("document.querySelector('.stone.best') === null")? == true {
            self.jump_as_hinted()?;
        }
        Ok(())
    }

    /// Stops the server as a service manager would, and starts it again on the same port and files.
    fn restart(&mut self, today: &str) -> Result<()> {
        let id = self.server.child.id().to_string();
        ensure!(Command::new("sh").args(["-c", "kill $0", &id]).status()?.success());
        self.server.child.wait()?;
        let port = self.server.address.rsplit(':').next().unwrap().to_owned();
        let mut command = Command::new(PROGRAM);
        command.args(["--port", &port, "--today", today]);
        self.server = Server::spawn(&mut command, self.folder.path())?;
        Ok(())
    }

    /// A bot's finished game on a board of this width.
    fn finish_a_game(&self, width: u32, player: &str) -> Result<Value> {
        let game = self.server.post(
            "/v1/games",
            &json!({"width": width, "height": 3, "seed": 0, "player": player}),
        )?;
        self.server.play(&game, &json!({"moves": "RU"}))?;
        Ok(game)
    }
}

fn start(folder: &Path) -> Result<Server> {
    Server::spawn(Command::new(PROGRAM).args(["--port", "0", "--today", "2026-01-31"]), folder)
}

type Check = fn(&mut Visit) -> Result<()>;

/// Starting a browser is slow, so the checks share one. Each gets a new server, and so a new origin
/// with nothing stored.
fn check_all(engine: Engine) -> Result<()> {
    let Some(mut browser) = Browser::start(engine)? else { return Ok(()) };
    let mut failures = Vec::new();
    for check in [
        address::CHECKS,
        failure::CHECKS,
        kept::CHECKS,
        keys::CHECKS,
        layout::CHECKS,
        standing::CHECKS,
    ]
    .concat()
    {
        let folder = tempdir()?;
        let server = start(folder.path())?;
        let relay = Relay::start(&server.address)?;
        let mut visit = Visit { browser, relay, server, folder };
        if let Err(error) = check(&mut visit).and_then(|()| visit.check_for_faults()) {
            failures.push(format!("{error:#}"));
        }
        visit.relay.set(Line::Clear);
        browser = visit.browser;
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    Ok(())
}

#[test]
fn in_chromium() -> Result<()> {
    check_all(Engine::Chromium)
}

#[test]
fn in_firefox() -> Result<()> {
    check_all(Engine::Firefox)
}
