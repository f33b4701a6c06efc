//! The autopilot, as fast as its watcher asks. Nothing is stored.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use axum::extract::{Query, State, WebSocketUpgrade};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use snake_core::auto::{AgentKind, Autoplay, Outcome};
use snake_core::snake::Game;
use utoipa::IntoParams;

use super::socket::{self, End, Socket};
use crate::messages::Advance;
use crate::problem::Problem;
use crate::request::{choice, seed_or_random};
use crate::wire::{self, Position, WireCell};
use crate::{Server, Shared, limits};

/// One request holds a worker for about this long at most.
const SLICE: Duration = Duration::from_millis(50);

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
    route: Vec<WireCell>,
    outcome: Option<&'static str>,
    seed: u32,
}

/// Watch an agent over a WebSocket
///
/// The server sends a `frame` first, and another for each `{"moves":N}`, after up to N more moves.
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
) -> Result<Response, Problem> {
    socket::accept(&server.clone(), upgrade, async move |mut socket| {
        // Refusals go over the socket, because a browser hides the reply to a failed handshake.
        let Err(end) = talk(&server, query, &mut socket).await;
        socket.close(end).await;
    })
}

async fn talk(server: &Server, query: AutoQuery, socket: &mut Socket) -> Result<Infallible, End> {
    let busy = |_| {
        Problem::unavailable(format!("the limit on autopilots at once is {}", limits::AUTOPILOTS))
    };
    let _permit = server.autopilots.try_acquire().map_err(busy)?;
    let board = wire::board(
        choice("level", query.level.as_deref())?,
        (query.width, query.height),
        Vec::new(),
    )?;
    let (board, seed) = (board.with_wrap(query.wrap.unwrap_or(false)), seed_or_random(query.seed)?);
    let agent =
        choice("agent", query.agent.as_deref())?.unwrap_or_else(|| AgentKind::best_for(&board));
    let agent = agent.for_board(&board).map_err(Problem::invalid)?;
    let (mut play, mut moves) = (Autoplay::new(Game::with_seed(board, seed), agent), 0);
    loop {
        let advance = move || {
            let started = Instant::now();
            play.by_ref().take(moves).find(|_| started.elapsed() > SLICE);
            let (route, outcome) = (wire::cells(play.route()), play.outcome().map(Outcome::name));
            let frame = serde_json::to_string(&Frame {
                position: Position::new(play.game()),
                route,
                outcome,
                seed,
            });
            Ok((play, frame.map_err(Problem::internal)?))
        };
        let frame;
        (play, frame) = server.compute(usize::MAX, advance).await?;
        socket.send(frame.into()).await?;
        Advance { moves } = socket.receive().await?;
    }
}
