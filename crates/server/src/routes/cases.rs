//! One case out of a text that may hold several.

use snake_core::count;
use snake_core::text::{Case, TextError};

use crate::error::ApiError;

pub(super) struct Picked<T> {
    pub(super) case: T,
    pub(super) warnings: Vec<String>,
    /// How many the text holds, if one was picked by its number.
    pub(super) cases: Option<usize>,
}

/// With no `number`, there must be only one.
pub(super) fn pick<T>(
    all: impl Iterator<Item = Result<Case<T>, TextError>>,
    number: Option<usize>,
) -> Result<Picked<T>, ApiError> {
    let (mut picked, mut cases) = (None, 0);
    for case in all {
        let case = case?;
        cases += 1;
        if cases == number.unwrap_or(1) {
            picked = Some(case);
        }
    }
    let has = format!("the text has {}", count(cases, "case"));
    match (picked, number) {
        (None, Some(number)) => Err(ApiError::invalid(format!("there is no case {number}: {has}"))),
        (Some(case), _) if number.is_some() || cases == 1 => {
            Ok(Picked { case: case.value, warnings: case.warnings, cases: number.map(|_| cases) })
        }
        _ => Err(ApiError::invalid(format!("{has}; give one at a time, or pick one with `case`"))),
    }
}
