//! One player's games, shared out among the jobs.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use indicatif::ProgressBar;
use snake_bot::{Bot, Times};
use snake_core::auto::{Autopilot, Autoplay, Outcome, Referee};
use snake_core::grouped;
use snake_core::snake::{Cause, Direction, Game, Record};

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

/// What the jobs share.
#[derive(Default)]
struct Finished {
    games: BTreeMap<u32, Played>,
    worst: u32,
}

impl Finished {
    /// Returns whether it ends a run of forfeits that is too long.
    fn add(&mut self, played: Played) -> bool {
        let number = played.number;
        let is_worse = self.games.get(&self.worst).is_none_or(|worst| played.rank() < worst.rank());
        self.games.insert(number, played);
        let better = if is_worse { std::mem::replace(&mut self.worst, number) } else { number };
        if let Some(game) =
            self.games.get_mut(&better).filter(|_| better != 0 && better != self.worst)
        {
            game.record = None;
        }
        let is_forfeit =
            |number: &u32| self.games.get(number).is_some_and(|game| game.outcome.is_err());
        let before = (0..number).rev().take_while(is_forfeit).count();
        is_forfeit(&number) && before + (number..).take_while(is_forfeit).count() >= MOST_FORFEITS
    }
}

impl<'a> Series<'a> {
    /// In seed order. There are fewer than were asked for after Ctrl-C, or too many forfeits.
    pub(super) fn play(&self, player: &Player) -> Result<Vec<Played>> {
        let next = AtomicU32::new(0);
        let finished = Mutex::new(Finished::default());
        let job = || -> Result<()> {
            let mut bot = None;
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                if number >= self.games {
                    return Ok(());
                }
                let end_the_run = || next.store(self.games, Ordering::Relaxed);
                let played = self.game(player, &mut bot, number).inspect_err(|_| end_the_run())?;
                if self.stop.load(Ordering::Relaxed) {
                    return Ok(());
                }
                self.progress.inc(1);
                if finished.lock().unwrap_or_else(PoisonError::into_inner).add(played) {
                    end_the_run();
                }
            }
        };
        thread::scope(|scope| {
            let jobs: Vec<_> =
                (0..self.jobs.min(self.games as usize)).map(|_| scope.spawn(job)).collect();
            jobs.into_iter().try_for_each(|job| job.join().map_err(|_| anyhow!("a job failed"))?)
        })?;
        let finished = finished.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut games = Vec::from_iter(finished.games.into_values());
        // Which later games had finished depends on the jobs.
        let is_too_many = |run: &[Played]| run.iter().all(|game| game.outcome.is_err());
        if let Some(first) = games.windows(MOST_FORFEITS).position(is_too_many) {
            games.truncate(first + MOST_FORFEITS);
        }
        Ok(games)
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
