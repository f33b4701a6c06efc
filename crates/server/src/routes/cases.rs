//! One case out of a text that may hold several, and what else the text held.

use serde::Serialize;
use snake_core::count;
use snake_core::text::{Case, Mention, TextError};
use utoipa::ToSchema;

use crate::error::ApiError;

const MOST_MENTIONS: usize = 100;

/// What the reader chose in a text that holds more than its cases.
#[derive(Default, Serialize, ToSchema)]
pub(super) struct Choice {
    /// The first hundred cases that were read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    read: Vec<Mention>,
    /// The first hundred lists and games that were not taken for cases. `line` reads one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    passed_over: Vec<Mention>,
}

impl Choice {
    pub(super) fn new(passed_over: &[Mention]) -> Self {
        let passed_over = passed_over.iter().take(MOST_MENTIONS).cloned().collect();
        Self { read: Vec::new(), passed_over }
    }

    pub(super) fn add<T>(&mut self, case: &Case<T>) {
        if self.read.len() < MOST_MENTIONS {
            self.read.extend(case.mention.clone());
        }
    }
}

pub(super) struct Picked<T> {
    pub(super) case: T,
    pub(super) warnings: Vec<String>,
    /// How many the text holds, if one was picked by its number.
    pub(super) cases: Option<usize>,
    pub(super) choice: Choice,
}

impl<T> Picked<T> {
    /// A case that came as data.
    pub(super) fn given(case: T) -> Self {
        Self { case, warnings: Vec::new(), cases: None, choice: Choice::default() }
    }
}

/// With no `number`, there must be only one.
pub(super) fn pick<T>(
    mut choice: Choice,
    all: impl Iterator<Item = Result<Case<T>, TextError>>,
    number: Option<usize>,
) -> Result<Picked<T>, ApiError> {
    let (mut picked, mut cases) = (None, 0);
    for case in all {
        let case = case?;
        choice.add(&case);
        cases += 1;
        if cases == number.unwrap_or(1) {
            picked = Some(case);
        }
    }
    let has = format!("the text has {}", count(cases, "case"));
    match (picked, number) {
        (None, Some(number)) => Err(ApiError::invalid(format!("there is no case {number}: {has}"))),
        (Some(Case { value, warnings, .. }), _) if number.is_some() || cases == 1 => {
            Ok(Picked { case: value, warnings, cases: number.map(|_| cases), choice })
        }
        _ => Err(ApiError::invalid(format!("{has}; give one at a time, or pick one with `case`"))),
    }
}
