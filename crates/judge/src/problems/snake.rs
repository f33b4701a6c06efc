//! Snake.

use std::ops::Range;

use snake_core::Random;
use snake_core::snake::Direction::{self, Down, Left, Right, Up};
use snake_core::snake::{Board, Cell, Game, Record, Tile};

use super::cuts::{cuts, without};
use crate::case::Group;

const MAX_SIDE: u16 = 10_000;
const MAX_FOOD: usize = 50;
const MAX_MOVES: usize = 10_000;

/// Every small game of up to this many moves is always run.
pub(super) const ALL_MOVES: usize = 4;

#[derive(Clone, Copy)]
struct Move {
    way: Direction,
    eats: bool,
}

/// A snake's way, from which its food follows.
#[derive(Clone, Default)]
struct Path(Vec<Move>);

impl Path {
    fn go(mut self, way: Direction, moves: usize) -> Self {
        self.0.extend(vec![Move { way, eats: false }; moves]);
        self
    }

    fn eat(mut self, way: Direction, moves: usize) -> Self {
        self.0.extend(vec![Move { way, eats: true }; moves]);
        self
    }

    /// Once round a loop that is two rows high and `span` columns wide, from its top right.
    fn lap(self, span: usize) -> Self {
        self.go(Down, 1).go(Left, span - 1).go(Up, 1).go(Right, span - 1)
    }

    fn moves(&self) -> Vec<Direction> {
        self.0.iter().map(|step| step.way).collect()
    }

    /// The case whose food lies where this eats, followed by `uneaten`.
    fn on(&self, width: u16, height: u16, uneaten: &[Cell]) -> Option<Record> {
        let board = Board::new(width.into(), height.into()).ok()?;
        let mut head = Cell::START;
        let mut food = Vec::new();
        for step in &self.0 {
            let Some(next) = board.neighbour(head, step.way) else { break };
            if step.eats {
                food.push(next);
            }
            head = next;
        }
        food.extend(uneaten);
        fair(width, height, food, &self.moves())
    }
}

pub(super) fn is_fair(record: &Record) -> bool {
    let Record { board, food, moves, .. } = record;
    fair(board.width(), board.height(), food.clone(), moves).as_ref() == Some(record)
}

/// The case, cut at its crash, if it keeps LeetCode's promises.
fn fair(width: u16, height: u16, food: Vec<Cell>, moves: &[Direction]) -> Option<Record> {
    let board = Board::new(width.into(), height.into()).ok()?;
    let is_in_bounds = width.max(height) <= MAX_SIDE
        && (1..=MAX_FOOD).contains(&food.len())
        && (1..=MAX_MOVES).contains(&moves.len())
        && food.iter().all(|&cell| board.contains(cell));
    let mut game = Game::with_food(board, food);
    let food_is_clear = |game: &Game| game.food().is_none_or(|food| game.tile(food) == Tile::Food);
    if !is_in_bounds || !food_is_clear(&game) {
        return None;
    }
    for &direction in moves {
        if game.step(direction).is_ok() && !food_is_clear(&game) {
            return None;
        }
    }
    Some(game.record(moves[..game.turn() as usize].into()))
}

/// With its food listed, and no move after the end: solutions differ on what those return.
pub(super) fn prepare(record: &Record) -> Result<Record, &'static str> {
    if record.board.wraps() || !record.board.walls().is_empty() {
        return Err("LeetCode's Snake has neither walls nor wrap");
    }
    if record.moves.is_empty() {
        return Err("it has no moves");
    }
    let end = record.finish();
    let mut played = end.record(record.moves[..end.turn() as usize].into());
    played.seed = None;
    Ok(played)
}

pub(super) fn cases(group: Group, random: &mut Random) -> Vec<Record> {
    match group {
        Group::Examples => {
            let food = vec![Cell::new(1, 2), Cell::new(0, 1)];
            fair(3, 2, food, &[Right, Down, Right, Up, Left, Up]).into_iter().collect()
        }
        Group::Small => small(ALL_MOVES).collect(),
        Group::Shaped => shaped(random),
        Group::Large => both_ways(large()),
    }
}

