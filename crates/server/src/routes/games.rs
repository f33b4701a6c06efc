use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use snake_core::snake::{Cell, Direction, Record};
use snake_core::text;
use snake_store::StoredGame;
use utoipa::ToSchema;

use super::player::checked_name;
use crate::error::ApiError;
use crate::games::Slot;
use crate::limits;
use crate::reply::json_in;
use crate::request::{Body, choice, game_token, seed_or_random};
use crate::running::{Running, token_hash};
use crate::server::{Server, Shared};
use crate::wire::{self, GameState, RecordSchema, state_bytes};

/// Give a width and a height, or a level.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"width": 10, "height": 10, "player": "my bot"}))]
pub(super) struct NewGame {
    #[schema(minimum = 1, maximum = 65535)]
    width: Option<u32>,
    #[schema(minimum = 1, maximum = 65535)]
    height: Option<u32>,
    /// The food in order. Such a game stays off the leaderboard.
    food: Option<Vec<Cell>>,
    /// Draw the food from this seed. With neither, the seed is random.
    seed: Option<u32>,
    #[serde(default)]
    wrap: bool,
    #[serde(default)]
    walls: Vec<Cell>,
    level: Option<String>,
    /// The name for the leaderboard.
    #[schema(max_length = 32)]
    player: Option<String>,
    /// Makes it a live game, which moves only over its WebSocket.
    speed: Option<String>,
}

impl NewGame {
    fn check(self) -> Result<StoredGame, ApiError> {
        let level = choice("level", self.level.as_deref())?;
        let board = wire::board(level, self.width, self.height, self.walls)?;
        let mut record = Record::new(board.with_wrap(self.wrap), Vec::new(), Vec::new());
        match (self.food, self.seed) {
            (Some(_), Some(_)) => return Err(ApiError::invalid("give `food` or `seed`, not both")),
            (Some(food), None) => record.food = food,
            (None, seed) => record.seed = Some(seed_or_random(seed)?),
        }
        limits::LISTED_FOOD.check(record.food.len())?;
        let player = checked_name(self.player.as_deref().unwrap_or_default())?;
        let mut stored = StoredGame::new(record, choice("speed", self.speed.as_deref())?)
            .map_err(ApiError::unavailable)?;
        stored.player = player;
        Ok(stored)
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct CreatedGame {
    #[serde(flatten)]
    state: GameState,
    /// The only way to move this game. It is never shown again.
    token: String,
    /// What was allowed but is probably a slip.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    warnings: Vec<String>,
}

/// Start a game
#[utoipa::path(
    post,
    path = "/v1/games",
    tag = "games",
    request_body = NewGame,
    responses((status = CREATED, description = "The game and its token", body = CreatedGame))
)]
pub(super) async fn create(
    State(server): Shared,
    body: Body,
) -> Result<impl IntoResponse, ApiError> {
    let mut stored =
        server.workers.run(body.cost(), move || body.json::<NewGame>()?.check()).await?;
    let half = || getrandom::u64().map_err(ApiError::unavailable);
    let token = format!("{:016x}{:016x}", half()?, half()?);
    stored.token_hash = Some(token_hash(&token));
    let root = server.public_url.as_ref().map_or("", |url| &url.path);
    let location = format!("{root}/v1/games/{}", stored.id);
    let warnings = stored.record.food_warning().into_iter().collect();
    let permit = server.replies.permit(state_bytes(&stored.record.start(), 0))?;
    let state = server.games.create(stored).await?;
    let reply = json_in(permit, &CreatedGame { state, token, warnings })?;
    Ok((StatusCode::CREATED, [(header::LOCATION, location)], reply))
}

/// See a game
#[utoipa::path(
    get,
    path = "/v1/games/{id}",
    tag = "games",
    responses((status = OK, description = "The game", body = GameState))
)]
pub(super) async fn state(
    State(server): Shared,
    Path(id): Path<String>,
) -> Result<Response, ApiError> {
    server.replies.json(&server.games.inspect(&id, Running::state).await?)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"moves": "RD", "turn": 0}))]
pub(super) struct Moves {
    /// The letters U, D, L and R.
    moves: String,
    /// The moves made so far. If that is not so, the reply is 409 and nothing changes, which
    /// makes a retry safe.
    turn: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct MovedGame {
    #[serde(flatten)]
    state: GameState,
    /// The score after each move, or -1 from the crash on.
    scores: Vec<i64>,
}

/// Make moves: all of them, or none
#[utoipa::path(
    post,
    path = "/v1/games/{id}/moves",
    tag = "games",
    request_body = Moves,
    security(("token" = []), ("token_header" = [])),
    responses((status = OK, description = "The moves are on the disk", body = MovedGame))
)]
pub(super) async fn moves(
    State(server): Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, ApiError> {
    let slot = server.games.find_owned(&id, game_token(&headers)).await?;
    let request = server.workers.run(body.cost(), move || CheckedMoves::read(body)).await?;
    // Another server may have moved the game, in which case the second try starts from there.
    match request.make(&server, &slot).await {
        Err(error) if error.is_overtaken() => request.make(&server, &slot).await,
        made => made,
    }
}

struct CheckedMoves {
    moves: Vec<Direction>,
    turn: Option<u64>,
    /// Kept for its memory permit, while the moves wait for their game.
    _body: Body,
}

impl CheckedMoves {
    fn read(body: Body) -> Result<Self, ApiError> {
        let Moves { moves, turn } = body.json()?;
        let moves = text::read_moves(&moves)?;
        limits::MOVES_A_REQUEST.check(moves.len())?;
        Ok(Self { moves, turn, _body: body })
    }

    async fn make(&self, server: &Server, slot: &Slot) -> Result<Response, ApiError> {
        let mut running = server.games.lock(slot).await?;
        // Only a write finds out by itself that this copy is stale.
        if self.check(&running).is_err() || self.moves.is_empty() {
            server.games.refresh(&mut running).await?;
            self.check(&running)?;
        }
        let moves = self.moves.len();

        let bytes = state_bytes(running.session.game(), moves) + moves * "65535,".len();
        let permit = server.replies.permit(bytes)?;
        let scores = server.games.play(&mut running, &self.moves).await?;
        json_in(permit, &MovedGame { state: running.state(), scores })
    }

    fn check(&self, running: &Running) -> Result<(), ApiError> {
        if running.stored.speed.is_some() {
            let why = "this is a live game, which moves only over its WebSocket";
            return Err(ApiError::conflict(why));
        }
        let turn = running.session.game().turn();
        match self.turn {
            Some(stale) if stale != turn => {
                Err(ApiError::conflict(format!("the game is at turn {turn}, not {stale}")))
            }
            _ => Ok(()),
        }
    }
}

/// Get a game's record
///
/// While the game runs, its seed and the food to come are left out.
#[utoipa::path(
    get,
    path = "/v1/games/{id}/record",
    tag = "games",
    responses((status = OK, description = "The record so far", body = RecordSchema))
)]
pub(super) async fn record(
    State(server): Shared,
    Path(id): Path<String>,
) -> Result<Response, ApiError> {
    server.replies.json(&server.games.inspect(&id, Running::public_record).await?)
}
