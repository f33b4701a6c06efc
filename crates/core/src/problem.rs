use crate::named_choices;

named_choices! {
    /// One of the two problems.
    #[derive(Default)]
    pub enum Problem {
        /// LeetCode 353.
        Snake = "snake",
        /// LeetCode 45.
        #[default]
        Jump = "jump",
    }
}
