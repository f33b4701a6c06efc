//! A bot's game, played on its own thread so that a slow bot holds up no key.

use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};

use anyhow::Result;
use snake_bot::{Bot, Times};
use snake_core::auto::{Outcome, Referee};
use snake_core::snake::{Direction, Game};

/// The bot plays no further than this ahead of the screen.
const MOST_AHEAD: usize = 1000;

/// What a bot did when it was shown one position.
pub(crate) struct Turn {
    pub(crate) answer: Answer,
    pub(crate) errors: String,
}

pub(crate) enum Answer {
    Move(Direction),
    Ended(Outcome),
    Failed(String),
}

/// Dropping it ends the bot.
pub(crate) struct BotGame {
    turns: Option<Receiver<Turn>>,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl BotGame {
    pub(crate) fn start(command: String, times: Times, game: Game) -> Self {
        let (sender, turns) = mpsc::sync_channel(MOST_AHEAD);
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = stop.clone();
        let thread =
            thread::spawn(move || match Bot::start(&command, times, Stdio::piped(), &stopped) {
                Ok(bot) => play(bot, Referee::new(game), &sender),
                Err(error) => {
                    let answer = Answer::Failed(format!("{error:#}"));
                    let _ = sender.send(Turn { answer, errors: String::new() });
                }
            });
        Self { turns: Some(turns), stop, thread: Some(thread) }
    }

    /// `None` while the bot is thinking, and after its last turn.
    pub(crate) fn next_turn(&self) -> Option<Turn> {
        self.turns.as_ref()?.try_recv().ok()
    }
}

impl Drop for BotGame {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.turns = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn play(mut bot: Bot, mut referee: Referee, turns: &SyncSender<Turn>) {
    loop {
        let answer = answer(&mut bot, &mut referee)
            .unwrap_or_else(|error| Answer::Failed(format!("{error:#}")));
        let is_last = !matches!(answer, Answer::Move(_));
        if turns.send(Turn { answer, errors: bot.take_errors() }).is_err() || is_last {
            return;
        }
    }
}

fn answer(bot: &mut Bot, referee: &mut Referee) -> Result<Answer> {
    if let Some(outcome) = referee.outcome() {
        bot.finish(referee.game(), outcome)?;
        return Ok(Answer::Ended(outcome));
    }
    let direction = bot.choose(referee.game())?;
    referee.make_move(direction);
    Ok(Answer::Move(direction))
}