/// Each game, and the same with rows and columns exchanged.
fn both_ways(records: Vec<Option<Record>>) -> Vec<Record> {
    let mut all = Vec::new();
    for record in records {
        let record = record.expect("a test checks that every built case keeps the promises");
        let other = transposed(&record);
        all.push(record);
        all.extend(other);
    }
    all
}

fn transposed(record: &Record) -> Option<Record> {
    let food = record.food.iter().map(|cell| Cell::new(cell.column, cell.row)).collect();
    let turned = |way: &Direction| match way {
        Up => Left,
        Down => Right,
        Left => Up,
        Right => Down,
    };
    let moves: Vec<Direction> = record.moves.iter().map(turned).collect();
    fair(record.board.height(), record.board.width(), food, &moves)
}

/// Every game of up to `most` moves on the smallest boards, with every choice of where it eats.
pub(super) fn small(most: usize) -> impl Iterator<Item = Record> {
    (1..=most).flat_map(|moves| {
        let mut found = Vec::new();
        for (width, height) in [(2, 1), (1, 2), (3, 1), (1, 3), (2, 2), (3, 2), (2, 3), (3, 3)] {
            extend(width, height, &mut Path::default(), moves, &mut found);
        }
        found
    })
}

/// Adds to `found` the games of exactly `moves` moves that start with `path`.
fn extend(width: u16, height: u16, path: &mut Path, moves: usize, found: &mut Vec<Record>) {
    for way in Direction::ALL {
        for eats in [false, true] {
            path.0.push(Move { way, eats });
            let games = endings(width, height, path);
            if path.0.len() == moves {
                found.extend(games);
            } else if games.first().is_some_and(|record| !record.finish().is_over()) {
                extend(width, height, path, moves, found);
            }
            path.0.pop();
        }
    }
}

/// Up to two games along `path`: its food ends with what is eaten, or goes on to one in a corner.
fn endings(width: u16, height: u16, path: &Path) -> Vec<Record> {
    let eaten = path.0.iter().filter(|step| step.eats).count();
    let far_corner = Cell::new(height - 1, width - 1);
    [&[][..], &[far_corner], &[Cell::new(0, 1)], &[Cell::new(1, 0)]]
        .iter()
        .filter_map(|uneaten| path.on(width, height, uneaten))
        .filter(|game| game.moves.len() == path.0.len() && game.finish().score() as usize == eaten)
        .take(2)
        .collect()
}

fn shaped(random: &mut Random) -> Vec<Record> {
    let start = Path::default;
    let mut all = Vec::new();
    // A snake of every length circles every span: a bite, a chase of its tail or a near miss.
    for length in 2..=MAX_FOOD + 1 {
        for span in 1..=length / 2 + 1 {
            let path = start().go(Right, 1).eat(Right, length - 1).lap(span).lap(span);
            let coil = path.on(length as u16 + 1, 2, &[]);
            all.extend(if span % 3 == 1 { coil.as_ref().and_then(transposed) } else { coil });
        }
    }
    all.extend(both_ways(vec![
        // The head passes (r + 1, c) with the body on (r, c + k), for every k that can be, so
        // that the two would share a key of r × k + c.
        start().eat(Right, 50).go(Down, 1).go(Left, 50).go(Down, 1).on(51, 3, &[]),
        start().go(Down, 1).eat(Right, 50).go(Up, 1).go(Left, 50).on(51, 2, &[]),
        // Written without a separator, (1, 11) and (11, 1) are the same.
        start().go(Down, 11).go(Right, 1).eat(Up, 10).eat(Right, 20).on(30, 30, &[]),
        start().go(Down, 1).go(Right, 20).on(30, 30, &[Cell::new(11, 1)]),
        start().go(Right, 300).on(301, 2, &[Cell::new(1, 0)]),
        far_out(130).on(140, 140, &[]),
    ]));
    for index in 0..600 {
        let longest_side = 3 + index / 30;
        let width = 1 + random.below(longest_side) as u16;
        let height = 1 + random.below(longest_side) as u16;
        all.extend(hunt(width, height, random));
    }
    all
}

/// Goes `distance` along both sides, and there eats, chases its tail, eats again and bites itself.
fn far_out(distance: usize) -> Path {
    let arrived = Path::default().go(Down, distance).go(Right, distance);
    arrived.eat(Right, 3).lap(2).lap(2).eat(Right, 2).go(Right, 1).lap(3).lap(2)
}

