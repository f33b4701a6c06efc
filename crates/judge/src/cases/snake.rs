use snake_core::Random;
use snake_core::snake::Direction::{self, Down, Left, Right, Up};
use snake_core::snake::{Board, Cell, Game, Record, Tile};

use super::cuts;

const MAX_SIDE: u16 = 10_000;
const MAX_FOOD: usize = 50;
const MAX_MOVES: usize = 10_000;

/// Every small game of up to this many moves is always run.
pub(super) const ALL_MOVES: usize = 4;

/// A move, and whether it eats.
type Step = (Direction, bool);

/// The case, cut at its crash, if it keeps LeetCode's promises.
pub(super) fn fair(
    width: u16,
    height: u16,
    food: Vec<Cell>,
    moves: &[Direction],
) -> Option<Record> {
    let board = Board::new(width.into(), height.into()).ok()?;
    let is_in_bounds = width.max(height) <= MAX_SIDE
        && (1..=MAX_FOOD).contains(&food.len())
        && (1..=MAX_MOVES).contains(&moves.len())
        && food.iter().all(|&cell| board.contains(cell));
    let mut game = Game::with_food(board, food);
    let food_is_clear = |game: &Game| game.food().is_none_or(|food| game.tile(food) == Tile::Food);
    let mut is_fair = is_in_bounds && food_is_clear(&game);
    for &direction in moves {
        is_fair &= game.step(direction).is_err() || food_is_clear(&game);
    }
    is_fair.then(|| game.record(moves[..game.turn() as usize].into()))
}

/// The case whose food lies where `steps` eat, followed by `uneaten`.
fn along(width: u16, height: u16, steps: &[Step], uneaten: &[Cell]) -> Option<Record> {
    let (board, mut head, mut food) =
        (Board::new(width.into(), height.into()).ok()?, Cell::START, Vec::new());
    for &(direction, eats) in steps {
        let Some(next) = board.neighbour(head, direction) else { break };
        food.extend(eats.then_some(next));
        head = next;
    }
    food.extend(uneaten);
    fair(width, height, food, &steps.iter().map(|step| step.0).collect::<Vec<_>>())
}

/// The same game with rows and columns exchanged.
fn transposed(record: &Record) -> Option<Record> {
    let food = record.food.iter().map(|cell| Cell::new(cell.column, cell.row)).collect();
    let moves: Vec<_> =
        record.moves.iter().map(|&way| [Left, Right, Up, Down][way as usize]).collect();
    fair(record.board.height(), record.board.width(), food, &moves)
}

fn both_ways(record: Option<Record>) -> impl Iterator<Item = Record> {
    let other = record.as_ref().and_then(transposed);
    record.into_iter().chain(other)
}

pub(super) fn all(random: &mut Random) -> impl Iterator<Item = Record> + use<> {
    let example =
        fair(3, 2, vec![Cell::new(1, 2), Cell::new(0, 1)], &[Right, Down, Right, Up, Left, Up]);
    let sizes = (0..600).map(|index| 3 + index / 30);
    let hunts: Vec<_> = sizes
        .flat_map(|most| hunt(1 + random.below(most) as u16, 1 + random.below(most) as u16, random))
        .collect();
    let loops = (2..=MAX_FOOD + 1)
        .flat_map(|length| (1..=length / 2 + 1).flat_map(move |span| coil(length, span)));
    example.into_iter().chain(small(ALL_MOVES)).chain(loops).chain(hunts).chain(large())
}

/// Every game of up to `most` moves on the smallest boards, with every choice of where it eats.
pub(super) fn small(most: usize) -> impl Iterator<Item = Record> {
    const BOARDS: [(u16, u16); 8] =
        [(2, 1), (1, 2), (3, 1), (1, 3), (2, 2), (3, 2), (2, 3), (3, 3)];
    let games = (1..=most).flat_map(|moves| BOARDS.map(|(width, height)| (moves, width, height)));
    games.flat_map(|(moves, width, height)| {
        let mut found = Vec::new();
        extend(width, height, &mut Vec::new(), moves, &mut found);
        found
    })
}

fn extend(width: u16, height: u16, steps: &mut Vec<Step>, moves: usize, found: &mut Vec<Record>) {
    for step in Direction::ALL.into_iter().flat_map(|way| [(way, false), (way, true)]) {
        steps.push(step);
        let eaten = steps.iter().filter(|step| step.1).count();
        // The list ends with what is eaten, or goes on to a food in a corner.
        let endings =
            [&[][..], &[Cell::new(height - 1, width - 1)], &[Cell::new(0, 1)], &[Cell::new(1, 0)]];
        let as_planned = |record: &Record| {
            record.moves.len() == steps.len() && record.finish().score() as usize == eaten
        };
        let cases: Vec<Record> = endings
            .iter()
            .flat_map(|uneaten| along(width, height, steps, uneaten))
            .filter(as_planned)
            .take(2)
            .collect();
        if steps.len() == moves {
            found.extend(cases);
        } else if cases.first().is_some_and(|record| !record.finish().is_over()) {
            extend(width, height, steps, moves, found);
        }
        steps.pop();
    }
}

/// Grows to `length` along the top, then circles `span` columns: a bite, a tail chase or a near miss.
fn coil(length: usize, span: usize) -> Option<Record> {
    let lap = [vec![Down], vec![Left; span - 1], vec![Up], vec![Right; span - 1]].concat();
    let mut steps = vec![(Right, false)];
    steps.extend(vec![(Right, true); length - 1]);
    steps.extend(lap.iter().chain(&lap).map(|&way| (way, false)));
    let record = along(length as u16 + 1, 2, &steps, &[])?;
    if span % 3 == 1 { transposed(&record) } else { Some(record) }
}

