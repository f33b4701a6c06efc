use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use snake_core::Problem;
use snake_core::text::{self, Reading};
use utoipa::ToSchema;

use super::cases::Choice;
use crate::error::ApiError;
use crate::request::Body;
use crate::server::Shared;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"text": "nums = [2,3,1,1,4]"}))]
pub(super) struct IdentifyRequest {
    /// A case of either problem, as a person would paste it.
    text: String,
    /// Which case to tell of, counted from 1 through the cases of both problems.
    case: Option<usize>,
    /// Read only what is on this line of `text`, such as a list that was passed over.
    line: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Identity {
    /// `jump` or `snake`.
    problem: &'static str,
    /// The number that the route for `problem` knows the requested `case` by.
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<usize>,
    /// The cases of both problems, if the text can be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    cases: Option<usize>,
    #[serde(flatten)]
    #[schema(inline)]
    choice: Choice,
}

/// Tell which problem a text holds, and where its cases are
///
/// For a text that can't be read, it is the problem whose route will say best what is wrong.
#[utoipa::path(
    post,
    path = "/v1/identify",
    tag = "server",
    request_body = IdentifyRequest,
    responses((status = OK, description = "The problem", body = Identity))
)]
pub(super) async fn identify(
    State(server): Shared,
    body: Body,
) -> Result<Json<Identity>, ApiError> {
    let cost = body.cost();
    server.workers.run(cost, move || Ok(Json(Identity::of(&body.json()?)))).await
}

impl Identity {
    fn of(request: &IdentifyRequest) -> Self {
        let Ok(Reading { cases, passed_over }) = text::read_any(&request.text, request.line) else {
            let problem = text::problem_of(&request.text).name();
            return Self { problem, case: None, cases: None, choice: Choice::default() };
        };
        let mut choice = Choice::new(&passed_over);
        for case in &cases {
            choice.add(case);
        }
        let problems: Vec<Problem> = cases.iter().map(|case| case.value.problem()).collect();
        let up_to_it = request.case.and_then(|number| problems.get(..number));
        let problem = match up_to_it.and_then(<[Problem]>::last) {
            Some(&problem) => problem,
            None if problems.contains(&Problem::Snake) => Problem::Snake,
            None => Problem::Jump,
        };
        let case = up_to_it.map(|all| all.iter().filter(|&&other| other == problem).count());
        Self { problem: problem.name(), case, cases: Some(cases.len()), choice }
    }
}
