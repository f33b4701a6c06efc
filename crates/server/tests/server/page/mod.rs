//! The page in real browsers, behind a relay that can delay, stall and cut its connections.

/// Makes two tests of each check, such as `page::frog::a_crossing::firefox`.
macro_rules! in_both_browsers {
    ($($check:ident),+ $(,)?) => {$(
        mod $check {
            #[test]
            fn chromium() -> anyhow::Result<()> {
                crate::page::run(snake_testkit::Engine::Chromium, super::$check)
            }

            #[test]
            fn firefox() -> anyhow::Result<()> {
                crate::page::run(snake_testkit::Engine::Firefox, super::$check)
            }
        }
    )+};
}

mod auto;
mod daily;
mod every_view;
mod explain;
mod frog;
mod layout;
mod live;
mod play;
mod scores;

use std::ops::Deref;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use snake_testkit::{Browser, Engine, Line, Relay, Server};
use tempfile::{TempDir, tempdir};

use crate::PROGRAM;

const TODAY: &str = "2026-01-31";
const NO_FAILURE: &str = "document.getElementById('failure').hidden";
const IS_IDLE: &str = "document.getElementById('loading').hidden";
const SLOW: Line = Line::Slow(Duration::from_millis(150));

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

    /// As a paste does, without leaving the field.
    fn paste(&self, selector: &str, text: &str) -> Result<()> {
        self.evaluate(&format!(
            "Object.assign(document.querySelector({}), {{value: {}}}).dispatchEvent(new Event('input', {{bubbles: true}}))",
            json!(selector),
            json!(text)
        ))?;
        Ok(())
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
        self.press("h")?.wait_for("Hint: jump")?.wait_until(IS_IDLE)?.click(".stone.hinted")?;
        self.wait_until(&format!("document.getElementById('frog-jumps').innerText !== {jumps}"))?;
        Ok(())
    }

    fn cross_by_hints(&self) -> Result<()> {
        while self.evaluate("document.querySelector('.stone.best') === null")? == true {
            self.jump_as_hinted()?;
        }
        Ok(())
    }

    /// Stops the server as a service manager would, and starts it again on the same files.
    fn restart(&mut self, today: &str) -> Result<()> {
        let id = self.server.child.id().to_string();
        ensure!(Command::new("sh").args(["-c", "kill $0", &id]).status()?.success());
        self.server.child.wait()?;
        self.server = start(self.folder.path(), today)?;
        self.relay.lead_to(&self.server.address);
        Ok(())
    }

    /// Puts a server with no games in this one's place.
    fn lose_every_game(&mut self) -> Result<()> {
        let empty = tempdir()?;
        self.server = start(empty.path(), TODAY)?;
        self.folder = empty;
        self.relay.lead_to(&self.server.address);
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

fn start(folder: &Path, today: &str) -> Result<Server> {
    Server::spawn(Command::new(PROGRAM).args(["--port", "0", "--today", today]), folder)
}

fn run(engine: Engine, check: fn(&mut Visit) -> Result<()>) -> Result<()> {
    let Some(browser) = Browser::start(engine)? else { return Ok(()) };
    let folder = tempdir()?;
    let server = start(folder.path(), TODAY)?;
    let relay = Relay::start(&server.address)?;
    let mut visit = Visit { browser, relay, server, folder };
    check(&mut visit)?;
    visit.check_for_faults()
}
