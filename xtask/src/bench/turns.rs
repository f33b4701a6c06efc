//! Steering the page over a slow line.

use std::time::Duration;

use anyhow::Result;
use snake_core::snake::Speed;
use snake_testkit::{Browser, Engine, Line, Relay, Server, Turns};

use super::measure::release;
use super::table::Table;
use super::table::Target::{AtLeast, AtMost};

const TURNS: usize = 100;

pub(super) fn run(table: &mut Table) -> Result<()> {
    let Some(browser) = Browser::start(Engine::Chromium)? else { return Ok(()) };
    let folder = tempfile::tempdir()?;
    let server = Server::start(release("snake-server"), folder.path())?;
    let relay = Relay::start(&server.address)?;
    relay.set(Line::Slow(Duration::from_millis(150)));
    for speed in [Speed::Normal, Speed::Fast] {
        let turns = Turns::play(&browser, &relay.address, &server, speed.name(), TURNS)?;
        let work = format!(
            "Turns at `{speed}` that land where the head was seen, with {} pauses",
            turns.pauses
        );
        table.add(&work, turns.landed as f64, "", AtLeast(TURNS as f64));
        let ticks = turns.slowest_ms / (speed.tick_at(0).as_secs_f64() * 1000.0);
        table.add("The longest wait from a key to its move", ticks, " ticks", AtMost(1.1));
    }
    Ok(())
}
