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
