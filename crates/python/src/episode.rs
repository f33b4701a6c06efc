//! One game as a learner sees it. Its grid is kept up to date a few cells at a time.

use std::sync::Arc;

use pyo3::prelude::*;
use snake_core::auto::{BuiltIn, Outcome, Referee, View};
use snake_core::snake::{Cause, Direction, Game, Record};
use snake_core::{Random, grouped};

use crate::arguments::invalid;
use crate::history::{Entry, History};
use crate::observe::{BODY, EMPTY, FOOD, HEAD, index};
use crate::rules::Rules;

/// From one episode's seed to the next. It is odd, so no seed comes twice until all have, and
/// large, so that games seeded side by side stay apart.
const SEED_STEP: u32 = 0x9e37_79b9;

/// Python's `ENDINGS` has their names, in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    None,
    Won,
    Edge,
    Wall,
    Body,
    Stalled,
    TimeLimit,
}

impl Ending {
    pub(crate) fn terminates(self) -> bool {
        matches!(self, Self::Won | Self::Edge | Self::Wall | Self::Body)
    }

    pub(crate) fn truncates(self) -> bool {
        matches!(self, Self::Stalled | Self::TimeLimit)
    }
}

#[derive(Clone, Copy, IntoPyObject)]
pub(crate) struct Advice {
    pub(crate) action: u8,
    pub(crate) is_sure: bool,
}

/// All that a pickle needs of an episode.
#[derive(FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Saved {
    seed: u32,
    /// The learner's own entries.
    moves: Vec<u8>,
    is_advised: bool,
}

#[derive(Clone)]
pub(crate) struct Episode {
    referee: Referee,
    seed: u32,
    history: History,
    /// The learner's moves, and the sum of their rewards.
    pub(crate) steps: u64,
    pub(crate) total_reward: f64,
    pub(crate) ending: Ending,
    /// Copies share it until one of them asks it.
    expert: Option<Arc<Box<dyn BuiltIn>>>,
    /// For the position as it stands. An agent may be asked only once a turn.
    advice: Option<Advice>,
}

