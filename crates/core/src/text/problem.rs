//! Which of the two problems a text holds.

use super::{arrays, cases};
use crate::named_choices;

/// One of the two problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// LeetCode 353.
    Snake,
    /// LeetCode 45.
    Jump,
}
named_choices!(Problem { Snake => "snake", Jump => "jump" });

/// The problem whose reader takes `text`. If neither does, it is the one whose refusal will say
/// more about what is wrong.
///
/// ```
/// use snake_core::text::{Problem, problem_of};
///
/// assert_eq!(problem_of("[[1,2],[3]]"), Problem::Jump);
/// assert_eq!(problem_of("[[3,2,[]],[R]]"), Problem::Snake);
/// ```
pub fn problem_of(text: &str) -> Problem {
    let Err(as_snake) = cases::read_cases(super::source(text.as_bytes())) else {
        return Problem::Snake;
    };
    let Err(as_jump) = arrays::check(text) else { return Problem::Jump };
    if arrays::blames_snake(&as_jump) || cases::found_part_of_a_case(&as_snake) {
        Problem::Snake
    } else {
        Problem::Jump
    }
}
