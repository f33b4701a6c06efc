use std::collections::HashSet;

use snake_core::Random;
use snake_core::auto::{Agent, AgentKind, Autopilot, Autoplay, NoTour, Outcome, Unsuitable, View};
use snake_core::snake::{Board, Cell, Direction, Game, Level, Record, Tile};
use snake_core::text::{read_level, source};

const SURE: [AgentKind; 2] = [AgentKind::Planner, AgentKind::Cycle];

fn cells(board: &Board) -> impl Iterator<Item = Cell> + use<> {
    let width = board.width();
    (0..board.height()).flat_map(move |row| (0..width).map(move |column| Cell::new(row, column)))
}

/// The most moves that the docs allow between two foods: a lap, one for twins, one for an escape.
fn bound(kind: AgentKind, board: &Board) -> u32 {
    board.open_cells() * (1 + board.open_cells() % 2 + u32::from(kind == AgentKind::Planner))
}

/// Plays until `game` has no food left, and returns the moves. `None` if a planner is unsure.
fn eat_all(kind: AgentKind, agent: &mut dyn Agent, game: &mut Game) -> Option<Vec<Direction>> {
    let (mut moves, mut hungry) = (Vec::new(), 0);
    let bound = bound(kind, game.board());
    while game.food().is_some() {
        let (score, direction) = (game.score(), agent.choose(View::new(game)));
        if kind == AgentKind::Planner && !agent.is_sure() {
            return None;
        }
        moves.push(direction);
        assert!(game.step(direction).is_ok(), "{kind} crashed on {}: {moves:?}", game.board());
        hungry = if game.score() > score { 0 } else { hungry + 1 };
        assert!(hungry < bound, "{kind} was slow on {}: {moves:?}", game.board());
    }
    Some(moves)
}

/// From every body that `kind` comes to have, tries every place for the next food.
fn explore(kind: AgentKind, board: &Board) -> usize {
    let autopilot = Autopilot::new(kind, board).unwrap();
    assert_eq!(autopilot.fallback(), None);
    let mut seen = HashSet::new();
    // Each game comes with the turn at which its agent took over.
    let mut open = vec![(Record::new(board.clone(), vec![], vec![]), 0)];
    while let Some((record, since)) = open.pop() {
        let before = record.finish();
        for food in cells(board).filter(|&cell| before.tile(cell) == Tile::Empty) {
            let play_from = |turn| {
                let mut record = record.clone();
                record.food.push(food);
                record.moves.truncate(turn);
                let mut game = record.finish();
                record.moves.extend(eat_all(kind, &mut *autopilot.agent(), &mut game)?);
                Some((game, (record, turn)))
            };
            // A new agent is quicker, but only the old one remembers its escape.
            let (game, next) = play_from(record.moves.len()).or_else(|| play_from(since)).unwrap();
            if seen.insert(game.body().collect::<Vec<_>>()) {
                open.push(next);
            }
        }
    }
    seen.iter().map(Vec::len).max().unwrap()
}

#[test]
fn food_that_keeps_appearing_in_its_way_never_traps_a_planner_off_the_lanes() {
    for seed in 0..600 {
        let mut random = Random::new(seed);
        let board = Board::new(6 + seed % 5, 6 + seed % 4).unwrap().with_wrap(seed % 11 == 0);
        let mut agent = AgentKind::Planner.for_board(&board).unwrap();
        let mut record = Record::new(board.clone(), vec![], vec![]);
        for _ in 0..board.open_cells() / 2 {
            let before = record.finish();
            let (head, last_row) = (before.head(), board.height() - 1);
            let mut free: Vec<_> =
                cells(&board).filter(|&cell| before.tile(cell) == Tile::Empty).collect();
            // Far along an edge, which takes it off the lanes, and then right in front of it.
            if random.below(3) == 0 {
                free.retain(|cell| cell.row % last_row == 0 || cell.column == 0);
            } else {
                free.sort_by_key(|cell| {
                    cell.row.abs_diff(head.row) + cell.column.abs_diff(head.column)
                });
                free.truncate(2);
            }
            if !free.is_empty() {
                record.food.push(free[random.below(free.len() as u32) as usize]);
                record.moves.extend(
                    eat_all(AgentKind::Planner, &mut *agent, &mut record.finish()).unwrap(),
                );
            }
        }
    }
}

#[test]
fn no_placement_of_food_beats_planner_or_cycle_on_small_boards() {
    for (width, height) in
        [(2, 2), (2, 3), (3, 2), (3, 3), (4, 3), (3, 4), (4, 4), (5, 3), (3, 5), (5, 4), (5, 5)]
    {
        for kind in SURE {
            assert_eq!(
                explore(kind, &Board::new(width, height).unwrap()),
                (width * height) as usize
            );
        }
    }
}

