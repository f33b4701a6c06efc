//! A player who turns at random moments, in a real browser.

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{Browser, Client, wait_until};

/// Goes down a staircase, and notes the move that was on show at each key.
const PLAYER: &str = "(async (count, tickMs) => {
    const turns = [];
    const shown = () => Number(document.getElementById('snake-turn').textContent.replaceAll(',', ''));
    const isStopped = () => !document.getElementById('snake-message').hidden;
    const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
    const press = (key) => dispatchEvent(new KeyboardEvent('keydown', {key}));
    const nextMove = () => new Promise((done) => {
        const before = shown();
        const observer = new MutationObserver(() => {
            if (shown() === before && !isStopped()) return;
            observer.disconnect();
            done();
        });
        observer.observe(document.getElementById('snake-stage'), {subtree: true, childList: true, attributes: true});
    });
    press('ArrowDown');
    let pauses = 0;
    while (turns.length < count) {
        await sleep(tickMs * (1 + (turns.length * 0.618) % 1));
        if (isStopped()) {
            // A machine that froze has paused the game, and taken back the last moves.
            pauses += 1;
            await sleep(1000);
            while (turns.length > 0 && turns.at(-1).seen >= shown()) turns.pop();
            while (isStopped()) (press(turns.length % 2 ? 'ArrowRight' : 'ArrowDown'), await sleep(50));
            continue;
        }
        const [seen, pressed, answered] = [shown(), performance.now(), nextMove()];
        press(turns.length % 2 ? 'ArrowDown' : 'ArrowRight');
        await answered;
        turns.push({seen, ms: performance.now() - pressed});
    }
    press(' ');
    window.played = {turns, pauses};
})";

pub struct Turns {
    /// Those that the server made on the cell that the page showed.
    pub landed: usize,
    /// The longest wait from a key to the move that it steers.
    pub slowest_ms: f64,
    pub pauses: u64,
}

impl Turns {
    /// Plays `count` turns on the page at `address`, and checks them against `server`'s record.
    pub fn play(
        browser: &Browser,
        address: &str,
        server: &Client,
        speed: &str,
        count: usize,
    ) -> Result<Self> {
        let options = server.get("/v1/options")?;
        let mut speeds = options["speeds"].as_array().into_iter().flatten();
        let tick_ms =
            &speeds.find(|option| option["name"] == speed).context("no such speed")?["tick_ms"];
        browser.open(&format!("http://{address}/#snake?width=9000&height=9000&speed={speed}"))?;
        browser
            .wait_for("Ready")?
            .evaluate(&format!("(window.played = null, {PLAYER}({count}, {tick_ms}), 0)"))?;
        browser.wait_until("window.played !== null")?;
        let played = browser.evaluate("played")?;
        let turns = played["turns"].as_array().context("no turns")?;
        let seen = |turn: &Value| turn["seen"].as_u64().unwrap_or(0) as usize;

        let id = browser.evaluate("new URLSearchParams(location.hash).get('game')")?;
        let path = format!("/v1/games/{}/record", id.as_str().context("no game")?);
        let mut moves = Vec::new();
        wait_until("the server has every move", || {
            moves = server.get(&path)?["moves"].as_str().unwrap_or_default().as_bytes().to_vec();
            Ok(moves.len() > turns.last().map_or(0, seen))
        })?;
        let wanted = [b"DR", b"RD"].into_iter().cycle();
        let has_landed =
            |(turn, wanted): &(&Value, &[u8; 2])| moves[seen(turn) - 1..].starts_with(*wanted);
        Ok(Self {
            landed: turns.iter().zip(wanted).filter(has_landed).count(),
            slowest_ms: turns.iter().filter_map(|turn| turn["ms"].as_f64()).fold(0.0, f64::max),
            pauses: played["pauses"].as_u64().unwrap_or(0),
        })
    }
}
