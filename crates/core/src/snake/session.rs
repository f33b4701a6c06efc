use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::{Direction, Game, Record};

const MOST_TURNS: usize = 3;

/// A game being played: its moves, its queued turns and whether it is paused. It has no clock, so
/// a front end calls [`tick`](Self::tick) at the game's speed.
///
/// ```
/// use snake_core::snake::{Board, Direction, Game, Session};
///
/// let mut session = Session::new(Game::with_seed(Board::new(9, 9)?, 1));
/// session.turn(Direction::Up);
/// assert_eq!(session.tick(), None, "it waits for a first turn that doesn't crash");
/// session.turn(Direction::Right);
/// session.tick();
/// session.tick();
/// assert_eq!(session.record().letters(), "RR");
/// # Ok::<(), snake_core::snake::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    moves: Vec<Direction>,
    /// Keys go in as they are pressed, and one comes out at each tick.
    turns: VecDeque<Direction>,
    is_running: bool,
}

impl Session {
    /// Waits for the first turn of `game`, in which no move has been made.
    pub fn new(game: Game) -> Self {
        Self { game, moves: Vec::new(), turns: VecDeque::new(), is_running: false }
    }

    /// Paused after the last move of `record`.
    pub fn after(record: &Record) -> Self {
        let game = record.finish();
        let moves = record.moves[..game.turn() as usize].to_vec();
        Self { moves, ..Self::new(game) }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves made, up to the one that ended the game.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The game so far.
    pub fn record(&self) -> Record {
        self.game.record(self.moves.clone())
    }

    /// Whether a move has been made.
    pub fn has_begun(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Whether a tick makes a move: the game has been started, and is neither paused nor over.
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// The turns that start the game: those that don't crash at once, or all if every one does.
    /// There are none once it has begun.
    pub fn first_moves(&self) -> Vec<Direction> {
        if self.has_begun() || self.game.is_over() {
            return Vec::new();
        }
        let mut open = Direction::ALL.to_vec();
        open.retain(|&direction| self.game.is_safe(direction));
        if open.is_empty() { Direction::ALL.to_vec() } else { open }
    }

    /// Queues a turn, and starts or resumes the game. A first turn is ignored unless it is one of
    /// the [`first_moves`](Self::first_moves).
    pub fn turn(&mut self, direction: Direction) {
        let is_first = !self.has_begun() && self.turns.is_empty();
        if self.game.is_over() || is_first && !self.first_moves().contains(&direction) {
            return;
        }
        let before = self.turns.back().or(self.moves.last()).copied();
        if self.turns.len() < MOST_TURNS && self.is_turn(before, direction) {
            self.turns.push_back(direction);
        }
        self.is_running = true;
    }

    /// Not if it repeats the move `before`, or reverses a snake that has a body.
    fn is_turn(&self, before: Option<Direction>, direction: Direction) -> bool {
        let reverses = self.game.score() > 0 && before == Some(direction.opposite());
        before != Some(direction) && !reverses
    }

    /// Stops the game until a turn or [`resume`](Self::resume).
    pub fn pause(&mut self) {
        self.is_running = false;
    }

    /// Carries on. Only a turn starts a game that has not begun, since it has no heading.
    pub fn resume(&mut self) {
        if self.has_begun() && !self.game.is_over() {
            self.is_running = true;
        }
    }

    /// Pauses and forgets the queued turns, for someone else to take the controls.
    pub fn hand_over(&mut self) {
        self.pause();
        self.turns.clear();
    }

    /// Makes the next move, if the game is running, and returns it.
    pub fn tick(&mut self) -> Option<Direction> {
        if !self.is_running {
            return None;
        }
        let heading = self.moves.last().copied();
        // The snake may have grown a body since a reversal was queued.
        let turn = self.turns.pop_front().filter(|&turn| self.is_turn(heading, turn));
        let direction = turn.or(heading)?;
        self.make_move(direction);
        Some(direction)
    }

    /// Makes a move at once, as a bot does. Once the game has ended, it changes nothing.
    pub fn make_move(&mut self, direction: Direction) {
        if self.game.is_over() {
            return;
        }
        self.moves.push(direction);
        let _ = self.game.step(direction);

        if self.game.is_over() {
            self.is_running = false;
        }
    }
}
