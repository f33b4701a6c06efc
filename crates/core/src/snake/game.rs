use alloc::vec::Vec;

use super::trail::Trail;
use super::{Board, Cause, Cell, Crash, Direction, Record, Status, Tile};
use crate::Random;

/// A cell that no board contains, so the head never reaches it.
const NO_FOOD: Cell = Cell::new(u16::MAX, u16::MAX);

/// One game of Snake. A move costs O(1), and memory follows the snake rather than the board.
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    /// The body is its newest `score + 1` cells, and all but the last of them stay for a move.
    pub(super) trail: Trail,
    /// In one word: a processor stalls when it loads whole what it has just stored in halves.
    head: u32,
    /// The whole list, or what has been drawn so far. The score indexes the one showing.
    food: Vec<Cell>,
    /// The food showing, or `NO_FOOD`: one comparison a move.
    showing: Cell,
    seed: Option<u32>,
    generator: Option<Random>,
    score: u32,
    status: Status,
}

impl Game {
    /// A game whose food appears in the order listed. Play goes on when the list runs out.
    pub fn with_food(board: Board, food: Vec<Cell>) -> Self {
        Self::new(board, food, None, None)
    }

    /// A game whose food is drawn uniformly over the free cells. Filling the board wins it.
    pub fn with_seed(board: Board, seed: u32) -> Self {
        Self::new(board, Vec::new(), Some(seed), Some(Random::new(seed)))
    }

    /// The food that is showing stays, and all later food is drawn.
    pub(super) fn draw_food_from(&mut self, seed: u32) {
        self.food.truncate(self.score() as usize + 1);
        (self.seed, self.generator) = (Some(seed), Some(Random::new(seed)));
    }

    pub(super) fn new(
        board: Board,
        food: Vec<Cell>,
        seed: Option<u32>,
        generator: Option<Random>,
    ) -> Self {
        let mut game = Self {
            board,
            trail: Trail::new(Cell::START),
            head: Cell::START.bits(),
            food,
            showing: NO_FOOD,
            seed,
            generator,
            score: 0,
            status: Status::Playing,
        };
        game.show_next_food();
        game
    }

    /// Starts again as [`with_seed`](Self::with_seed) would, in the memory that it already has.
    pub fn restart(&mut self, seed: u32) {
        self.trail.restart(Cell::START);
        self.head = Cell::START.bits();
        self.food.clear();
        self.seed = Some(seed);
        self.generator = Some(Random::new(seed));
        self.score = 0;
        self.status = Status::Playing;
        self.show_next_food();
    }

    /// Makes one move and returns the score. Once the game has ended, moves change nothing.
    #[inline(always)]
    pub fn step(&mut self, direction: Direction) -> Result<u32, Crash> {
        if self.is_over() {
            core::hint::cold_path();
            return self.status.crash().map_or(Ok(self.score), Err);
        }
        let next = self.destination(direction).map_err(|crash| self.crash(crash))?;
        self.trail.push(next);
        self.head = next.bits();
        if self.showing.bits() == next.bits() {
            self.eat();
        }
        Ok(self.score)
    }

    /// Makes the moves. Those after the end change nothing.
    pub fn play(&mut self, moves: &[Direction]) {
        for &direction in moves {
            let _ = self.step(direction);
        }
    }

    /// Makes the moves, and yields what each [returned](Self::returned).
    pub fn scores(&mut self, moves: &[Direction]) -> impl Iterator<Item = i64> {
        moves.iter().map(|&direction| {
            let _ = self.step(direction);
            self.returned()
        })
    }

    /// What LeetCode returns for the last move: the score, or -1 once crashed.
    pub fn returned(&self) -> i64 {
        if self.status.crash().is_some() { -1 } else { self.score.into() }
    }

    /// Where a move would take the head, or what it would hit.
    #[inline(always)]
    fn destination(&self, direction: Direction) -> Result<Cell, Crash> {
        match self.board.neighbour(self.head(), direction) {
            None => Err(Crash { cause: Cause::Edge, cell: self.head() }),
            Some(cell) if self.board.is_wall(cell) => Err(Crash { cause: Cause::Wall, cell }),
            Some(cell) if self.trail.holds(cell, self.score.into()) => {
                Err(Crash { cause: Cause::Body, cell })
            }
            Some(cell) => Ok(cell),
        }
    }

