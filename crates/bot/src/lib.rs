//! The bot protocol: a line of JSON out, and a line of moves back.

use std::collections::VecDeque;
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, anyhow, bail};
use serde::{Deserialize, Serialize};
use snake_core::auto::Outcome;
use snake_core::snake::{Cell, Direction, Game};
use snake_core::{printable, shortened};
use snake_process::{Event, Limits, Process, seconds};

/// For a bot to end by itself, once one of its streams has closed.
const TIME_TO_END: Duration = Duration::from_secs(1);
/// After a game, a surplus line is waited for for twice the slowest reply's time, within these bounds.
const SHORTEST_LISTEN: Duration = Duration::from_millis(1);
const LONGEST_LISTEN: Duration = Duration::from_millis(200);
const MOST_REPLY_MIB: usize = 1;
const LONGEST_QUOTE: usize = 60;

/// The flags for how long a bot may take.
#[derive(Clone, Copy, clap::Args)]
pub struct Times {
    /// For each reply of a bot
    #[arg(long, value_name = "SECONDS", default_value_t = 2.0, value_parser = seconds)]
    move_time: f64,
    /// For a bot to start, on top of the time for its first reply
    #[arg(long, value_name = "SECONDS", default_value_t = 3.0, value_parser = seconds)]
    start_time: f64,
}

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
    #[serde(flatten)]
    ending: Option<Ending>,
}

#[derive(Serialize)]
struct Ending {
    ended: &'static str,
    cause: Option<&'static str>,
}

/// What a bot may send before its first reply.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Handshake {
    endings: bool,
}

/// A running bot, which plays one game after another.
pub struct Bot<'a> {
    process: Process,
    times: Times,
    stop: &'a AtomicBool,
    handshake: Handshake,
    start_up: Option<Duration>,
    /// Of this game's replies.
    slowest: Duration,
    /// The rest of its last reply, and the score that it was sent at.
    moves: VecDeque<Direction>,
    score: u32,
}

impl<'a> Bot<'a> {
    /// Runs `command`. Setting `stop` ends any wait for it. If `errors` is piped, that stream
    /// is kept for [`take_errors`](Self::take_errors).
    pub fn start(command: &str, times: Times, errors: Stdio, stop: &'a AtomicBool) -> Result<Self> {
        Ok(Self {
            process: Process::spawn(shell(command).stderr(errors))
                .context("it could not be started")?,
            times,
            stop,
            handshake: Handshake::default(),
            start_up: None,
            slowest: Duration::ZERO,
            moves: VecDeque::new(),
            score: 0,
        })
    }

    /// The time that its first reply took, once that has come.
    pub fn start_up(&self) -> Option<Duration> {
        self.start_up
    }

    /// What it has printed to standard error since the last call.
    pub fn take_errors(&mut self) -> String {
        self.process.take_errors().unwrap_or_default()
    }

    pub fn choose(&mut self, game: &Game) -> Result<Direction> {
        if game.score() != self.score {
            self.moves.clear();
            self.score = game.score();
        }
        if self.moves.is_empty() {
            let reply = self.ask(game)?;
            self.moves = read_moves(&reply)?;
        }
        self.moves
            .pop_front()
            .context("it sent an empty line, and a reply is one or more of U, D, L and R")
    }

    /// Must follow each game. It fails if the bot has sent a line too many.
    pub fn finish(&mut self, game: &Game, outcome: Outcome) -> Result<()> {
        self.moves.clear();
        // If a surplus line was taken for a reply, the last reply is still to come.
        let time = (2 * std::mem::take(&mut self.slowest)).clamp(SHORTEST_LISTEN, LONGEST_LISTEN);
        if let Event::Line(line) = self.process.read_line(self.limits(time))? {
            return Err(surplus(&line));
        }
        if self.handshake.endings {
            let cause = game.status().crash().map(|crash| crash.cause.name());
            self.send(game, Some(Ending { ended: outcome.name(), cause }))?;
            self.process.poll()?;
        }
        Ok(())
    }