fn drawn(picture: &str, wrap: bool) -> Board {
    read_level(source(picture.replace('/', "\n").as_bytes()), wrap).unwrap()
}

#[test]
fn nor_on_small_boards_with_walls_or_wrapped_edges() {
    let walled = [
        ".../.#./...",
        "..../.##./..../....",
        "...#/..../..../....",
        "..##/..../..../##..",
        "...../...../..#../...../.....",
        "...../...../.##../.....",
    ];
    let wrapped =
        ["....", "../..", ".../.../...", "..../..../....", "..../.#../..../..#.", ".#./.#."];
    let boards = walled.map(|picture| drawn(picture, false)).into_iter();
    for board in boards.chain(wrapped.map(|picture| drawn(picture, true))) {
        for kind in SURE {
            assert_eq!(explore(kind, &board), board.open_cells() as usize, "{kind} on {board}");
        }
    }
}

#[test]
fn any_board_on_which_a_tour_is_found_is_filled() {
    let mut random = Random::new(7);
    let mut toured = 0;
    for seed in 0..400 {
        let board = Board::new(3 + seed % 5, 3 + seed % 4).unwrap().with_wrap(seed % 7 < 2);
        let walls = cells(&board).skip(1).filter(|_| random.below(14) == 0).collect();
        let board = board.with_walls(walls).unwrap();
        for kind in SURE {
            let Ok(agent) = kind.for_board(&board) else { continue };
            let outcome = Autoplay::new(Game::with_seed(board.clone(), seed), agent).finish();
            assert_eq!(outcome, Outcome::Won, "{kind} on {board:?}");
            toured += 1;
        }
    }
    assert!(toured > 400, "{toured}");
}

/// Single walls, as many on one colour as on the other.
fn speckled(side: u32, walls: usize, seed: u32) -> Board {
    let (mut random, mut placed) = (Random::new(seed), Vec::new());
    while placed.len() < walls {
        let cell = Cell::new(random.below(side) as u16, random.below(side) as u16);
        let colour = usize::from(cell.row + cell.column) % 2;
        if colour == placed.len() % 2 && cell != Cell::new(0, 0) && !placed.contains(&cell) {
            placed.push(cell);
        }
    }
    Board::new(side, side).unwrap().with_walls(placed).unwrap()
}

fn why_no_tour(board: &Board) -> Option<Unsuitable> {
    Autopilot::new(AgentKind::Cycle, board).unwrap().fallback()
}

/// Whether `path` can go on to a tour, by trying every way.
fn leads_to_a_tour(board: &Board, path: &mut Vec<Cell>) -> bool {
    let last = path[path.len() - 1];
    for next in Direction::ALL.into_iter().filter_map(|way| board.neighbour(last, way)) {
        if path.len() == board.open_cells() as usize && next == path[0] {
            return true;
        }
        if !board.is_wall(next) && !path.contains(&next) {
            path.push(next);
            if leads_to_a_tour(board, path) {
                return true;
            }
            path.pop();
        }
    }
    false
}

#[test]
fn on_a_small_board_a_tour_is_found_whenever_there_is_one() {
    let mut toured = 0;
    for seed in 0..200 {
        let board = speckled(6, 6, seed);
        let has_tour = leads_to_a_tour(&board, &mut vec![Cell::new(0, 0)]);
        assert_eq!(why_no_tour(&board).is_none(), has_tour, "{board:?}");
        toured += u32::from(has_tour);
    }
    assert!(toured >= 5, "{toured}");
}

#[test]
fn a_large_board_with_many_single_walls_gets_a_tour_or_a_proof_that_it_has_none() {
    let causes: Vec<_> = (1..=20).map(|seed| why_no_tour(&speckled(64, 100, seed))).collect();
    assert!(!causes.contains(&Some(Unsuitable::NoTour(AgentKind::Cycle, NoTour::NotFound))));
    assert!(causes.contains(&None));
}

#[test]
fn without_a_tour_greedy_plays_and_the_cause_is_given() {
    let causes = [
        (".../.#./.#.", NoTour::DeadEnd(Cell::new(2, 0))),
        ("....../....../..#.#./....../......", NoTour::Colours(2)),
        ("..#../...../..#..", NoTour::Bottleneck),
        ("..##/..../##..", NoTour::NotFound),
    ];
    for (picture, cause) in causes {
        let autopilot = Autopilot::new(AgentKind::Planner, &drawn(picture, false)).unwrap();
        assert_eq!(autopilot.kind(), AgentKind::Greedy);
        assert_eq!(autopilot.fallback(), Some(Unsuitable::NoTour(AgentKind::Planner, cause)));
    }
}

