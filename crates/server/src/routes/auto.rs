//! The autopilot, as fast as its watcher asks. Nothing is stored.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use axum::extract::{Query, State, WebSocketUpgrade};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use snake_core::auto::{AgentKind, Autopilot, Autoplay, Outcome};
use snake_core::snake::{Cell, Game};
use utoipa::IntoParams;

use super::socket::{self, End, Socket};
use crate::budget::Permit;
use crate::error::ApiError;
use crate::messages::Advance;
use crate::request::{choice, seed_or_random};
use crate::server::{Server, Shared};
use crate::wire::{self, Position};

/// One request holds a worker for about this long at most.
const SLICE: Duration = Duration::from_millis(50);

/// At least the memory that an agent and its game take for each cell of the board.
const BYTES_A_CELL: usize = 256;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
pub(super) struct AutoQuery {
    /// `planner`, `cycle` or `greedy`. If left out, the strongest that can play the board.
    agent: Option<String>,
    width: Option<u32>,
    height: Option<u32>,
    level: Option<String>,
    wrap: Option<bool>,
    seed: Option<u32>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "frame")]
struct Frame {
    #[serde(flatten)]
    position: Position,
    route: Vec<Cell>,
    outcome: Option<&'static str>,
    agent: &'static str,
    seed: u32,
}

/// Watch an agent over a WebSocket
///
/// The server sends a `frame` first, and another for each `{"moves":N}`, after up to N more moves.
/// With `"until":T` as well, it stops at turn T.
#[utoipa::path(
    get,
    path = "/v1/auto",
    tag = "snake",
    params(AutoQuery),
    responses((status = 101, description = "The WebSocket is open"))
)]
pub(super) async fn watch(
    State(server): Shared,
    Query(query): Query<AutoQuery>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, ApiError> {
    socket::accept(&server.clone(), upgrade, async move |mut socket| {
        // Refusals go over the socket, because a browser hides the reply to a failed handshake.
        let Err(end) = talk(&server, query, &mut socket).await;
        socket.close(end).await;
    })
}

async fn talk(server: &Server, query: AutoQuery, socket: &mut Socket) -> Result<Infallible, End> {
    let mut pilot = Pilot::new(server, &query).await?;
    let mut moves = 0;
    loop {
        let work = move || {
            pilot.advance(moves);
            Ok(pilot)
        };
        pilot = server.workers.autopilots.run(work).await?;
        socket.send(pilot.frame()?).await?;
        let advance: Advance = socket.receive().await?;
        let left =
            advance.until.map_or(u64::MAX, |until| until.saturating_sub(pilot.play.game().turn()));
        moves = advance.moves.min(left.try_into().unwrap_or(usize::MAX));
    }
}

struct Pilot {
    play: Autoplay,
    kind: AgentKind,
    seed: u32,
    _memory: Permit,
}

impl Pilot {
    async fn new(server: &Server, query: &AutoQuery) -> Result<Self, ApiError> {
        let level = choice("level", query.level.as_deref())?;
        let board = wire::board(level, query.width, query.height, Vec::new())?
            .with_wrap(query.wrap.unwrap_or(false));
        let seed = seed_or_random(query.seed)?;
        let wanted: Option<AgentKind> = choice("agent", query.agent.as_deref())?;
        let studied = board.clone();
        let study =
            move || Autopilot::new(wanted.unwrap_or_default(), &studied).map_err(ApiError::invalid);
        let autopilot = server.workers.autopilots.run(study).await?;
        if let Some(why) = wanted.and(autopilot.fallback()) {
            return Err(ApiError::invalid(why));
        }
        let mut memory = Permit::default();
        server.games.make_room(&mut memory, BYTES_A_CELL * board.open_cells() as usize)?;
        let play = Autoplay::new(Game::with_seed(board, seed), autopilot.agent());
        Ok(Self { play, kind: autopilot.kind(), seed, _memory: memory })
    }

    fn advance(&mut self, moves: usize) {
        let started = Instant::now();
        for _ in 0..moves {
            if self.play.next().is_none() || started.elapsed() > SLICE {
                break;
            }
        }
    }

    fn frame(&self) -> Result<Utf8Bytes, ApiError> {
        let frame = Frame {
            position: Position::new(self.play.game()),
            route: self.play.route(),
            outcome: self.play.outcome().map(Outcome::name),
            agent: self.kind.name(),
            seed: self.seed,
        };
        Ok(serde_json::to_string(&frame).map_err(ApiError::internal)?.into())
    }
}
