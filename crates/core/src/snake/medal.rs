use super::Board;
use crate::named_choices;

named_choices! {
    /// A score to aim for. Every board has its own three.
    pub enum Medal {
        /// A snake as long as the side of a square that has the board's free cells.
        Bronze = "bronze",
        /// Twice bronze.
        Silver = "silver",
        /// Twice silver.
        Gold = "gold",
    }
}

impl Medal {
    /// The score that earns it. None is more than fills the board.
    pub fn score_on(self, board: &Board) -> u32 {
        let sides = match self {
            Self::Bronze => 1,
            Self::Silver => 2,
            Self::Gold => 4,
        };
        (sides * board.open_cells().isqrt()).min(board.open_cells() - 1)
    }

    /// The best that `score` earns.
    pub fn earned(board: &Board, score: u32) -> Option<Self> {
        Self::ALL.iter().copied().rfind(|medal| medal.score_on(board) <= score)
    }

    /// The first that `score` does not earn.
    pub fn next(board: &Board, score: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|medal| medal.score_on(board) > score)
    }
}
