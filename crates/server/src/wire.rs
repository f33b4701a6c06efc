//! The JSON that several routes share, and what a live game sends.

use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, Serialize};
use snake_core::snake::{Board, Cell, Game, Level, Record, Speed};
use snake_store::StoredGame;
use utoipa::ToSchema;

use crate::limits;
use crate::problem::Problem;

/// A row, then a column.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[schema(as = Cell, value_type = [u16; 2], example = json!([1, 2]))]
pub(crate) struct WireCell(Cell);

pub(crate) fn cells(cells: impl IntoIterator<Item = Cell>) -> Vec<WireCell> {
    cells.into_iter().map(WireCell).collect()
}

pub(crate) fn plain_cells(cells: Vec<WireCell>) -> Vec<Cell> {
    cells.into_iter().map(|WireCell(cell)| cell).collect()
}

/// The board that a request describes: a level, or a size with any walls.
pub(crate) fn board(
    level: Option<Level>,
    size: (Option<u32>, Option<u32>),
    walls: Vec<WireCell>,
) -> Result<Board, Problem> {
    limits::WALLS.check(walls.len())?;
    match (level, size) {
        (Some(level), (None, None)) if walls.is_empty() => Ok(level.board()),
        (Some(_), _) => {
            Err(Problem::invalid("a level has its own width, height and walls; leave those out"))
        }
        (None, (Some(width), Some(height))) => Board::new(width, height)
            .and_then(|board| board.with_walls(plain_cells(walls)))
            .map_err(Problem::invalid),
        (None, _) => Err(Problem::invalid("give a width and a height, or a level")),
    }
}

/// How a game stands.
#[derive(Serialize, ToSchema)]
pub(crate) struct Standing {
    score: u32,
    /// `playing`, `crashed` or `won`.
    status: &'static str,
    /// What the snake hit: `edge`, `wall` or `body`.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'static str>,
}

impl Standing {
    pub(crate) fn new(game: &Game) -> Self {
        let cause = game.status().crash().map(|crash| crash.cause.name());
        Self { score: game.score(), status: game.status().name(), cause }
    }
}

/// The changing part of a game. The body is the last `length` places that the head moved to.
#[derive(Serialize, ToSchema)]
pub(crate) struct Tick {
    turn: u64,
    head: WireCell,
    length: usize,
    food: Option<WireCell>,
    #[serde(flatten)]
    standing: Standing,
    /// Where the crash was. The head does not move on that turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    crash: Option<WireCell>,
}

impl Tick {
    pub(crate) fn new(game: &Game) -> Self {
        Self {
            turn: game.turn(),
            head: WireCell(game.head()),
            length: game.body().len(),
            food: game.food().map(WireCell),
            standing: Standing::new(game),
            crash: crash(game),
        }
    }
}

fn crash(game: &Game) -> Option<WireCell> {
    game.status().crash().map(|crash| WireCell(crash.cell))
}

/// The part of a game that never changes.
#[derive(Serialize, ToSchema)]
#[schema(as = Board)]
pub(crate) struct WireBoard {
    width: u16,
    height: u16,
    wrap: bool,
    walls: Vec<WireCell>,
    level: Option<&'static str>,
}

impl WireBoard {
    pub(crate) fn new(board: &Board) -> Self {
        let (walls, level) =
            (cells(board.walls().iter().copied()), Level::of(board).map(Level::name));
        Self { width: board.width(), height: board.height(), wrap: board.wraps(), walls, level }
    }
}

/// Everything that a player can see.
#[derive(Serialize, ToSchema)]
pub(crate) struct Position {
    #[serde(flatten)]
    board: WireBoard,
    /// The moves made so far.
    turn: u64,
    #[serde(flatten)]
    standing: Standing,
    /// Head first.
    body: Vec<WireCell>,
    /// The food showing.
    food: Option<WireCell>,
    /// Where the crash was.
    #[serde(skip_serializing_if = "Option::is_none")]
    crash: Option<WireCell>,
}

impl Position {
    pub(crate) fn new(game: &Game) -> Self {
        Self {
            board: WireBoard::new(game.board()),
            turn: game.turn(),
            standing: Standing::new(game),
            body: cells(game.body()),
            food: game.food().map(WireCell),
            crash: crash(game),
        }
    }
}

/// A stored game.
#[derive(Serialize, ToSchema)]
pub(crate) struct GameState {
    id: String,
    #[serde(flatten)]
    position: Position,
    player: Option<String>,
    /// The speed of a live game; null for a bot's.
    speed: Option<&'static str>,
    /// Given once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u32>,
}

impl GameState {
    pub(crate) fn new(stored: &StoredGame, game: &Game) -> Self {
        Self {
            id: stored.id.clone(),
            position: Position::new(game),
            player: stored.player.clone(),
            speed: stored.speed.map(Speed::name),
            seed: stored.record.seed.filter(|_| game.is_over()),
        }
    }
}

/// A game as board, food and moves. `snake run` and `snake-tui replay` read it too.
// Only its description is used: `core` writes and reads the real thing.
#[derive(ToSchema)]
#[schema(as = Record)]
#[expect(dead_code)]
pub(crate) struct RecordSchema {
    #[schema(example = json!(Record::VERSION))]
    version: Option<u32>,
    #[schema(example = 3)]
    width: u32,
    #[schema(example = 2)]
    height: u32,
    wrap: Option<bool>,
    #[schema(example = json!([]))]
    walls: Option<Vec<WireCell>>,
    /// In order of appearance.
    food: Vec<WireCell>,
    #[schema(example = "RDRULU")]
    moves: String,
    seed: Option<u32>,
}

/// What the server sends over a live game's WebSocket.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Update {
    State(GameState),
    Tick(Tick),
    Steering,
    Paused,
    Resumed,
    Error { status: u16, detail: String },
}

impl Update {
    pub(crate) fn tick(game: &Game) -> Self {
        Self::Tick(Tick::new(game))
    }

    pub(crate) fn text(&self) -> Utf8Bytes {
        serde_json::to_string(self).unwrap_or_default().into()
    }
}
