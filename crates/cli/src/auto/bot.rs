//! The bot protocol: a line of JSON out, and a line of moves back.

use std::collections::VecDeque;
use std::io::{BufRead, Read, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use serde::Serialize;
use snake_core::printable;
use snake_core::snake::{Cell, Direction, Game};

use super::process::Process;

/// What the first reply gets on top of the time for a move.
const TIME_TO_START: Duration = Duration::from_secs(3);
const MOST_REPLY_MIB: u64 = 1;
const LONGEST_QUOTE: usize = 60;

#[derive(Serialize)]
struct Request<'a> {
    width: u16,
    height: u16,
    wrap: bool,
    walls: &'a [Cell],
    turn: u64,
    score: u32,
    body: Vec<Cell>,
    food: Option<Cell>,
}

pub(super) struct Bot {
    process: Process,
    move_time: Duration,
    /// The time that its first reply took, once that has come.
    pub(super) start_up: Option<Duration>,
    /// The rest of its last reply, and the score that it was sent at.
    moves: VecDeque<Direction>,
    score: u32,
    line: Vec<u8>,
}

impl Bot {
    pub(super) fn start(command: &str, move_time: Duration) -> Result<Self> {
        let process = Process::start(command).context("it could not be started")?;
        let (moves, line) = (VecDeque::new(), Vec::new());
        Ok(Self { process, move_time, start_up: None, moves, score: 0, line })
    }

    pub(super) fn choose(&mut self, game: &Game) -> Result<Direction> {
        if game.turn() == 0 || game.score() != self.score {
            self.moves.clear();
            self.score = game.score();
        }
        if self.moves.is_empty() {
            self.ask(game)?;
            self.read_moves()?;
        }
        self.moves
            .pop_front()
            .context("it sent an empty line, and a reply is one or more of U, D, L and R")
    }

    /// Leaves a whole line of reply in `line`.
    fn ask(&mut self, game: &Game) -> Result<()> {
        let board = game.board();
        let request = Request {
            width: board.width(),
            height: board.height(),
            wrap: board.wraps(),
            walls: board.walls(),
            turn: game.turn(),
            score: game.score(),
            body: game.body().collect(),
            food: game.food(),
        };
        self.line.clear();
        serde_json::to_writer(&mut self.line, &request)?;
        self.line.push(b'\n');

        let asked = Instant::now();
        let time =
            self.move_time + if self.start_up.is_none() { TIME_TO_START } else { Duration::ZERO };
        let Process { input, output, watch } = &mut self.process;
        watch.allow(time);
        // If it has gone, the read says so, and finds whatever it sent last.
        let _ = input.write_all(&self.line);
        self.line.clear();
        let _ = output.take(MOST_REPLY_MIB << 20).read_until(b'\n', &mut self.line);
        if !watch.stop_clock() {
            return Err(self.lateness(time));
        }
        if self.line.len() as u64 >= MOST_REPLY_MIB << 20 {
            bail!("it sent {}, and the limit on a line is {MOST_REPLY_MIB} MiB", self.sent());
        }
        if !self.line.ends_with(b"\n") {
            match self.process.watch.wait_for_exit() {
                Some(status) => bail!("it ended ({status}), having sent {}", self.sent()),
                None => bail!("it closed its output, having sent {}", self.sent()),
            }
        }
        self.start_up.get_or_insert_with(|| asked.elapsed());
        Ok(())
    }

    fn read_moves(&mut self) -> Result<()> {
        for &byte in self.line.trim_ascii() {
            let Some(direction) = Direction::from_letter(byte.into()) else {
                bail!(
                    "it sent {}, and a reply is one or more of U, D, L and R; \
                     print anything else to standard error",
                    self.sent()
                );
            };
            self.moves.push_back(direction);
        }
        Ok(())
    }

    fn lateness(&self, time: Duration) -> anyhow::Error {
        let advice = match self.start_up {
            None => "does it end its reply with a newline, and flush its output?",
            Some(_) => "--move-time allows more",
        };
        anyhow!(
            "it gave no reply in {} s, having sent {}; {advice}",
            time.as_secs_f32(),
            self.sent()
        )
    }

    fn sent(&self) -> String {
        let text = String::from_utf8_lossy(self.line.trim_ascii_end());
        let shown: String = text.chars().take(LONGEST_QUOTE).collect();
        if shown.is_empty() {
            return "nothing".into();
        }
        format!("`{}{}`", printable(&shown), if shown.len() < text.len() { "…" } else { "" })
    }
}
