use proptest::prelude::*;
use snake_core::snake::{Board, Cause, Cell, Direction, Game, Record, Replay, Status, Tile};
use snake_core::text::read_moves;

use crate::text::read_case;

/// The rules as written, on a list that is searched at every move.
fn naive(record: &Record) -> Vec<Result<u32, Cause>> {
    let (width, height) = (i64::from(record.board.width()), i64::from(record.board.height()));
    let pair = |cell: &Cell| (i64::from(cell.row), i64::from(cell.column));
    let (mut body, mut score, mut crash) = (vec![(0i64, 0i64)], 0, None);
    let mut step = |direction: Direction| {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction as usize];
        let mut head = (body[0].0 + down, body[0].1 + right);
        if record.board.wraps() {
            head = (head.0.rem_euclid(height), head.1.rem_euclid(width));
        }
        body.truncate(score);
        if !(0..height).contains(&head.0) || !(0..width).contains(&head.1) {
            return Err(Cause::Edge);
        } else if record.board.walls().iter().any(|wall| pair(wall) == head) {
            return Err(Cause::Wall);
        } else if body.contains(&head) {
            return Err(Cause::Body);
        }
        body.insert(0, head);
        score += usize::from(record.food.get(score).map(pair) == Some(head));
        Ok(score as u32)
    };
    let results = record.moves.iter().map(|&direction| {
        crash.map_or_else(|| step(direction), Err).inspect_err(|&cause| crash = Some(cause))
    });
    results.collect()
}

/// Mostly safe moves around a corner that is thick with food, so that snakes grow and tangle.
fn records() -> impl Strategy<Value = Record> {
    let side = || prop_oneof![4 => 1..5u32, 1 => Just(10_000), 1 => Just(65_535)];
    let cells = |most| {
        prop::collection::vec((0..3u16, 0..3u16).prop_map(|(r, c)| Cell::new(r, c)), 0..most)
    };
    let choices = prop::collection::vec((0..4usize, 0..40u8), 0..120);
    (side(), side(), any::<bool>(), cells(2), cells(14), choices).prop_map(
        |(width, height, wrap, mut walls, food, choices)| {
            let board = Board::new(width, height).unwrap().with_wrap(wrap);
            walls.retain(|&wall| board.contains(wall) && wall != Cell::START);
            let board = board.with_walls(walls).unwrap();
            let mut game = Game::with_food(board.clone(), food.clone());
            let moves = choices.into_iter().map(|(first, care)| {
                let mut ways = (0..4).map(|turn| Direction::ALL[(first + turn) % 4]);
                let near = |way| {
                    board.neighbour(game.head(), way).is_some_and(|to| to.row.max(to.column) < 3)
                };
                let way = ways
                    .find(|&way| care == 0 || game.is_safe(way) && near(way))
                    .unwrap_or(Direction::Up);
                let _ = game.step(way);
                way
            });
            Record::new(board.clone(), food, moves.collect())
        },
    )
}

fn play(mut game: Game, moves: &[Direction]) -> Vec<Result<u32, Cause>> {
    moves.iter().map(|&direction| game.step(direction).map_err(|crash| crash.cause)).collect()
}

/// It takes the safe move nearest to the food, and so soon seals itself in.
fn reckless_game(board: Board, seed: u32) -> Record {
    let (mut game, mut moves) = (Game::with_seed(board, seed), Vec::new());
    while let Some(food) = game.food().filter(|_| !game.is_over() && moves.len() < 500) {
        let distance = |&way: &Direction| match game.board().neighbour(game.head(), way) {
            Some(to) if game.is_safe(way) => {
                to.row.abs_diff(food.row) + to.column.abs_diff(food.column)
            }
            _ => u16::MAX,
        };
        moves.push(Direction::ALL.into_iter().min_by_key(distance).unwrap());
        let _ = game.step(moves[moves.len() - 1]);
    }
    game.record(moves)
}

fn can_live(game: &Game, moves: usize) -> bool {
    moves == 0
        || Direction::ALL.into_iter().any(|way| {
            let mut later = game.clone();
            later.step(way).is_ok() && can_live(&later, moves - 1)
        })
}

