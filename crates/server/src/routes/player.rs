use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::Response;
use serde::Deserialize;
use snake_core::printable;
use utoipa::ToSchema;

use crate::error::ApiError;
use crate::limits;
use crate::reply::json_in;
use crate::request::{Body, game_token};
use crate::running::News;
use crate::server::Shared;
use crate::wire::{GameState, state_bytes};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewName {
    /// The name for the leaderboard, or an empty one for none.
    #[schema(max_length = 32)]
    player: String,
}

pub(super) fn checked_name(given: &str) -> Result<Option<String>, ApiError> {
    let name = given.trim();
    limits::NAME.check(name.chars().count())?;
    if printable(name) != name {
        return Err(ApiError::invalid("a player's name can't hold control characters"));
    }
    Ok(if name.is_empty() { None } else { Some(name.into()) })
}

/// Name the player of a game that has not ended
#[utoipa::path(
    post,
    path = "/v1/games/{id}/player",
    tag = "games",
    request_body = NewName,
    security(("token" = []), ("token_header" = [])),
    responses((status = OK, description = "The game", body = GameState))
)]
pub(super) async fn rename(
    State(server): Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, ApiError> {
    let slot = server.games.find_owned(&id, game_token(&headers)).await?;
    let read = move |body: Body| checked_name(&body.json::<NewName>()?.player);
    let player = server.workers.run(body.cost(), move || read(body)).await?;
    let mut running = server.games.lock_latest(&slot).await?;
    if running.session.game().is_over() {
        return Err(ApiError::conflict("the game has ended, so its name stays"));
    }
    let permit = server.replies.permit(state_bytes(running.session.game(), 0))?;
    let name = player.clone();
    server.games.commit(&mut running, move |batch| batch.rename(&id, name.as_deref())).await?;
    running.stored.player = player;
    running.tell(News::Changed);
    json_in(permit, &running.state())
}
