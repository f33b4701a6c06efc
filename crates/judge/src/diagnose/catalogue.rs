//! Every mistake that the judge can name.

use std::sync::LazyLock;

use snake_core::Problem;

use super::mistake::Kind::{NoAttempt, Slip, TooSlow, Unfinished};
use super::mistake::Mistake;
use super::usual_causes::{SELF_ASSIGNMENT, STRINGS_COMPARED};
use super::{jump_mistakes, snake_mistakes};

static JUMP: LazyLock<Vec<Mistake>> = LazyLock::new(jump_mistakes::all);
static SNAKE: LazyLock<Vec<Mistake>> = LazyLock::new(snake_mistakes::all);
static EITHER: LazyLock<Vec<Mistake>> = LazyLock::new(|| {
    vec![
        Mistake::new("prints_answer", Slip).behaviour("prints its answer, and does not return it"),
        Mistake::new("leaks_state", Slip).behaviour("keeps something from one call to the next"),
        Mistake::new("too_slow", TooSlow).behaviour("gives right answers, but takes too long"),
        Mistake::new("constant_answer", NoAttempt)
            .behaviour("always returns the same value")
            .nudge("What in the input should change that answer?")
            .usual_cause(STRINGS_COMPARED),
        Mistake::new("empty_board", Unfinished)
            .behaviour("crashes at once, as on a board of size 0")
            .nudge("On the first move, what are the board's size, the new head and the body?")
            .usual_cause(SELF_ASSIGNMENT)
            .usual_cause(STRINGS_COMPARED),
        Mistake::new("returns_nothing", Unfinished).behaviour("returns nothing"),
        Mistake::new("reads_input", Unfinished).behaviour("reads standard input"),
        Mistake::new("undefined_name", Unfinished).behaviour("uses a name that has no value"),
        Mistake::new("uninitialised", Unfinished).behaviour("uses a variable that has no value"),
        Mistake::new("endless_loop", Unfinished).behaviour("is stuck in a loop"),
        Mistake::new("endless_recursion", Unfinished).behaviour("recurses without end"),
        Mistake::new("python_2", Unfinished).behaviour("is written in Python 2"),
    ]
});

/// The mistakes that a solution to `problem` can make.
pub fn mistakes(problem: Problem) -> impl Iterator<Item = &'static Mistake> {
    let own: &Vec<Mistake> = if problem == Problem::Jump { &JUMP } else { &SNAKE };
    own.iter().chain(EITHER.iter())
}

pub(super) fn named(id: &str) -> &'static Mistake {
    let mut all = mistakes(Problem::Jump);
    all.find(|mistake| mistake.id == id).expect("the ids are fixed, and tests use each")
}