#[test]
fn the_move_that_seals_the_snake_in_is_marked() {
    let food = "[[0,1],[0,2],[0,3],[1,3],[2,3],[2,2],[2,1],[2,0],[1,0],[1,1]]";
    let sealed = |moves| {
        let case = format!("width=9 height=9 food={food} moves={moves}");
        read_case(&case).unwrap().sealed_after()
    };
    // At [1,1] it can still follow its tail, and at [1,2] it would have to wait for it.
    assert_eq!(sealed("RRRDDLLLURRR"), Some(11));
    assert_eq!(sealed("RRRDDLLLURD"), None, "it had another way");
    assert_eq!(sealed("RRRDDLLLURR"), None, "it is alive");
    let dead_end = read_case("width=5 height=1 food=[[0,2],[0,3],[0,4]] moves=RRRRRR").unwrap();
    let mut replay = Replay::new(dead_end);
    assert_eq!(replay.sealed_after(), Some(4));
    replay.seek(4);
    assert!(replay.caption().ends_with("sealed in: no moves can save it."));
    let marked =
        (0..50).filter_map(|seed| reckless_game(Board::new(8, 8).unwrap(), seed).sealed_after());
    assert!(marked.count() > 40);
}

proptest! {
    #![proptest_config(super::seeded(2000))]

    #[test]
    fn agrees_with_the_naive_model_on_small_and_huge_boards(record in records()) {
        prop_assert_eq!(play(record.start(), &record.moves), naive(&record));
    }

    #[test]
    fn a_safe_move_is_one_that_does_not_crash(record in records()) {
        let game = record.finish();
        if game.is_over() {
            return Ok(());
        }
        for direction in Direction::ALL {
            let mut longer = record.clone();
            longer.moves.push(direction);
            prop_assert_eq!(game.is_safe(direction), naive(&longer)[record.moves.len()].is_ok());
            prop_assert_eq!(game.is_safe(direction), game.safe_moves()[direction as usize]);
        }
    }

    #[test]
    fn a_snake_that_is_called_sealed_in_cannot_live(seed: u32, side in 4..7u32, wrap: bool) {
        let record = reckless_game(Board::new(side, side).unwrap().with_wrap(wrap), seed);
        if let Some(sealed) = record.sealed_after() {
            let mut game = record.start();
            game.scores(&record.moves[..sealed]).count();
            prop_assert!(!game.is_over() && !can_live(&game, game.body().len()));
        }
    }

    #[test]
    fn records_round_trip(listed in records(), seed: u32) {
        let drawn = Record::new(listed.board.clone(), vec![], listed.moves.clone());
        let mut game = Game::with_seed(drawn.board.clone(), seed);
        let results: Vec<_> = drawn.moves.iter().map(|&way| game.step(way).map_err(|crash| crash.cause)).collect();
        let drawn = game.record(drawn.moves);
        prop_assert_eq!(play(drawn.start(), &drawn.moves), results);
        prop_assert_eq!(drawn.finish().status(), game.status());
        for record in [listed, drawn] {
            prop_assert_eq!(read_case(&serde_json::to_string(&record)?)?, record);
        }
    }
}

#[test]
fn a_seed_gives_the_same_food_in_every_release() {
    let food = |seed| Game::with_seed(Board::new(1000, 1000).unwrap(), seed).food().unwrap();
    // Stored games depend on these, so they are literals that no tool rewrites.
    assert_eq!(food(0), Cell::new(906, 793));
    assert_eq!(food(353), Cell::new(82, 772));
    assert_eq!(food(u32::MAX), Cell::new(393, 671));
}