/// A hungry, careless snake that ends by running straight into something.
fn hunt(width: u16, height: u16, random: &mut Random) -> Option<Record> {
    const MOVES_A_FOOD: usize = 8;
    let board = Board::new(width.into(), height.into()).ok()?;
    // Over a quarter of them have the largest appetite.
    let appetite = (1 + random.below(70) as usize).min(MAX_FOOD);
    let mut record = Record::new(board, Vec::new(), Vec::new());
    let mut game = record.finish();
    while record.moves.len() < MOVES_A_FOOD * appetite && !game.is_over() {
        if game.food().is_none() && record.food.len() < appetite {
            let Some(food) = free_cell_nearby(&game, random) else { break };
            record.food.push(food);
            game = record.finish();
        }
        // With no food left, it chases its tail.
        let way = roughly_towards(game.food().unwrap_or(game.tail()), &game, random);
        let _ = game.step(way);
        record.moves.push(way);
    }
    let last_way = Direction::ALL[random.below(4) as usize];
    record.moves.extend(vec![last_way; width.max(height).into()]);
    fair(width, height, record.food, &record.moves)
}

fn free_cell_nearby(game: &Game, random: &mut Random) -> Option<Cell> {
    const REACH: u16 = 3;
    const TRIES: usize = 30;
    for _ in 0..TRIES {
        let mut near = |index: u16| {
            (index + random.below(2 * u32::from(REACH) + 1) as u16).saturating_sub(REACH)
        };
        let cell = Cell::new(near(game.head().row), near(game.head().column));
        if game.tile(cell) == Tile::Empty {
            return Some(cell);
        }
    }
    None
}

/// A safe move if there is one, and more often than not the one that gets nearest.
fn roughly_towards(goal: Cell, game: &Game, random: &mut Random) -> Direction {
    let mut best = Up;
    let mut least = u32::MAX;
    for way in Direction::ALL {
        let Some(next) = game.board().neighbour(game.head(), way) else { continue };
        let distance = u32::from(next.row.abs_diff(goal.row) + next.column.abs_diff(goal.column));
        let cost = distance + random.below(4);
        if game.is_safe(way) && cost < least {
            best = way;
            least = cost;
        }
    }
    best
}

/// Only four have the largest board, which can take a correct solution seconds and 800 MiB.
fn large() -> Vec<Option<Record>> {
    let start = Path::default;
    let grown = || start().go(Right, 1).eat(Right, MAX_FOOD - 1);
    let side = usize::from(MAX_SIDE);
    let mut all = vec![
        grown().go(Right, side - MAX_FOOD - 2).eat(Right, 1).go(Right, 1).on(MAX_SIDE, 1, &[]),
        grown().go(Right, 4000).go(Down, 2).go(Left, 4051).on(MAX_SIDE, 3, &[]),
        grown().go(Right, 9000).go(Down, 3).on(MAX_SIDE, 3, &[]),
        start().go(Down, 1).go(Right, 9000).eat(Right, 9).go(Up, 2).on(MAX_SIDE, 2, &[]),
        grown()
            .go(Right, 1949)
            .go(Down, 299)
            .go(Left, 1999)
            .go(Up, 298)
            .go(Right, 1010)
            .lap(10)
            .on(2000, 300, &[]),
        far_out(300).on(320, 310, &[]),
    ];
    // Along the top, the head has every key up to the width. Food below has one of those too if its
    // row is scaled by too little, or its key is cut to 8 or 16 bits.
    let along_the_top = start().go(Right, side);
    for row in [1, 4, 7, 8] {
        all.push(along_the_top.on(MAX_SIDE, row + 1, &[Cell::new(row, 0)]));
    }
    // A bite at a key past 2¹⁶ on a narrow board and a low one, so that neither side gets the blame.
    let bite_in_row = |row| start().go(Down, row).eat(Right, 4).go(Down, 1).go(Left, 1).go(Up, 1);
    all.push(bite_in_row(7).on(MAX_SIDE, 9, &[]));
    all.push(bite_in_row(9000).on(9, MAX_SIDE, &[]));
    all.push(start().go(Right, 2000).on(2000, 257, &[Cell::new(256, 5)]));
    all.push(start().go(Right, 1).eat(Down, 1).go(Down, side - 2).on(MAX_SIDE, MAX_SIDE, &[]));
    // Past 2²⁴, where a key in single precision is no longer exact.
    all.push(far_out(4900).on(MAX_SIDE, MAX_SIDE, &[]));
    all
}

