use axum::Json;
use axum::extract::State;
use serde::Serialize;
use snake_core::auto::AgentKind;
use snake_core::jump::{Algorithm, Difficulty};
use snake_core::snake::{Level, SIZES, Speed};
use utoipa::ToSchema;

use crate::error::ApiError;
use crate::server::Shared;

#[derive(Serialize, ToSchema)]
pub(super) struct Health {
    status: &'static str,
}

/// Whether the server is up, and can save games
#[utoipa::path(
    get,
    path = "/healthz",
    tag = "server",
    responses((status = OK, description = "It is", body = Health))
)]
pub(super) async fn health(State(server): Shared) -> Result<Json<Health>, ApiError> {
    server.database.check_health().await?;
    Ok(Json(Health { status: "ok" }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Options {
    /// Suggested widths and heights; the first is the default.
    sizes: Vec<[u32; 2]>,
    speeds: Vec<SpeedOption>,
    levels: &'static [&'static str],
    difficulties: &'static [&'static str],
    algorithms: &'static [&'static str],
    agents: &'static [&'static str],
}

#[derive(Serialize, ToSchema)]
struct SpeedOption {
    name: &'static str,
    /// The time between two moves, at the start.
    tick_ms: f64,
    /// The same at each score from 0. The last holds for all higher scores.
    tick_ms_by_score: Vec<f64>,
}

impl SpeedOption {
    fn new(speed: &Speed) -> Self {
        let at = |score| speed.tick_at(score).as_micros() as f64 / 1000.0;
        let mut tick_ms_by_score = vec![at(0)];
        tick_ms_by_score.extend((1..).take_while(|&score| at(score) < at(score - 1)).map(at));
        Self { name: speed.name(), tick_ms: at(0), tick_ms_by_score }
    }
}

/// The names that other routes accept
#[utoipa::path(
    get,
    path = "/v1/options",
    tag = "server",
    responses((status = OK, description = "The choices", body = Options))
)]
pub(super) async fn options() -> Json<Options> {
    Json(Options {
        sizes: SIZES.iter().map(|&size| size.into()).collect(),
        speeds: Speed::ALL.iter().map(SpeedOption::new).collect(),
        levels: Level::NAMES,
        difficulties: Difficulty::NAMES,
        algorithms: Algorithm::NAMES,
        agents: AgentKind::NAMES,
    })
}
