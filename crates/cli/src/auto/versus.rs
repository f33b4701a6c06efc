//! A player against the first one, game by game on the same seeds.

use std::cmp::Reverse;
use std::fmt;

use serde::Serialize;
use snake_core::{count, printable};

use super::games::Played;

const SEEDS_SHOWN: usize = 3;

/// Each difference is this player's figure minus the first player's.
#[derive(Serialize)]
pub(super) struct Versus<'a> {
    /// The first player.
    agent: &'a str,
    games: usize,
    score: Difference,
    moves: Difference,
    /// Where they differ most: in score, and then in moves.
    seeds: Vec<GameDifference>,
}

/// A mean, and its 95% interval if there are two games or more.
#[derive(Serialize)]
struct Difference {
    mean: f64,
    low: Option<f64>,
    high: Option<f64>,
}

#[derive(Serialize)]
struct GameDifference {
    seed: Option<u32>,
    score: i64,
    moves: i64,
}

impl<'a> Versus<'a> {
    pub(super) fn new(first_name: &'a str, first: &[Played], later: &[Played]) -> Self {
        let mut games = Vec::new();
        for (theirs, own) in first.iter().zip(later) {
            let score = i64::from(own.score) - i64::from(theirs.score);
            let moves = own.moves as i64 - theirs.moves as i64;
            games.push(GameDifference { seed: own.seed, score, moves });
        }
        let score = Difference::of(games.iter().map(|game| game.score as f64).collect());
        let moves = Difference::of(games.iter().map(|game| game.moves as f64).collect());
        let total = games.len();
        games.retain(|game| game.seed.is_some() && (game.score != 0 || game.moves != 0));
        games.sort_by_key(|game| Reverse((game.score.abs(), game.moves.abs())));
        games.truncate(SEEDS_SHOWN);
        Self { agent: first_name, games: total, score, moves, seeds: games }
    }
}

impl Difference {
    fn of(differences: Vec<f64>) -> Self {
        let games = differences.len() as f64;
        let mean = differences.iter().sum::<f64>() / games;
        let squares: f64 = differences.iter().map(|difference| (difference - mean).powi(2)).sum();
        let margin =
            student_t(differences.len() - 1).map(|t| t * (squares / (games - 1.0) / games).sqrt());
        let [low, high] = [-1.0, 1.0].map(|side| margin.map(|margin| mean + side * margin));
        Self { mean, low, high }
    }
}

/// The 97.5th percentile of Student's t. Past the table, Fisher's expansion is right to 0.1%.
fn student_t(degrees_of_freedom: usize) -> Option<f64> {
    const FIRST: [f64; 5] = [12.706, 4.303, 3.182, 2.776, 2.571];
    let inverse = 1.0 / degrees_of_freedom as f64;
    let expansion = 1.960 + inverse * (2.372 + inverse * (2.823 + inverse * 2.556));
    Some(FIRST.get(degrees_of_freedom.checked_sub(1)?).copied().unwrap_or(expansion))
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:+.1}", self.mean)?;
        if let (Some(low), Some(high)) = (self.low, self.high) {
            write!(formatter, " ({low:+.1} to {high:+.1})")?;
        }
        Ok(())
    }
}

impl Versus<'_> {
    pub(super) fn heading(&self) -> String {
        let interval = if self.score.low.is_some() { ", with 95% intervals" } else { "" };
        format!("Mean differences from {}{interval}:", printable(self.agent))
    }

    pub(super) fn lines(&self, name: &str) -> String {
        let mut lines = format!("{}: score {}, moves {}", printable(name), self.score, self.moves);
        let mut seeds = Vec::new();
        for GameDifference { seed, score, moves } in &self.seeds {
            let (difference, noun) = if *score == 0 { (moves, "move") } else { (score, "point") };
            let sign = if *difference < 0 { '-' } else { '+' };
            seeds.extend(seed.map(|seed| {
                format!("{seed} ({sign}{})", count(difference.unsigned_abs() as usize, noun))
            }));
        }
        if self.games > 1 && !seeds.is_empty() {
            lines += &format!("\n  most on seed {}", seeds.join(", "));
        }
        lines
    }
}