pub(super) fn variants(record: &Record) -> impl Iterator<Item = Record> {
    let (width, height) = (record.board.width(), record.board.height());
    let mut game = record.start();
    let mut path = Path::default();
    let mut visited = record.food.clone();
    for &way in &record.moves {
        let before = game.score();
        let _ = game.step(way);
        path.0.push(Move { way, eats: game.score() > before });
        visited.push(game.head());
    }
    let uneaten = &record.food[game.score() as usize..];
    let used_width = visited.iter().map(|cell| cell.column + 1).max().unwrap_or(width);
    let used_height = visited.iter().map(|cell| cell.row + 1).max().unwrap_or(height);

    let resized = move |(width, height)| fair(width, height, record.food.clone(), &record.moves);
    let much_smaller = [
        (used_width, used_height),
        (used_width, height),
        (width, used_height),
        (width / 2, height),
        (width, height / 2),
    ];
    let a_little_smaller = [(width - 1, height), (width, height - 1)];
    let shorter =
        cuts(path.0.len()).into_iter().flat_map(move |cut| shortcuts(record, &path, &cut, uneaten));
    let less_food = cuts(record.food.len())
        .into_iter()
        .map(move |cut| fair(width, height, without(&record.food, &cut), &record.moves));
    let boards = much_smaller.into_iter().map(resized);
    boards
        .chain(shorter)
        .chain(a_little_smaller.into_iter().map(resized))
        .chain(less_food)
        .flatten()
}

/// The game without some of its moves. Food may move with the path, and the board may lose the rows
/// and columns that were cut.
fn shortcuts(
    record: &Record,
    path: &Path,
    cut: &Range<usize>,
    uneaten: &[Cell],
) -> [Option<Record>; 4] {
    let (width, height) = (record.board.width(), record.board.height());
    let rest = Path(without(&path.0, cut));
    let lost = |way| path.0[cut.clone()].iter().filter(|step| step.way == way).count() as u16;
    let narrower = width.saturating_sub(lost(Right));
    let lower = height.saturating_sub(lost(Down));
    let far_corner = Cell::new(lower.saturating_sub(1), narrower.saturating_sub(1));
    [
        rest.on(width, height, uneaten),
        rest.on(narrower, lower, &[]),
        rest.on(narrower, lower, &[far_corner]),
        fair(width, height, record.food.clone(), &rest.moves()),
    ]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use snake_core::snake::Cause;
    use snake_core::text::{read_cases, source};

    use super::*;

    #[test]
    fn food_on_the_snake_or_off_the_board_is_not_fair() {
        let fair = |text: &str| {
            is_fair(
                &read_cases(source(&format!("width=3 height=1 {text}")), None).unwrap().cases[0]
                    .value,
            )
        };
        assert!(fair("food=[[0,1],[0,2]] moves=RRR"));
        for text in [
            "food=[[0,0]] moves=R",
            "food=[[0,1],[0,0]] moves=R",
            "food=[[1,0]] moves=R",
            "food=[] moves=R",
            "food=[[0,1]] moves=UR",
        ] {
            assert!(!fair(text), "{text}");
        }
    }

    #[test]
    fn snakes_bite_every_part_and_hit_every_edge_of_wide_and_tall_boards() {
        let mut bites = HashSet::new();
        let mut edges = HashSet::new();
        for record in Group::ALL.iter().flat_map(|&group| cases(group, &mut Random::new(0))) {
            let game = record.finish();
            let Some(crash) = game.status().crash() else { continue };
            if crash.cause == Cause::Body {
                bites.extend(game.body().position(|cell| cell == crash.cell));
            } else if record.board.open_cells() >= 10_000 {
                edges.insert((
                    record.board.width() > record.board.height(),
                    record.moves.last().copied(),
                ));
            }
        }
        // The head can only ever be beside the odd-numbered cells of its body.
        assert_eq!(bites, (1..50).step_by(2).collect());
        assert_eq!(edges.len(), 8);
    }
}