#[test]
fn drawn_food_is_uniform_over_the_free_cells() {
    let board = Board::new(3, 2).unwrap().with_walls(vec![Cell::new(1, 1)]).unwrap();
    let mut counts = std::collections::BTreeMap::new();
    for seed in 0..8000 {
        *counts.entry(Game::with_seed(board.clone(), seed).food()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 4);
    assert!(counts.values().all(|count| (1850..2150).contains(count)), "{counts:?}");
}

#[test]
fn a_full_board_is_a_win_and_later_moves_return_the_score() {
    let mut game = Game::with_seed(Board::new(2, 1).unwrap(), 7);
    assert_eq!([game.step(Direction::Right), game.step(Direction::Up)], [Ok(1), Ok(1)]);
    assert_eq!((game.status(), game.turn()), (Status::Won, 1));
}

#[test]
fn a_warm_game_does_not_allocate() {
    let lap = read_moves("RRRDDDLLLUUU").unwrap();
    for side in [30, 10_000] {
        let food = (1..4).map(|column| Cell::new(0, column)).collect();
        let mut game = Game::with_food(Board::new(side, side).unwrap(), food);
        let mut laps = |count| {
            for &way in lap.iter().cycle().take(count * lap.len()) {
                game.step(way).unwrap();
            }
        };
        laps(1);
        assert_eq!(allocation_counter::measure(|| laps(1000)).count_total, 0);
    }
}

#[test]
fn a_restarted_game_is_a_new_one_and_allocates_nothing() {
    let board = Board::new(6, 5).unwrap();
    let mut game = Game::with_seed(board.clone(), 0);
    for seed in 0..200 {
        assert_eq!(allocation_counter::measure(|| game.restart(seed)).count_total, 0);
        let record = reckless_game(board.clone(), seed);
        assert!(game.scores(&record.moves).eq(record.start().scores(&record.moves)));
        assert_eq!(
            (game.turn(), game.record(record.moves.clone())),
            (record.finish().turn(), record)
        );
    }
}

#[test]
fn a_replay_seeks_both_ways_across_its_checkpoints() {
    let board = Board::new(997, 1).unwrap().with_wrap(true);
    let mut replay = Replay::new(Record::new(board, vec![], vec![Direction::Right; 600_000]));
    for position in [599_999, 3, 262_144, 262_145, 524_289, 0, 600_000] {
        replay.seek(position);
        assert_eq!(usize::from(replay.game().head().column), position % 997);
    }
}

#[test]
fn a_board_takes_walls_up_to_its_limit_and_says_what_it_is() {
    let with = |count| Board::new(3, 3).unwrap().with_walls(vec![Cell::new(1, 1); count]);
    assert!(with(Board::MAX_WALLS + 1).is_err());
    let names = [0, Board::MAX_WALLS].map(|count| with(count).unwrap().to_string());
    assert_eq!(names, ["3×3", "3×3, 1 wall"]);
}

#[test]
fn a_long_snake_keeps_every_cell_as_it_grows() {
    let row = |column| Cell::new(0, column);
    let mut game = Game::with_food(Board::new(600, 2).unwrap(), (1..600).map(row).collect());
    for head in 1..600 {
        game.step(Direction::Right).unwrap();
        assert!(game.body().eq((0..=head).rev().map(row)), "at {head}");
        assert_eq!((game.tile(Cell::START), game.turn()), (Tile::Body, head.into()));
    }
}

#[test]
fn listed_food_wins_over_a_seed_and_gets_a_warning_if_it_is_off_the_board() {
    let mut record = Record::new(Board::new(9, 9).unwrap(), Vec::new(), Vec::new());
    record.seed = Some(1);
    assert_eq!(record.start().food(), Game::with_seed(record.board.clone(), 1).food());
    record.food = vec![Cell::new(0, 1)];
    assert_eq!((record.start().food(), record.food_warning()), (Some(Cell::new(0, 1)), None));
    record.food.push(Cell::new(9, 0));
    assert!(record.food_warning().unwrap().contains("[9,0]"));
}

#[test]
fn a_segment_leads_to_its_neighbours_in_the_body_and_other_cells_have_none() {
    let random = &mut snake_core::Random::new(353);
    for _ in 0..2000 {
        let board = Board::new(2 + random.below(3), 3).unwrap().with_wrap(true);
        let mut cell = || Cell::new(random.below(3) as u16, random.below(2) as u16);
        let mut game = Game::with_food(board.clone(), (0..6).map(|_| cell()).collect());
        for _ in 0..30 {
            let way = Direction::ALL[random.below(4) as usize];
            if game.is_safe(way) {
                game.play(&[way]);
            }
            let body: Vec<Cell> = game.body().collect();
            assert_eq!(body.last(), Some(&game.tail()));
            for cell in (0..12).map(|index| Cell::new(index / 4, index % 4)) {
                let ends = game.segment(cell).map(|segment| {
                    [segment.to_head, segment.to_tail].map(|way| board.neighbour(cell, way?))
                });
                let expected = body.iter().position(|&part| part == cell).map(|index| {
                    [index.checked_sub(1).map(|ahead| body[ahead]), body.get(index + 1).copied()]
                });
                assert_eq!(ends, expected, "{cell} in {body:?}");
            }
        }
    }
}