impl Episode {
    /// Its grid is drawn by [`restart`](Self::restart).
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            referee: Referee::new(Game::with_seed(rules.board.clone(), 0)),
            seed: 0,
            history: History::default(),
            steps: 0,
            total_reward: 0.0,
            ending: Ending::None,
            expert: None,
            advice: None,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.referee.game()
    }

    /// A seed of `None` follows on from the last.
    pub(crate) fn restart(&mut self, seed: Option<u32>, rules: &Rules, grid: &mut [u8]) {
        self.seed = seed.unwrap_or(self.seed.wrapping_add(SEED_STEP));
        self.referee.restart(self.seed);
        self.history.clear();
        self.steps = 0;
        self.total_reward = 0.0;
        self.ending = Ending::None;
        self.expert = None;
        self.advice = None;
        if rules.opening_moves > 0 {
            self.open(rules.opening_moves);
        }
        grid.copy_from_slice(&rules.bare);
        self.draw_head_and_food(grid);
    }

    /// Random moves that neither crash nor eat. They turn back only where they must.
    fn open(&mut self, moves: u32) {
        let mut random = Random::new(!self.seed);
        for _ in 0..moves {
            let game = self.game();
            let is_open = |way: &Direction| {
                game.is_safe(*way) && game.board().neighbour(game.head(), *way) != game.food()
            };
            let back = game.heading().map(Direction::opposite);
            let mut onward =
                Direction::ALL.into_iter().filter(|way| is_open(way) && Some(*way) != back);
            let choice = random.below(onward.clone().count() as u32);
            let Some(direction) = onward.nth(choice as usize).or(back.filter(is_open)) else {
                break;
            };
            self.referee.make_move(direction);
            self.history.push(Entry::new(direction, false));
        }
        self.referee.restart_count();
    }

    /// Returns the reward. Once the episode has ended, it changes nothing.
    #[inline]
    pub(crate) fn step(&mut self, direction: Direction, rules: &Rules, grid: &mut [u8]) -> f64 {
        if self.ending != Ending::None {
            return 0.0;
        }
        self.history.push(Entry::new(direction, self.advice.take().is_some()));
        let neck = self.game().head();
        let tail = self.game().tail();
        let ate = self.referee.make_move(direction);
        self.steps += 1;
        let mut reward = rules.rewards.step;
        if let Some(crash) = self.game().status().crash() {
            reward += rules.rewards.crash;
            self.ending = match crash.cause {
                Cause::Edge => Ending::Edge,
                Cause::Wall => Ending::Wall,
                _ => Ending::Body,
            };
        } else {
            grid[index(&rules.board, neck)] = BODY + direction as u8;
            if ate {
                reward += rules.rewards.food;
            } else {
                grid[index(&rules.board, tail)] = EMPTY;
            }
            self.draw_head_and_food(grid);
            match self.referee.outcome() {
                Some(Outcome::Won) => {
                    reward += rules.rewards.win;
                    self.ending = Ending::Won;
                }
                Some(_) => self.ending = Ending::Stalled,
                None if self.steps >= rules.most_steps => self.ending = Ending::TimeLimit,
                None => {}
            }
        }
        self.total_reward += reward;
        reward
    }

    fn draw_head_and_food(&self, grid: &mut [u8]) {
        let game = self.game();
        grid[index(game.board(), game.head())] = HEAD;
        if let Some(food) = game.food() {
            grid[index(game.board(), food)] = FOOD;
        }
    }

    /// The last step that a time limit allows is truncated even if it also terminates.
    pub(crate) fn is_truncated(&self, rules: &Rules) -> bool {
        self.ending.truncates() || self.steps >= rules.most_steps
    }

    pub(crate) fn mask(&self) -> [i8; 4] {
        self.game().safe_moves().map(i8::from)
    }

    /// The game must not be over.
    pub(crate) fn advice(&mut self, rules: &Rules) -> PyResult<Advice> {
        if let Some(advice) = self.advice {
            return Ok(advice);
        }
        let autopilot = rules.autopilot()?;
        let expert = Arc::make_mut(self.expert.get_or_insert_with(|| Arc::new(autopilot.agent())));
        let action = expert.choose(View::new(self.referee.game())) as u8;
        // The route is what follows this move.
        let is_in_time = (expert.route().len() as u64) < self.referee.moves_left();
        Ok(*self.advice.insert(Advice { action, is_sure: expert.is_sure() && is_in_time }))
    }

    pub(crate) fn record(&self) -> PyResult<Record> {
        if self.game().turn() > Record::MAX_MOVES as u64 {
            let most = grouped(Record::MAX_MOVES as u64);
            return Err(invalid(format!("too many moves for a record: the limit is {most}")));
        }
        Ok(self.game().record(self.history.entries().map(Entry::direction).collect()))
    }

    pub(crate) fn save(&self) -> PyResult<Saved> {
        let opening = self.record()?.moves.len() - self.steps as usize;
        let moves = self.history.entries().skip(opening).map(|entry| entry.0).collect();
        Ok(Saved { seed: self.seed, moves, is_advised: self.advice.is_some() })
    }

    /// The expert is asked wherever it was before, so that it comes to have the same plan.
    pub(crate) fn restore(
        &mut self,
        saved: &Saved,
        rules: &Rules,
        grid: &mut [u8],
    ) -> PyResult<()> {
        self.restart(Some(saved.seed), rules, grid);
        for entry in saved.moves.iter().copied().map(Entry) {
            if entry.was_asked() {
                self.advice(rules)?;
            }
            self.step(entry.direction(), rules, grid);
        }
        if saved.is_advised {
            self.advice(rules)?;
        }
        Ok(())
    }
}