#[test]
fn every_shape_is_filled_within_the_bound() {
    let small = (2..10).flat_map(|width| (2..10).map(move |height| (width, height)));
    for ((width, height), seed) in small.chain([(128, 2), (3, 127), (17, 17)]).zip(0..) {
        for kind in SURE {
            let board = Board::new(width, height).unwrap().with_wrap(seed % 3 == 0);
            let mut play = Autoplay::new(
                Game::with_seed(board.clone(), seed),
                kind.for_board(&board).unwrap(),
            );
            while play.outcome().is_none() {
                let score = play.game().score();
                let ate = (0..bound(kind, &board))
                    .any(|_| play.next().is_some() && play.game().score() > score);
                assert!(ate, "{kind} on {board}");
            }
            assert_eq!(play.game().body().len(), (width * height) as usize, "{kind} on {board}");
        }
    }
}

#[test]
fn listed_food_under_the_snake_never_beats_cycle_and_hardly_ever_planner() {
    let loses = |kind: AgentKind, seed| {
        let (board, mut random) =
            (Board::new(6 + seed % 2, 6 + seed % 3).unwrap(), Random::new(seed));
        let all: Vec<Cell> = cells(&board).collect();
        let food = (2..all.len()).map(|_| all[random.below(all.len() as u32) as usize]).collect();
        let agent = kind.for_board(&board).unwrap();
        Autoplay::new(Game::with_food(board, food), agent).finish() != Outcome::Won
    };
    let [planner, cycle] = SURE.map(|kind| (0..300).filter(|&seed| loses(kind, seed)).count());
    assert!(planner <= 1 && cycle == 0, "{planner} and {cycle} losses");
}

#[test]
fn food_that_cannot_be_eaten_is_a_stall() {
    let board = Board::new(4, 4).unwrap();
    for kind in AgentKind::ALL {
        let game = Game::with_food(board.clone(), vec![Cell::new(9, 9)]);
        assert_eq!(Autoplay::new(game, kind.for_board(&board).unwrap()).finish(), Outcome::Stalled);
    }
}

fn game_of(kind: AgentKind, board: &Board, seed: u32) -> Game {
    let mut play =
        Autoplay::new(Game::with_seed(board.clone(), seed), kind.for_board(board).unwrap());
    play.finish();
    play.game().clone()
}

#[test]
fn every_level_is_won_and_greedy_comes_close() {
    for level in Level::ALL {
        let board = level.board();
        let [planner, cycle] = SURE.map(|kind| game_of(kind, &board, 1));
        assert!(planner.food().is_none() && cycle.food().is_none(), "{level}");
        assert!(2 * planner.turn() < cycle.turn(), "{level}");
        let greedy = game_of(AgentKind::Greedy, &board, 1);
        assert!(100 * greedy.score() > 85 * board.open_cells(), "{level}: {}", greedy.score());
    }
}

#[test]
fn wrapped_edges_are_used() {
    for (width, height) in [(8, 8), (8, 7), (7, 7)] {
        let moves = |wrap| -> u64 {
            let board = Board::new(width, height).unwrap().with_wrap(wrap);
            (0..10).map(|seed| game_of(AgentKind::Planner, &board, seed).turn()).sum()
        };
        assert!(moves(true) < moves(false), "{width}×{height}");
    }
}

#[test]
fn planner_fills_ten_by_ten_in_under_870_moves() {
    let board = Board::new(10, 10).unwrap();
    let moves = |seed| {
        Autoplay::new(
            Game::with_seed(board.clone(), seed),
            AgentKind::Planner.for_board(&board).unwrap(),
        )
        .count()
    };
    assert!((0..100).map(moves).sum::<usize>() < 100 * 870);
    assert_eq!(moves(1), moves(1));
}

#[test]
fn a_lost_game_is_taken_up_where_an_agent_survives() {
    let board = Board::new(6, 6).unwrap();
    for seed in 0..40 {
        // It heads for the food, and avoids only a crash on the very next move.
        let mut game = Game::with_seed(board.clone(), seed);
        let mut moves = Vec::new();
        while !game.is_over() && moves.len() < 2000 {
            let distance = |&way: &Direction| {
                let (mut next, food) = (game.clone(), game.food().unwrap());
                let crashes = next.step(way).is_err();
                (
                    crashes,
                    next.head().row.abs_diff(food.row) + next.head().column.abs_diff(food.column),
                )
            };
            moves.push(Direction::ALL.into_iter().min_by_key(distance).unwrap());
            let _ = game.step(moves[moves.len() - 1]);
        }
        let record = game.record(moves);
        let start = record.cut(record.last_chance()).finish();
        assert!(start.turn() > 0 && 2 * start.score() >= game.score(), "seed {seed}");
        let lasts = |kind: AgentKind| {
            let mut play = Autoplay::new(start.clone(), kind.for_board(&board).unwrap());
            play.finish() == Outcome::Won || play.game().turn() > start.turn() + board.stall_moves()
        };
        assert!(lasts(AgentKind::Greedy) || lasts(AgentKind::Planner), "seed {seed}");
    }
}
