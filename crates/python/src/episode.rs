//! One game as a learner sees it. Its grid is kept up to date a few cells at a time.

use snake_core::auto::{Outcome, Referee};
use snake_core::snake::Direction::{self, Down, Left, Right, Up};
use snake_core::snake::{Board, Cell, Game};

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const FOOD: u8 = 2;
const HEAD: u8 = 3;
/// Plus the action that left the cell, which leads to the next one towards the head.
const BODY: u8 = 4;

pub(crate) const FEATURES: usize = 11;

/// From one episode's seed to the next. It is odd, so no seed comes twice until all have, and
/// large, so that games seeded side by side stay apart.
const SEED_STEP: u32 = 0x9e37_79b9;

/// The grid of `board` with nothing on it but walls.
pub(crate) fn bare_grid(board: &Board) -> Vec<u8> {
    let mut grid = vec![EMPTY; usize::from(board.width()) * usize::from(board.height())];
    for &wall in board.walls() {
        grid[index(board, wall)] = WALL;
    }
    grid
}

fn index(board: &Board, cell: Cell) -> usize {
    usize::from(cell.row) * usize::from(board.width()) + usize::from(cell.column)
}

pub(crate) struct Episode {
    referee: Referee,
    pub(crate) seed: u32,
}

impl Episode {
    /// Its grid is drawn by [`restart`](Self::restart).
    pub(crate) fn new(board: &Board) -> Self {
        Self { referee: Referee::new(Game::with_seed(board.clone(), 0)), seed: 0 }
    }

    pub(crate) fn game(&self) -> &Game {
        self.referee.game()
    }

    pub(crate) fn restart(&mut self, seed: Option<u32>, grid: &mut [u8], bare: &[u8]) {
        self.seed = seed.unwrap_or(self.seed.wrapping_add(SEED_STEP));
        self.referee.restart(self.seed);
        grid.copy_from_slice(bare);
        self.draw_head_and_food(grid);
    }

    /// Returns the reward. The episode must not have ended.
    pub(crate) fn step(&mut self, direction: Direction, grid: &mut [u8]) -> f64 {
        let neck = self.game().head();
        let tail = self.game().body().next_back().unwrap_or(neck);
        let ate = self.referee.make_move(direction);
        if self.game().status().crash().is_some() {
            return -1.0;
        }
        let board = self.game().board();
        grid[index(board, neck)] = BODY + direction as u8;
        if !ate {
            grid[index(board, tail)] = EMPTY;
        }
        self.draw_head_and_food(grid);
        f64::from(ate)
    }

    fn draw_head_and_food(&self, grid: &mut [u8]) {
        let game = self.game();
        grid[index(game.board(), game.head())] = HEAD;
        if let Some(food) = game.food() {
            grid[index(game.board(), food)] = FOOD;
        }
    }

    pub(crate) fn is_terminated(&self) -> bool {
        self.game().is_over()
    }

    pub(crate) fn is_truncated(&self) -> bool {
        self.referee.outcome() == Some(Outcome::Stalled)
    }

    pub(crate) fn mask(&self) -> [i8; 4] {
        self.game().safe_moves().map(i8::from)
    }

    /// Danger ahead, to the right and to the left; the heading; and where the food lies.
    pub(crate) fn features(&self) -> [u8; FEATURES] {
        let game = self.game();
        let heading = game.heading().unwrap_or(Right);
        let clockwise = match heading {
            Up => Right,
            Right => Down,
            Down => Left,
            Left => Up,
        };
        let head = game.head();
        let food = game.food().unwrap_or(head);
        let features = [
            !game.is_safe(heading),
            !game.is_safe(clockwise),
            !game.is_safe(clockwise.opposite()),
            heading == Left,
            heading == Right,
            heading == Up,
            heading == Down,
            food.column < head.column,
            food.column > head.column,
            food.row < head.row,
            food.row > head.row,
        ];
        features.map(u8::from)
    }
}
