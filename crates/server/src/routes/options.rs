use axum::Json;
use serde::Serialize;
use snake_core::auto::AgentKind;
use snake_core::jump::{Algorithm, Difficulty};
use snake_core::snake::{Level, SIZES, Speed};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub(super) struct Health {
    status: &'static str,
}

/// Whether the server is up
#[utoipa::path(
    get,
    path = "/healthz",
    tag = "server",
    responses((status = OK, description = "It is", body = Health))
)]
pub(super) async fn health() -> Json<Health> {
    Json(Health { status: "ok" })
}

#[derive(Serialize, ToSchema)]
pub(super) struct Options {
    /// Suggested widths and heights; the first is the default.
    sizes: Vec<[u32; 2]>,
    speeds: Vec<SpeedOption>,
    levels: Vec<String>,
    difficulties: Vec<String>,
    algorithms: Vec<String>,
    agents: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct SpeedOption {
    name: &'static str,
    tick_ms: f64,
}

/// The names that other routes accept
#[utoipa::path(
    get,
    path = "/v1/options",
    tag = "server",
    responses((status = OK, description = "The choices", body = Options))
)]
pub(super) async fn options() -> Json<Options> {
    fn names(choices: &[impl ToString]) -> Vec<String> {
        choices.iter().map(ToString::to_string).collect()
    }
    let speed = |speed: &Speed| SpeedOption {
        name: speed.name(),
        tick_ms: speed.tick().as_micros() as f64 / 1000.0,
    };
    Json(Options {
        sizes: SIZES.iter().map(|&size| size.into()).collect(),
        speeds: Speed::ALL.iter().map(speed).collect(),
        levels: names(Level::ALL),
        difficulties: names(Difficulty::ALL),
        algorithms: names(Algorithm::ALL),
        agents: names(AgentKind::ALL),
    })
}