    #[cold]
    fn crash(&mut self, crash: Crash) -> Crash {
        self.status = Status::Crashed(crash);
        crash
    }

    #[cold]
    fn eat(&mut self) {
        self.score += 1;
        self.trail.remember(self.score as usize + 1);
        self.show_next_food();
    }

    fn show_next_food(&mut self) {
        let length = u64::from(self.score) + 1;
        if self.seed.is_some() && length >= self.board.open_cells().into() {
            self.status = Status::Won;
        } else if let Some(generator) = &mut self.generator {
            // Drawing again until a cell is free is uniform, and needs no list of free cells.
            loop {
                let cell = self.board.cell_at(generator.below(self.board.area()));
                if !self.board.is_wall(cell) && !self.trail.holds(cell, length) {
                    self.food.push(cell);
                    break;
                }
            }
        }
        self.showing = self.food().unwrap_or(NO_FOOD);
    }

    /// Whether the snake would survive this move.
    pub fn is_safe(&self, direction: Direction) -> bool {
        self.destination(direction).is_ok()
    }

    /// [`is_safe`](Self::is_safe) for each of [`Direction::ALL`], but quicker.
    #[inline]
    pub fn safe_moves(&self) -> [bool; 4] {
        if self.board.wraps() {
            return Direction::ALL.map(|direction| self.is_safe(direction));
        }
        // There is no branch on the edge, which a learner's wandering snake meets at random.
        let mut are_safe = [false; 4];
        for direction in Direction::ALL {
            let cell = self.head().towards(direction);
            let hits_body = self.score > 1 && self.trail.holds(cell, self.score.into());
            are_safe[direction as usize] =
                self.board.contains(cell) & !self.board.is_wall(cell) & !hits_body;
        }
        are_safe
    }

    /// The board being played.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The snake's first cell.
    #[inline]
    pub fn head(&self) -> Cell {
        Cell::from_bits(self.head)
    }

    /// The snake's last cell.
    #[inline]
    pub fn tail(&self) -> Cell {
        // The head is nearer in memory than the trail.
        if self.score == 0 { self.head() } else { self.trail.cell(self.body().len() as u32 - 1) }
    }

    /// The direction of the last move that the snake survived.
    pub fn heading(&self) -> Option<Direction> {
        if self.trail.moves() == 0 {
            return None;
        }
        self.board.way(self.trail.cell(1), self.head())
    }

    /// The snake's cells, head first.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + '_ {
        // After eating from under the tail, the snake's last cell is also one of its first.
        // That ends at the first move that eats nothing, so most calls can skip the search.
        let tail_waits = self.score > 0
            && self.food[self.score as usize - 1] == self.head()
            && self.trail.holds(self.trail.cell(self.score), self.score.into());
        let length = if tail_waits { self.score } else { self.score + 1 };
        (0..length).map(|age| self.trail.cell(age))
    }

    /// The food now showing. Listed food may lie under the snake or off the board.
    pub fn food(&self) -> Option<Cell> {
        self.food.get(self.score as usize).copied()
    }

    /// The amount of food eaten.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The number of moves made, the fatal one included.
    pub fn turn(&self) -> u64 {
        self.trail.moves() + u64::from(self.status.crash().is_some())
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the game has been won or lost.
    #[inline]
    pub fn is_over(&self) -> bool {
        !matches!(self.status, Status::Playing)
    }

    /// What to draw on `cell`. Outside the board there is only wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.status.crash().is_some_and(|crash| crash.cell == cell) {
            Tile::Crash
        } else if !self.board.contains(cell) || self.board.is_wall(cell) {
            Tile::Wall
        } else if cell == self.head() {
            Tile::Head
        } else if self.trail.holds(cell, u64::from(self.score) + 1) {
            Tile::Body
        } else if cell == self.showing {
            Tile::Food
        } else {
            Tile::Empty
        }
    }

    /// The record of this game, given the `moves` that were made in it.
    pub fn record(&self, moves: Vec<Direction>) -> Record {
        Record { board: self.board.clone(), food: self.food.clone(), moves, seed: self.seed }
    }
}