    fn send(&mut self, game: &Game, ending: Option<Ending>) -> Result<()> {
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
            ending,
        };
        self.process.send(&serde_json::to_vec(&request)?);
        self.process.send(b"\n");
        Ok(())
    }

    /// Sends the game, and returns the line of reply.
    fn ask(&mut self, game: &Game) -> Result<String> {
        let mut time = self.times.move_time;
        if self.start_up.is_none() {
            time += self.times.start_time;
        } else {
            self.process.poll()?;
            if let Some(end) = self.process.unread().iter().position(|&byte| byte == b'\n') {
                return Err(surplus(&String::from_utf8_lossy(&self.process.unread()[..end])));
            }
        }
        self.send(game, None)?;
        let asked = Instant::now();
        let mut reply = self.read_line(time)?;
        if self.start_up.is_some() {
            self.slowest = self.slowest.max(asked.elapsed());
            return Ok(reply);
        }
        if reply.trim_ascii_start().starts_with('{') {
            let Ok(handshake) = serde_json::from_str(&reply) else {
                let sent = quoted(&reply);
                bail!(
                    r#"it sent {sent}, and the only JSON that a bot may send is {{"endings":true}}"#
                );
            };
            self.handshake = handshake;
            reply = self.read_line(time)?;
        }
        self.start_up = Some(asked.elapsed());
        Ok(reply)
    }

    fn read_line(&mut self, seconds: f64) -> Result<String> {
        let mut event = self.process.read_line(self.limits(Duration::from_secs_f64(seconds)))?;
        if let Event::Line(line) = event {
            return Ok(line);
        }
        let sent = quoted(&String::from_utf8_lossy(self.process.unread()));
        let so_far = if self.process.unread().is_empty() {
            String::new()
        } else {
            format!(", having sent {sent} with no newline")
        };
        if let Event::Closed = event
            && let exited @ Event::Exited(_) = self.process.wait(self.limits(TIME_TO_END))?
        {
            event = exited;
        }
        let advice = match (self.start_up, self.process.has_unread_input()) {
            (Some(_), _) => "--move-time allows more",
            (None, Some(true)) => {
                "it has not read its input yet, so it is still starting, and --start-time allows more"
            }
            (None, Some(false)) => {
                "it has read its input; does it end its reply with a newline, and flush its output?"
            }
            (None, None) => {
                "if it is slow to start, --start-time allows more; if not, does it flush its output?"
            }
        };
        Err(match event {
            Event::Exited(status) => anyhow!("it ended ({status}) before it replied{so_far}"),
            Event::Closed => anyhow!("it closed its output before it replied{so_far}"),
            Event::LineTooLong => {
                anyhow!("it sent {sent}, and the limit on a line is {MOST_REPLY_MIB} MiB")
            }
            _ => anyhow!("it gave no reply in {} s{so_far}; {advice}", seconds as f32),
        })
    }

    fn limits(&self, time: Duration) -> Limits<'a> {
        let (line_bytes, stop) = (MOST_REPLY_MIB << 20, self.stop);
        Limits { time, allows_for_load: false, memory_mib: None, quota: None, line_bytes, stop }
    }
}

impl Drop for Bot<'_> {
    fn drop(&mut self) {
        self.process.close_input();
        let _ = self.process.wait(self.limits(TIME_TO_END));
    }
}

fn surplus(line: &str) -> Error {
    let line = if line.trim_ascii().is_empty() { "an empty one".into() } else { quoted(line) };
    anyhow!(
        "it broke the protocol with a surplus line ({line}), just now or a few turns before; \
         each request gets one line of reply, and anything else goes to standard error"
    )
}

fn shell(line: &str) -> Command {
    // With no shell between, the one process that Windows can end is the bot's own.
    let words = if cfg!(windows) {
        windows_words(line)
    } else {
        ["/bin/sh", "-c", line].map(String::from).into()
    };
    let mut command = Command::new(words.first().map_or("", String::as_str));
    command.args(words.iter().skip(1));
    command
}

/// A space ends a word, unless it is between quotes of either kind. A backslash is part of a path.
fn windows_words(line: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut open_quote = None;
    for character in line.chars() {
        let last = words.len() - 1;
        // An apostrophe inside a word, as in O'Neil, is no quote.
        let may_open = character == '"' || character == '\'' && words[last].is_empty();
        match open_quote {
            Some(quote) if quote == character => open_quote = None,
            None if may_open => open_quote = Some(character),
            None if character.is_whitespace() => words.push(String::new()),
            _ => words[last].push(character),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

fn read_moves(reply: &str) -> Result<VecDeque<Direction>> {
    let moves: Option<_> = reply.trim_ascii().chars().map(Direction::from_letter).collect();
    moves.with_context(|| {
        format!(
            "it sent {}, and a reply is one or more of U, D, L and R; \
             print anything else to standard error",
            quoted(reply)
        )
    })
}

fn quoted(text: &str) -> String {
    match text.trim_ascii_end() {
        "" => "nothing".into(),
        text => format!("`{}`", printable(&shortened(text, LONGEST_QUOTE))),
    }
}

#[cfg(test)]
mod tests {
    use super::windows_words;

    #[test]
    fn on_windows_a_quoted_path_is_one_word() {
        let words = windows_words(r#""C:\Program Files\py.exe"  'my bot.py' C:\O'Neil\a.txt"#);
        assert_eq!(words, [r"C:\Program Files\py.exe", "my bot.py", r"C:\O'Neil\a.txt"]);
    }
}
