//! How a solution's time grows with the size of its case. Sizes here pass LeetCode's limits, so a
//! solution that fails at one is simply not timed any further.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use snake_core::snake::Direction::{Down, Left, Right};
use snake_core::snake::{Board, Cell, Direction, Record};
use snake_core::{Problem, named_choices};
use snake_process::AddressSpace;

use super::Executor;
use crate::build::{Purpose, build};
use crate::case::Case;
use crate::error::JudgeError;
use crate::find::Solution;
use crate::runner::Runner;

/// For one run.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// A time this long is well above noise, and a quadratic curve soon reaches it.
const TELLING_SECONDS: f64 = 0.15;
const LEAST_TELLING_SECONDS: f64 = 0.003;
/// No curve goes on past a time this long.
const LONGEST_SECONDS: f64 = 1.5;
/// A time is the least of several runs, since other work can only add to it.
const FEWEST_RUNS: usize = 3;
const MOST_RUNS: usize = 40;
const MOST_ROUNDS: usize = 3;
const SECONDS_OF_RUNS: f64 = 0.1;

named_choices! {
    /// What a time is proportional to.
    #[derive(Serialize, Deserialize)]
    pub enum Order {
        Constant = "constant",
        Linear = "linear",
        /// The square of the array's length, or its length times a jump's.
        Quadratic = "quadratic",
        Area = "area",
        /// The times fit none of those.
        Unclear = "unclear",
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Growth {
    /// `time` for Jump; `move` or `start` for Snake.
    pub cost: &'static str,
    pub order: Order,
    pub optimal: Order,
    /// What the size of a [`Timing`] counts.
    pub size: &'static str,
    /// By shape, the smallest size first.
    pub timings: Vec<Timing>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Timing {
    /// What the case was like.
    pub shape: &'static str,
    pub size: u64,
    pub seconds: f64,
}

impl Growth {
    /// Each cost of `problem`, before it has been measured.
    pub fn unmeasured(problem: Problem) -> Vec<Self> {
        let costs: &[_] = match problem {
            Problem::Jump => &[("time", Order::Linear, "cells")],
            Problem::Snake => {
                &[("move", Order::Constant, "length"), ("start", Order::Constant, "area")]
            }
        };
        let order = Order::Unclear;
        let unclear =
            |&(cost, optimal, size)| Growth { cost, order, optimal, size, timings: Vec::new() };
        costs.iter().map(unclear).collect()
    }
}

impl Runner<'_> {
    /// Times a solution that is right at growing sizes. The cost that matters most comes first.
    pub fn time(&self, solution: &Solution) -> Result<Vec<Growth>, JudgeError> {
        let source = &solution.source;
        let mut growth = Growth::unmeasured(source.problem);
        let Ok(started) = build(source, self, Purpose::Timing)?.started else {
            return Ok(growth);
        };
        let mut executor = Executor::new(started);
        let mut earlier = Vec::new();
        let mut is_settled = false;
        while !is_settled && earlier.len() < MOST_ROUNDS {
            executor.restart();
            growth = Growth::unmeasured(source.problem);
            match source.problem {
                Problem::Jump => executor.time_jump(&mut growth[0])?,
                Problem::Snake => executor.time_move(&mut growth[0])?,
            }
            // Anything but the best stands only if a fresh process shows it again.
            let Growth { order, optimal, .. } = growth[0];
            is_settled = order == optimal || order != Order::Unclear && earlier.contains(&order);
            earlier.push(order);
        }
        if !is_settled {
            growth[0].order = Order::Unclear;
        }
        if let Some(start) = growth.get_mut(1) {
            executor.time_start(start)?;
        }
        Ok(growth)
    }
}

/// A family of arrays on which some usual solution does its worst.
struct Shape {
    name: &'static str,
    most_cells: u32,
    length: fn(index: u32, cells: u32) -> u32,
}

const SHAPES: [Shape; 3] = [
    Shape {
        name: "long jumps that all fall short",
        most_cells: 320_000,
        length: |index, cells| (cells - index).saturating_sub(2).max(1),
    },
    Shape {
        name: "jumps of a tenth of the way",
        most_cells: 320_000,
        length: |_, cells| cells / 10,
    },
    // A recursive solution goes as deep as this is long.
    Shape { name: "jumps of 1", most_cells: 80_000, length: |_, _| 1 },
];

impl Executor<'_> {
    /// `None` if the solution fails.
    fn seconds(&mut self, case: &Case) -> Result<Option<f64>, JudgeError> {
        let mut least = f64::MAX;
        let mut total = 0.0;
        for runs in 1..=MOST_RUNS {
            let Some(time) = self.processor_time_on(case, TIME_LIMIT)? else {
                return Ok(None);
            };
            least = least.min(time.as_secs_f64());
            total += time.as_secs_f64();
            if runs >= FEWEST_RUNS && total > SECONDS_OF_RUNS {
                break;
            }
        }
        Ok(Some(least))
    }

    fn time_jump(&mut self, growth: &mut Growth) -> Result<(), JudgeError> {
        let mut is_linear = true;
        for shape in &SHAPES {
            let points = self.jump_curve(shape)?;
            // It can be timed no further, so what has been seen must do.
            let order = jump_order(&points, LEAST_TELLING_SECONDS);
            // The first shape has jumps that are longer than LeetCode's.
            let is_refused = shape.name == SHAPES[0].name && points.len() < 3;
            growth.timings.extend(points);
            if order == Order::Quadratic {
                growth.order = order;
                return Ok(());
            }
            is_linear &= order == Order::Linear || is_refused;
        }
        if is_linear {
            growth.order = Order::Linear;
        }
        Ok(())
    }

    fn jump_curve(&mut self, shape: &Shape) -> Result<Vec<Timing>, JudgeError> {
        let mut points = Vec::new();
        // Doubling from here meets LeetCode's largest size.
        let mut cells = 625;
        while cells <= shape.most_cells {
            let nums = (0..cells).map(|index| (shape.length)(index, cells)).collect();
            let Some(seconds) = self.seconds(&Case::Jump(nums))? else { break };
            points.push(Timing { shape: shape.name, size: cells.into(), seconds });
            let is_told = jump_order(&points, TELLING_SECONDS) == Order::Quadratic;
            if is_told || seconds > LONGEST_SECONDS && points.len() > 3 {
                break;
            }
            cells *= 2;
        }
        Ok(points)
    }

    /// The time of a move is that of a game that grows and then goes on, less that of one that
    /// only grows. So what eating costs plays no part.
    fn time_move(&mut self, growth: &mut Growth) -> Result<(), JudgeError> {
        const MOST_MOVES: usize = 400_000;
        const SECONDS_OF_MOVES: f64 = 0.04;
        let mut moves = 3125;
        let Some(starting) = self.seconds(&winding(16, 0))? else { return Ok(()) };
        while moves < MOST_MOVES {
            match self.seconds(&winding(16, 2 * moves))? {
                Some(seconds) if seconds < 3.0 * starting + SECONDS_OF_MOVES => moves *= 2,
                _ => break,
            }
        }
        let mut points = Vec::new();
        for length in [16, 64, 256, 1024, 4096, 16_384, 65_536] {
            // Too few moves would be lost in the time that growing takes.
            let moves = moves.max(length);
            let Some(growing) = self.seconds(&winding(length, 0))? else { break };
            let Some(all) = self.seconds(&winding(length, moves))? else { break };
            if all - growing < growing / 4.0 {
                break;
            }
            let seconds = (all - growing) / moves as f64;
            points.push(Timing { shape: "one move", size: length as u64, seconds });
            if move_order(&points) == Order::Linear || all > LONGEST_SECONDS {
                break;
            }
        }
        growth.order = move_order(&points);
        growth.timings = points;
        Ok(())
    }

    fn time_start(&mut self, growth: &mut Growth) -> Result<(), JudgeError> {
        let shape = "a new game and one move";
        let mut points = Vec::new();
        for side in [25, 100, 400, 1600, 6400] {
            let Some(seconds) = self.seconds(&one_move(side))? else { break };
            points.push(Timing { shape, size: u64::from(side * side), seconds });
            if start_order(&points) == Order::Area {
                break;
            }
        }
        growth.order = start_order(&points);
        if growth.order != Order::Area && self.asks_for_the_area()? {
            growth.order = Order::Area;
        }
        growth.timings = points;
        Ok(())
    }

    /// A grid of zeros takes no time until it is touched, but shows in the memory asked for.
    fn asks_for_the_area(&mut self) -> Result<bool, JudgeError> {
        const SIDE: u32 = 10_000;
        /// A little under one bit a cell.
        const GRID_KIB: u64 = 10_000;
        let address_space = |executor: &Self| executor.process.as_ref()?.address_space();
        // A runtime may take memory for its own reasons, but not at this very moment every time.
        for _ in 0..3 {
            self.restart();
            if self.seconds(&one_move(9))?.is_none() {
                return Ok(false);
            }
            let before = address_space(self);
            let is_answered = self.ask(&one_move(SIDE), TIME_LIMIT)?.is_ok();
            let has_grown = |(before, after): (AddressSpace, AddressSpace)| {
                after.peak_kib >= before.peak_kib + GRID_KIB
                    || after.data_kib >= before.data_kib + GRID_KIB
            };
            if !is_answered || !before.zip(address_space(self)).is_some_and(has_grown) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The last time over the one `steps` before it.
fn rise(points: &[Timing], steps: usize) -> Option<f64> {
    let earlier = points.get(points.len().checked_sub(steps + 1)?)?;
    Some(points.last()?.seconds / earlier.seconds)
}

/// The last time over the least.
fn whole_rise(points: &[Timing]) -> Option<f64> {
    let least = points.iter().map(|point| point.seconds).min_by(f64::total_cmp)?;
    Some(points.last()?.seconds / least)
}

/// Four times the cells take 4 times as long if linear, and 16 times if quadratic.
fn jump_order(points: &[Timing], telling_seconds: f64) -> Order {
    let (Some(doubled), Some(quadrupled), Some(last)) =
        (rise(points, 1), rise(points, 2), points.last())
    else {
        return Order::Unclear;
    };
    let a_cell = |point: &Timing| point.seconds / point.size as f64;
    let least_a_cell = points.iter().map(a_cell).fold(f64::MAX, f64::min);
    // A cache running out, or a share of the core, can steepen a doubling or two but not the whole.
    let is_steep = quadrupled >= 9.5 && doubled >= 2.6 && quadrupled / doubled >= 2.6;
    let is_gentle = quadrupled <= 6.0 || rise(points, 4).is_some_and(|rise| rise <= 44.0);
    if is_steep && a_cell(last) >= 6.0 * least_a_cell && last.seconds > telling_seconds {
        Order::Quadratic
    } else if is_gentle && last.size >= 10_000 {
        Order::Linear
    } else {
        Order::Unclear
    }
}

/// Each length is four times the last. Caches and trees add a little to a constant move.
fn move_order(points: &[Timing]) -> Order {
    let (Some(last_step), Some(whole)) = (rise(points, 1), whole_rise(points)) else {
        return Order::Unclear;
    };
    let is_long = points.last().is_some_and(|last| last.size >= 4096);
    if last_step >= 2.5 && whole >= 6.0 {
        Order::Linear
    } else if is_long && whole <= 3.5 && last_step <= 2.0 {
        Order::Constant
    } else {
        Order::Unclear
    }
}

/// Each area is sixteen times the last, so a cost that follows the sides rises by only four.
fn start_order(points: &[Timing]) -> Order {
    const ABOVE_NOISE: f64 = 0.002;
    let (Some(last_step), Some(last)) = (rise(points, 1), points.last()) else {
        return Order::Unclear;
    };
    if last_step >= 8.0 && last.seconds > ABOVE_NOISE {
        Order::Area
    } else if last.size > 10_000_000 && whole_rise(points).is_some_and(|rise| rise <= 5.0) {
        Order::Constant
    } else {
        Order::Unclear
    }
}

/// A snake that eats at every move until it is `length` long, and then makes `more_moves`. It winds
/// down a narrow board, on which the usual hashes of a cell don't collide.
fn winding(length: usize, more_moves: usize) -> Case {
    const WIDTH: usize = 30;
    const HEIGHT: u32 = 16_000;
    let mut food = Vec::new();
    let mut moves: Vec<Direction> = Vec::new();
    for step in 1..length + more_moves {
        let (row, along) = (step / WIDTH, step % WIDTH);
        let (way, column) = if row % 2 == 0 { (Right, along) } else { (Left, WIDTH - 1 - along) };
        moves.push(if along == 0 { Down } else { way });
        if step < length {
            food.push(Cell::new(row as u16, column as u16));
        }
    }
    Case::Snake(Record::new(board(WIDTH as u32, HEIGHT), food, moves))
}

fn one_move(side: u32) -> Case {
    Case::Snake(Record::new(board(side, side), vec![Cell::new(1, 1)], vec![Right]))
}

fn board(width: u32, height: u32) -> Board {
    Board::new(width, height).expect("the sizes are fixed, and all are in range")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn curve(first: u64, factor: u64, count: u32, seconds: impl Fn(f64) -> f64) -> Vec<Timing> {
        let sizes = (0..count).map(|step| first * factor.pow(step));
        sizes.map(|size| Timing { shape: "", size, seconds: seconds(size as f64) }).collect()
    }

    #[test]
    fn curves_get_their_names_and_those_in_between_get_none() {
        let jump = |count, seconds: fn(f64) -> f64| {
            jump_order(&curve(625, 2, count, seconds), TELLING_SECONDS)
        };
        assert_eq!(jump(9, |n| 1000.0 + n), Order::Linear);
        assert_eq!(jump(9, |n| n * n.ln()), Order::Linear);
        assert_eq!(jump(6, |n| 1000.0 * n + n * n), Order::Quadratic);
        assert_eq!(jump(9, |n| n.powf(1.5)), Order::Unclear);
        let shared_core = |n| n * if n > 100_000.0 { n / 90_000.0 } else { 1.0 };
        assert_ne!(jump(10, shared_core), Order::Quadratic);
        assert_eq!(jump(3, |n| n), Order::Unclear, "it was not timed far enough");
        assert_eq!(jump(9, |n| if n > 100_000.0 { 5.0 * n } else { n }), Order::Unclear);

        let step = |seconds: fn(f64) -> f64| move_order(&curve(16, 4, 7, seconds));
        assert_eq!(step(|length| 5.0 + length.ln()), Order::Constant);
        assert_eq!(step(|length| 1000.0 + length), Order::Linear);
        assert_eq!(step(f64::sqrt), Order::Unclear);

        let start = |seconds: fn(f64) -> f64| start_order(&curve(625, 16, 5, seconds));
        assert_eq!(start(|_| 1e-5), Order::Constant);
        assert_eq!(start(|area| 1e-5 + area * 1e-9), Order::Area);
        assert_eq!(start(|area| area.sqrt() * 1e-6), Order::Unclear);
    }

    #[test]
    fn the_winding_snake_eats_all_its_food_and_survives() {
        let Case::Snake(record) = winding(65_536, 400_000) else { unreachable!() };
        assert_eq!(record.finish().returned(), 65_535);
    }
}
