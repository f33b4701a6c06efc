//! The JSON that several routes share, and what a live game sends.

use axum::extract::ws::Utf8Bytes;
use serde::Serialize;
use snake_core::snake::{Board, Cell, Game, Level, Medal, Record, Session, Speed, Standing, Tick};
use snake_store::StoredGame;
use utoipa::ToSchema;

use crate::error::ApiError;
use crate::limits;

/// At least the bytes of the JSON for a game's state, once the snake has grown by `growth`.
pub(crate) fn state_bytes(game: &Game, growth: usize) -> usize {
    const FIELDS: usize = 1024;
    FIELDS + "[65535,65535],".len() * (game.board().walls().len() + game.score() as usize + growth)
}

/// The board that a request describes: a level, or a size with any walls.
pub(crate) fn board(
    level: Option<Level>,
    width: Option<u32>,
    height: Option<u32>,
    walls: Vec<Cell>,
) -> Result<Board, ApiError> {
    limits::WALLS.check(walls.len())?;
    if let Some(level) = level {
        if width.is_some() || height.is_some() || !walls.is_empty() {
            let advice = "a level has its own width, height and walls; leave those out";
            return Err(ApiError::invalid(advice));
        }
        return Ok(level.board());
    }
    let (Some(width), Some(height)) = (width, height) else {
        return Err(ApiError::invalid("give a width and a height, or a level"));
    };
    Board::new(width, height).and_then(|board| board.with_walls(walls)).map_err(ApiError::invalid)
}

/// The part of a game that never changes.
#[derive(Serialize, ToSchema)]
#[schema(as = Board)]
pub(crate) struct WireBoard {
    width: u16,
    height: u16,
    wrap: bool,
    walls: Vec<Cell>,
    level: Option<&'static str>,
}

impl WireBoard {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            width: board.width(),
            height: board.height(),
            wrap: board.wraps(),
            walls: board.walls().into(),
            level: Level::of(board).map(Level::name),
        }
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
    body: Vec<Cell>,
    /// The food showing.
    food: Option<Cell>,
    /// Where the crash was.
    #[serde(skip_serializing_if = "Option::is_none")]
    crash: Option<Cell>,
}

impl Position {
    pub(crate) fn new(game: &Game) -> Self {
        Self {
            board: WireBoard::new(game.board()),
            turn: game.turn(),
            standing: Standing::of(game),
            body: game.body().collect(),
            food: game.food(),
            crash: game.status().crash().map(|crash| crash.cell),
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
    /// A sentence on how the game ended, once it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<String>,
    /// Before a live game's first move, the letters that can start it.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_moves: Option<String>,
    /// While a live game goes on, whether its player is connected.
    #[serde(skip_serializing_if = "Option::is_none")]
    steered: Option<bool>,
    /// While a live game goes on, the letter of its last move.
    #[serde(skip_serializing_if = "Option::is_none")]
    heading: Option<char>,
    /// For a live game, the scores to aim for.
    #[serde(skip_serializing_if = "Option::is_none")]
    medals: Option<Vec<MedalScore>>,
}

#[derive(Serialize, ToSchema)]
struct MedalScore {
    name: &'static str,
    score: u32,
}

impl GameState {
    pub(crate) fn new(stored: &StoredGame, session: &Session, is_steered: bool) -> Self {
        let game = session.game();
        let is_live = stored.speed.is_some() && !game.is_over();
        let letters = || session.first_moves().iter().map(|way| way.letter()).collect();
        let medal =
            |medal: &Medal| MedalScore { name: medal.name(), score: medal.score_on(game.board()) };
        Self {
            id: stored.id.clone(),
            position: Position::new(game),
            player: stored.player.clone(),
            speed: stored.speed.map(Speed::name),
            seed: if game.is_over() { stored.record.seed } else { None },
            ending: game.status().ending(),
            first_moves: (is_live && !session.has_begun()).then(letters),
            steered: is_live.then_some(is_steered),
            heading: session.moves().last().filter(|_| is_live).map(|way| way.letter()),
            medals: stored.speed.map(|_| Medal::ALL.iter().map(medal).collect()),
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
    walls: Option<Vec<Cell>>,
    /// In order of appearance. A request may leave it out if it has a seed; a reply never does.
    food: Option<Vec<Cell>>,
    #[schema(example = "RDRULU")]
    moves: String,
    seed: Option<u32>,
}

/// What the server sends over a live game's WebSocket.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Update {
    State(Box<GameState>),
    Tick(Tick),
    Steering,
    Paused,
    Resumed,
    Error { status: u16, detail: String },
}

impl Update {
    pub(crate) fn text(&self) -> Utf8Bytes {
        serde_json::to_string(self).unwrap_or_default().into()
    }
}
