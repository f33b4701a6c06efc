//! One player's games, shared out among the jobs.

use std::cmp::Reverse;
use std::ops::ControlFlow::{Break, Continue};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use snake_bot::{Bot, Times};
use snake_core::auto::{Autopilot, Autoplay, Outcome, Referee};
use snake_core::grouped;
use snake_core::snake::{Cause, Direction, Game, Record};
use snake_judge::JudgeError;

use crate::interrupt::is_interruption;
use crate::jobs::run_in_order;

/// A bot's run ends after this many forfeits in a row.
pub(super) const MOST_FORFEITS: usize = 10;
/// A built-in agent makes this many moves between two looks for Ctrl-C.
const MOVES_AT_ONCE: usize = 1000;

pub(super) enum Player {
    BuiltIn(Autopilot),
    Bot { command: String, times: Times },
}

impl Player {
    pub(super) fn name(&self) -> &str {
        match self {
            Self::BuiltIn(autopilot) => autopilot.kind().name(),
            Self::Bot { command, .. } => command,
        }
    }
}

/// How one game went.
pub(super) struct Played {
    /// Counted from 0.
    pub(super) number: u32,
    pub(super) seed: Option<u32>,
    /// An error is why a bot forfeited.
    pub(super) outcome: Result<Outcome, String>,
    pub(super) cause: Option<Cause>,
    pub(super) score: u32,
    pub(super) moves: u64,
    /// Those that this player made, and the time that they took.
    pub(super) moves_made: u64,
    pub(super) time: Duration,
    /// Only for a game that is to be saved.
    pub(super) record: Option<Box<Record>>,
}

impl Played {
    /// The worst game has the least: the first forfeit, the lowest score, or the slowest win.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let winning_moves = (self.outcome == Ok(Outcome::Won)).then_some(Reverse(self.moves));
        (self.outcome.is_ok().then_some(self.score), winning_moves, self.number)
    }

    pub(super) fn seed_name(&self) -> String {
        self.seed.map_or("listed food".into(), |seed| format!("seed {seed}"))
    }
}

pub(super) struct Series<'a> {
    /// The board and the food of the first game, and any moves that were made before the player's.
    pub(super) setup: &'a Record,
    pub(super) games: u32,
    pub(super) jobs: usize,
    /// Whether the first game and the worst keep their records.
    pub(super) keeps_records: bool,
    pub(super) progress: &'a ProgressBar,
    pub(super) stop: &'a AtomicBool,
}

impl<'a> Series<'a> {
    /// In seed order. There are fewer than were asked for after Ctrl-C, or too many forfeits.
    pub(super) fn play(&self, player: &Player) -> Result<Vec<Played>> {
        let play = |bot: &mut _, number| {
            let played = self.game(player, bot, number as u32)?;
            ensure!(!self.stop.load(Ordering::Relaxed), JudgeError::Interrupted);
            self.progress.inc(1);
            Ok(played)
        };
        let mut games: Vec<Played> = Vec::new();
        let mut worst = 0;
        let ended = run_in_order(self.games as usize, self.jobs, self.stop, play, |played| {
            let mut better = games.len();
            games.push(played);
            if games[better].rank() < games[worst].rank() {
                std::mem::swap(&mut better, &mut worst);
            }
            if better > 0 {
                games[better].record = None;
            }
            let forfeits = games.iter().rev().take_while(|game| game.outcome.is_err()).count();
            Ok(if forfeits < MOST_FORFEITS { Continue(()) } else { Break(()) })
        });
        match ended {
            Err(error) if !is_interruption(&error) => Err(error),
            _ => Ok(games),
        }
    }

    /// `bot` is the job's own running copy, if it has one.
    fn game(&self, player: &Player, bot: &mut Option<Bot<'a>>, number: u32) -> Result<Played> {
        let start = self.setup.branch(number);
        let mut moves = self.setup.moves.clone();
        let mut started = Instant::now();
        let (game, outcome, time) = match player {
            Player::BuiltIn(autopilot) => {
                let mut play = Autoplay::new(start, autopilot.agent());
                while play.outcome().is_none() && !self.stop.load(Ordering::Relaxed) {
                    play.play(MOVES_AT_ONCE, &mut moves);
                    self.check_length(&mut moves)?;
                }
                (play.game().clone(), play.outcome().ok_or_else(String::new), started.elapsed())
            }
            Player::Bot { command, times } => {
                let mut running = match bot.take() {
                    Some(running) => running,
                    None => Bot::start(command, *times, Stdio::inherit(), self.stop)?,
                };
                let was_started = running.start_up().is_some();
                let mut referee = Referee::new(start);
                let played = self.play_bot(&mut running, &mut referee, &mut moves)?;
                started += running.start_up().filter(|_| !was_started).unwrap_or_default();
                let time = started.elapsed();
                let game: Game = referee.game().clone();
                let outcome =
                    played.and_then(|outcome| running.finish(&game, outcome).map(|()| outcome));
                let is_first = number == 0 && !self.stop.load(Ordering::Relaxed);
                match outcome {
                    Err(error) if is_first && running.start_up().is_none() => {
                        return Err(error.context(format!("the bot `{command}` did not start")));
                    }
                    Err(_) => {}
                    Ok(_) => *bot = Some(running),
                }
                (game, outcome.map_err(|error| format!("{error:#}")), time)
            }
        };
        let record = game.record(moves);
        Ok(Played {
            number,
            seed: record.seed,
            outcome,
            cause: game.status().crash().map(|crash| crash.cause),
            score: game.score(),
            moves: game.turn(),
            time,
            moves_made: game.turn() - self.setup.moves.len() as u64,
            record: self.keeps_records.then(|| Box::new(record)),
        })
    }

    /// The inner error is the bot's.
    fn play_bot(
        &self,
        bot: &mut Bot,
        referee: &mut Referee,
        moves: &mut Vec<Direction>,
    ) -> Result<Result<Outcome>> {
        loop {
            if let Some(outcome) = referee.outcome() {
                return Ok(Ok(outcome));
            }
            match bot.choose(referee.game()) {
                Ok(direction) => {
                    referee.make_move(direction);
                    moves.push(direction);
                    self.check_length(moves)?;
                }
                Err(error) => return Ok(Err(error)),
            }
        }
    }

    /// Moves that will not be saved are dropped.
    fn check_length(&self, moves: &mut Vec<Direction>) -> Result<()> {
        if !self.keeps_records {
            moves.clear();
        }
        let fits = moves.len() <= Record::MAX_MOVES;
        ensure!(fits, "too many moves to save: the limit is {}", grouped(Record::MAX_MOVES as u64));
        Ok(())
    }
}
