//! Random cases of every size within LeetCode's limits. They share no code with the judge's own.

use snake_core::Random;
use snake_core::jump::min_jumps;
use snake_core::snake::{Board, Cell, Direction, Record, Tile};
use snake_judge::{Case, Problem};

const CASES: usize = 3000;

pub(crate) fn cases(problem: Problem) -> Vec<Case> {
    let random = &mut Random::new(353);
    let mut cases = Vec::new();
    while cases.len() < CASES {
        cases.extend(match problem {
            Problem::Jump => array(random).map(Case::Jump),
            Problem::Snake => game(random).map(Case::Snake),
        });
    }
    cases
}

/// From 1 to `most`, with each order of magnitude as likely as the next, and `most` itself often.
fn size(most: u32, random: &mut Random) -> u32 {
    let fraction = f64::from(random.below(1000)) / 950.0;
    (f64::from(most).powf(fraction).round() as u32).min(most)
}

/// Runs of zeros, of one value and of random values.
fn array(random: &mut Random) -> Option<Vec<u32>> {
    let cells = size(10_000, random) as usize;
    let longest = size(1000, random);
    let mut nums = Vec::new();
    while nums.len() < cells {
        let kind = random.below(3);
        let value = size(longest, random);
        for _ in 0..size(cells as u32, random) {
            nums.push([0, value, random.below(value + 1)][kind as usize]);
        }
    }
    nums.truncate(cells);
    min_jumps(&nums).is_some().then_some(nums)
}

/// Straight runs, with food on the path and one more food anywhere.
fn game(random: &mut Random) -> Option<Record> {
    let (width, height) = (size(10_000, random), size(10_000, random));
    let board = Board::new(width, height).ok()?;
    let appetite = random.below(50) as usize;
    let mut moves = Vec::new();
    let mut food = Vec::new();
    let mut head = Cell::START;
    for _ in 0..size(30, random) {
        let way = Direction::ALL[random.below(4) as usize];
        let is_hungry = random.below(3) == 0;
        let longest = size(10_000, random);
        for _ in 0..size(longest, random) {
            let next = board.neighbour(head, way);
            if next.is_none() && random.below(20) > 0 {
                break;
            }
            moves.push(way);
            head = next.unwrap_or(head);
            if is_hungry && food.len() < appetite {
                food.extend(next);
            }
        }
    }
    food.push(Cell::new(size(height, random) as u16 - 1, size(width, random) as u16 - 1));
    moves.truncate(10_000);
    up_to_its_end(Record::new(board, food, moves))
}

/// `None` if food ever appears on the snake.
fn up_to_its_end(mut record: Record) -> Option<Record> {
    let mut game = record.start();
    for &way in &record.moves {
        if game.food().is_some_and(|food| game.tile(food) != Tile::Food) {
            return None;
        }
        if game.step(way).is_err() {
            break;
        }
    }
    let is_food_clear =
        game.is_over() || game.food().is_none_or(|food| game.tile(food) == Tile::Food);
    record.moves.truncate(game.turn() as usize);
    (is_food_clear && !record.moves.is_empty()).then_some(record)
}
