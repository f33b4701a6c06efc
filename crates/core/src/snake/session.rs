use alloc::vec::Vec;

use super::steering::Steering;
use super::{Direction, Game, Record};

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
    steering: Steering,
    is_running: bool,
}

impl Session {
    /// Waits for the first turn of `game`, in which no move has been made.
    pub fn new(game: Game) -> Self {
        Self { steering: Steering::new(&game), game, moves: Vec::new(), is_running: false }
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
        let is_first = !self.has_begun() && !self.steering.has_turns();
        if is_first && !self.first_moves().contains(&direction) {
            return;
        }
        if !self.game.is_over() {
            self.steering.turn(direction, &self.game);
            self.is_running = true;
        }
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
        self.steering = Steering::new(&self.game);
    }

    /// Makes the next move, if the game is running, and returns it.
    pub fn tick(&mut self) -> Option<Direction> {
        if !self.is_running {
            return None;
        }
        let direction = self.steering.next_move(&self.game)?;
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
        self.steering.face(direction);
        if self.game.is_over() {
            self.is_running = false;
        }
    }
}