/// A hungry, careless snake that ends by running straight into something.
fn hunt(width: u16, height: u16, random: &mut Random) -> Option<Record> {
    let board = Board::new(width.into(), height.into()).ok()?;
    let mut pick = |bound: usize| random.below(bound as u32) as usize;
    let (mut record, appetite) = (
        Record::new(board.clone(), Vec::new(), Vec::new()),
        1 + pick(MAX_FOOD + 20).min(MAX_FOOD - 1),
    );
    let mut game = record.finish();
    while record.moves.len() < 8 * appetite && !game.is_over() {
        if game.food().is_none()
            && record.food.len() < appetite
            && record.food.len() == game.score() as usize
        {
            let near = |index: u16, offset: usize| (index + offset as u16).saturating_sub(3);
            let mut places = (0..30).map(|_| {
                Cell::new(near(game.head().row, pick(7)), near(game.head().column, pick(7)))
            });
            let Some(food) = places.find(|&cell| game.tile(cell) == Tile::Empty) else { break };
            record.food.push(food);
            game = record.finish();
        }
        // With no food left, it chases its tail.
        let goal = game.food().or(game.body().last())?;
        let appeal = |&way: &Direction| {
            let distance = board
                .neighbour(game.head(), way)
                .map(|next| next.row.abs_diff(goal.row) + next.column.abs_diff(goal.column));
            (!game.is_safe(way), distance.map(|distance| usize::from(distance) + pick(4)))
        };
        let way = Direction::ALL.into_iter().min_by_key(appeal)?;
        let _ = game.step(way);
        record.moves.push(way);
    }
    record.moves.extend(vec![Direction::ALL[pick(4)]; width.max(height).into()]);
    fair(width, height, record.food, &record.moves)
}

/// Only two have the largest board, which can take a correct solution seconds and 800 MiB.
fn large() -> impl Iterator<Item = Record> {
    let run = |width, height, legs: &[(Direction, usize)]| {
        let ways = legs.iter().flat_map(|&(way, count)| vec![way; count]);
        let steps: Vec<Step> = ways
            .enumerate()
            .map(|(index, way)| (way, index % 3 == 1 && index < 3 * MAX_FOOD))
            .collect();
        along(width, height, &steps, &[])
    };
    let side = usize::from(MAX_SIDE);
    [
        run(MAX_SIDE, 1, &[(Right, side)]),
        run(MAX_SIDE, 3, &[(Right, 4000), (Down, 2), (Left, 4001)]),
        run(MAX_SIDE, 3, &[(Right, 9000), (Down, 3)]),
        run(MAX_SIDE, 2, &[(Down, 1), (Right, 9000), (Up, 2)]),
        run(
            2000,
            300,
            &[
                (Right, 1999),
                (Down, 299),
                (Left, 1999),
                (Up, 298),
                (Right, 1010),
                (Down, 1),
                (Left, 9),
                (Up, 1),
            ],
        ),
        run(MAX_SIDE, MAX_SIDE, &[(Right, 1), (Down, side - 1)]),
    ]
    .into_iter()
    .flat_map(both_ways)
}

pub(super) fn variants(record: &Record) -> impl Iterator<Item = Record> {
    let (width, height, mut game) = (record.board.width(), record.board.height(), record.start());
    let mut reach = record.food.iter().fold(Cell::START, farther);
    let step = |&way: &Direction| {
        let (before, after) = (game.score(), game.step(way));
        reach = farther(reach, &game.head());
        (way, after.is_ok_and(|after| after > before))
    };
    let steps: Vec<Step> = record.moves.iter().map(step).collect();
    let uneaten = &record.food[game.score() as usize..];
    let resized = move |(width, height)| fair(width, height, record.food.clone(), &record.moves);
    let (right, bottom) = (reach.column + 1, reach.row + 1);
    let much_smaller = [
        (right, bottom),
        (right, height),
        (width, bottom),
        (width / 2, height),
        (width, height / 2),
    ];
    let a_little_smaller = [(width - 1, height), (width, height - 1)];
    let foods = cuts(record.food.len()).flat_map(move |cut| {
        fair(
            width,
            height,
            [&record.food[..cut.start], &record.food[cut.end..]].concat(),
            &record.moves,
        )
    });
    // Food moves with the path, and the board may lose the rows and columns that were cut.
    let paths = cuts(steps.len()).flat_map(move |cut| {
        let rest = [&steps[..cut.start], &steps[cut.end..]].concat();
        let lost = |way| steps[cut.clone()].iter().filter(|step| step.0 == way).count() as u16;
        let (narrower, shorter) =
            (width.saturating_sub(lost(Right)), height.saturating_sub(lost(Down)));
        let same_food = fair(
            width,
            height,
            record.food.clone(),
            &rest.iter().map(|step| step.0).collect::<Vec<_>>(),
        );
        let last_resort = [Cell::new(shorter.saturating_sub(1), narrower.saturating_sub(1))];
        [
            along(width, height, &rest, uneaten),
            along(narrower, shorter, &rest, &[]),
            along(narrower, shorter, &rest, &last_resort),
            same_food,
        ]
    });
    let boards = much_smaller.map(resized).into_iter();
    boards.chain(paths).chain(a_little_smaller.map(resized)).flatten().chain(foods)
}

fn farther(one: Cell, other: &Cell) -> Cell {
    Cell::new(one.row.max(other.row), one.column.max(other.column))
}
