use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use snake_core::snake::Record;
use snake_core::{printable, text};
use snake_store::StoredGame;
use utoipa::ToSchema;

use crate::games::token_hash;
use crate::problem::Problem;
use crate::request::{Body, bearer_token, choice, seed_or_random};
use crate::wire::{self, GameState, RecordSchema, WireCell};
use crate::{Shared, limits};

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
    food: Option<Vec<WireCell>>,
    /// Draw the food from this seed. With neither, the seed is random.
    seed: Option<u32>,
    #[serde(default)]
    wrap: bool,
    #[serde(default)]
    walls: Vec<WireCell>,
    level: Option<String>,
    /// The name for the leaderboard.
    #[schema(max_length = 32)]
    player: Option<String>,
    /// Makes it a live game, which moves only over its WebSocket.
    speed: Option<String>,
}

impl NewGame {
    fn check(self) -> Result<StoredGame, Problem> {
        let board = wire::board(
            choice("level", self.level.as_deref())?,
            (self.width, self.height),
            self.walls,
        )?;
        let mut record = Record::new(board.with_wrap(self.wrap), Vec::new(), Vec::new());
        match (self.food, self.seed) {
            (Some(_), Some(_)) => return Err(Problem::invalid("give `food` or `seed`, not both")),
            (Some(food), None) => record.food = wire::plain_cells(food),
            (None, seed) => record.seed = Some(seed_or_random(seed)?),
        }
        limits::LISTED_FOOD.check(record.food.len())?;
        let name = self.player.as_deref().unwrap_or_default().trim();
        limits::NAME.check(name.chars().count())?;
        if printable(name) != name {
            return Err(Problem::invalid("a player's name can't hold control characters"));
        }
        let mut stored = StoredGame::new(record, choice("speed", self.speed.as_deref())?)
            .map_err(Problem::unavailable)?;
        stored.player = (!name.is_empty()).then(|| name.into());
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
) -> Result<impl IntoResponse, Problem> {
    let mut stored = server.compute(body.0.len(), move || body.json::<NewGame>()?.check()).await?;
    let half = || getrandom::u64().map_err(Problem::unavailable);
    let token = format!("{:016x}{:016x}", half()?, half()?);
    stored.token_hash = Some(token_hash(&token));
    let (location, warnings) =
        (format!("/v1/games/{}", stored.id), Vec::from_iter(stored.record.food_warning()));
    let state = server.games.create(stored).await?.lock().await?.state();
    Ok((
        StatusCode::CREATED,
        [(header::LOCATION, location)],
        Json(CreatedGame { state, token, warnings }),
    ))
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
) -> Result<Json<GameState>, Problem> {
    Ok(Json(server.games.find(&id).await?.lock().await?.state()))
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
    security(("token" = [])),
    responses((status = OK, description = "The moves are on the disk", body = MovedGame))
)]
pub(super) async fn moves(
    State(server): Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<MovedGame>, Problem> {
    let slot = server.games.find(&id).await?;
    slot.lock().await?.authorise(bearer_token(&headers))?;
    let (moves, turn) = server
        .compute(body.0.len(), move || {
            let Moves { moves, turn } = body.json()?;
            Ok((text::read_moves(&moves)?, turn))
        })
        .await?;
    limits::MOVES_A_REQUEST.check(moves.len())?;
    let mut running = slot.lock().await?;
    if running.stored.speed.is_some() {
        return Err(Problem::conflict("this is a live game, which moves only over its WebSocket"));
    } else if let Some(stale) = turn.filter(|&turn| turn != running.game.turn()) {
        return Err(Problem::conflict(format!(
            "the game is at turn {}, not {stale}",
            running.game.turn()
        )));
    }
    let scores = slot.play(&mut running, &moves).await?;
    Ok(Json(MovedGame { state: running.state(), scores }))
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
) -> Result<Json<Record>, Problem> {
    let slot = server.games.find(&id).await?;
    let running = slot.lock().await?;
    let mut record = running.game.record(running.stored.record.moves.clone());
    if !running.game.is_over() {
        record.seed = None;
        record.food.truncate(running.game.score() as usize + 1);
    }
    Ok(Json(record))
}
