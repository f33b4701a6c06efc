use axum::Json;
use axum::extract::{Query, State};
use serde::{Deserialize, Serialize};
use snake_core::jump::{Crossing, CrossingRecord, Difficulty, FrogAction, Help};
use snake_core::{Attempt, Day};
use utoipa::{IntoParams, ToSchema};

use super::daily::{parse_day, today};
use crate::error::ApiError;
use crate::request::{Body, choice, seed_or_random};
use crate::server::Shared;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
pub(super) struct PuzzleQuery {
    /// The same seed gives the same river. Random if left out.
    seed: Option<u32>,
    /// `easy` (the default), `medium`, `hard` or `marathon`.
    difficulty: Option<String>,
    /// The stones that the frog has jumped to, such as `2,5`. With it, the reply has `frog`.
    route: Option<String>,
    /// The hints that the player has been shown, which the last caption counts.
    hints: Option<u32>,
    /// The jumps that the player has taken back, which it also counts.
    undos: Option<u32>,
    /// The times that the player has started again, which it also counts.
    restarts: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Puzzle {
    nums: Vec<u32>,
    par: usize,
    seed: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    frog: Option<Frog>,
}

#[derive(Serialize, ToSchema)]
struct Frog {
    position: usize,
    in_reach: Vec<usize>,
    /// The next stone of a shortest way on, if there is one.
    hint: Option<usize>,
    caption: String,
    /// A route that makes par, once the frog is across.
    best_route: Option<Vec<usize>>,
    /// For `/v1/daily/streak`, once the frog is across.
    #[serde(skip_serializing_if = "Option::is_none")]
    attempt: Option<Attempt>,
}

/// Get a frog puzzle, or see how a route through it stands
#[utoipa::path(
    get,
    path = "/v1/jump/puzzle",
    tag = "jump",
    params(PuzzleQuery),
    responses((status = OK, description = "A puzzle that can be solved", body = Puzzle))
)]
pub(super) async fn puzzle(Query(query): Query<PuzzleQuery>) -> Result<Json<Puzzle>, ApiError> {
    let difficulty: Option<Difficulty> =
        choice("difficulty", query.difficulty.as_deref().filter(|name| !name.is_empty()))?;
    let seed = seed_or_random(query.seed)?;
    let record = CrossingRecord {
        route: query.route.clone().unwrap_or_default(),
        ..CrossingRecord::default()
    };
    let mut crossing = Crossing::resume(seed, difficulty.unwrap_or_default(), &record)
        .map_err(ApiError::invalid)?;
    let [hints, undos, restarts] =
        [query.hints, query.undos, query.restarts].map(Option::unwrap_or_default);
    crossing.help = Help { hints, undos, restarts };
    let frog = query.route.is_some().then(|| Frog::of(&crossing));
    Ok(Json(Puzzle { nums: crossing.nums().into(), par: crossing.par(), seed, frog }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"seed": 7, "record": {"route": "3"}, "action": {"jump": 4}}))]
struct CrossingRequest {
    /// Random if left out.
    seed: Option<u32>,
    difficulty: Option<String>,
    /// In place of those two, the date of a daily river.
    date: Option<String>,
    /// The last reply's. The server keeps none.
    record: Option<CrossingRecord>,
    action: Option<FrogAction>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct CrossingReply {
    nums: Vec<u32>,
    par: usize,
    seed: u32,
    difficulty: &'static str,
    /// For a daily river. One that was not begun on its day gives way to today's, and its action is
    /// dropped.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    record: CrossingRecord,
    frog: Frog,
}

/// Carry out one action on the record of a crossing
#[utoipa::path(
    post,
    path = "/v1/jump/puzzle",
    tag = "jump",
    request_body = CrossingRequest,
    responses((status = OK, description = "The crossing after the action", body = CrossingReply))
)]
pub(super) async fn act(
    State(server): Shared,
    body: Body,
) -> Result<Json<CrossingReply>, ApiError> {
    let today = today(&server);
    server.workers.run(body.cost(), move || carry_out(body.json()?, today)).await.map(Json)
}

fn carry_out(request: CrossingRequest, today: Day) -> Result<CrossingReply, ApiError> {
    let record = request.record.unwrap_or_default();
    let asked = request.date.as_deref().map(parse_day).transpose()?;
    let day = asked.map(|asked| asked.of_attempt(record.is_begun(), today));
    let (seed, difficulty) = match (day, request.seed, request.difficulty.as_deref()) {
        (Some(day), None, None) => (day.seed(), Day::DIFFICULTY),
        (Some(_), ..) => {
            return Err(ApiError::invalid("give a date, or else a seed and a difficulty"));
        }
        (None, seed, name) => {
            (seed_or_random(seed)?, choice("difficulty", name)?.unwrap_or_default())
        }
    };
    let mut crossing = Crossing::resume(seed, difficulty, &record).map_err(ApiError::invalid)?;
    if let Some(action) = request.action.filter(|_| day == asked) {
        crossing.act(action).map_err(ApiError::invalid)?;
    }
    Ok(CrossingReply {
        nums: crossing.nums().into(),
        par: crossing.par(),
        seed,
        difficulty: difficulty.name(),
        date: day.map(|day| day.to_string()),
        record: crossing.record(),
        frog: Frog::of(&crossing),
    })
}

impl Frog {
    fn of(crossing: &Crossing) -> Self {
        Self {
            position: crossing.position(),
            in_reach: crossing.in_reach().collect(),
            hint: crossing.hint(),
            caption: crossing.caption(),
            best_route: crossing.is_across().then(|| crossing.best_route().into()),
            attempt: crossing.is_across().then(|| Attempt::of_crossing(crossing)),
        }
    }
}
