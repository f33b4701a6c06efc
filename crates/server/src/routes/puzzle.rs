use axum::Json;
use axum::extract::Query;
use serde::{Deserialize, Serialize};
use snake_core::Attempt;
use snake_core::jump::{Crossing, Difficulty, Help};
use utoipa::{IntoParams, ToSchema};

use crate::error::ApiError;
use crate::request::{choice, seed_or_random};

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
    let mut crossing = Crossing::new(seed, difficulty.unwrap_or_default());
    let [hints, undos, restarts] =
        [query.hints, query.undos, query.restarts].map(Option::unwrap_or_default);
    crossing.help = Help { hints, undos, restarts };
    for stone in query.route.as_deref().unwrap_or_default().split_terminator(',') {
        let Ok(stone) = stone.trim().parse() else {
            return Err(ApiError::invalid("route: expected stones such as 2,5"));
        };
        crossing.jump(stone).map_err(ApiError::invalid)?;
    }
    let frog = query.route.is_some().then(|| Frog {
        position: crossing.position(),
        in_reach: crossing.in_reach().collect(),
        hint: crossing.hint(),
        caption: crossing.caption(),
        best_route: crossing.is_across().then(|| crossing.best_route().into()),
        attempt: crossing.is_across().then(|| Attempt::of_crossing(&crossing)),
    });
    Ok(Json(Puzzle { nums: crossing.nums().into(), par: crossing.par(), seed, frog }))
}
