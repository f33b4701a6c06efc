//! What the planner counts a route's faults as worth, and how hard it searches.
//!
//! The figures were tuned on seeds from 1,000,000 up. Each game was played with all of them nudged
//! at random, and they were then moved towards the nudges if it was short, and away if it was long.

/// The sides of the two square boards that they were tuned on.
const SMALL: f32 = 10.0;
const LARGE: f32 = 20.0;

/// Costs are in moves, and times in sides of the board.
#[derive(Clone, Copy, Default)]
pub(super) struct Weights {
    /// For the mean distance from its end to the free cells.
    pub(super) distance: f32,
    /// For each unit of the free region's outline, averaged over `outline_time`.
    pub(super) outline: f32,
    pub(super) outline_time: f32,
    /// A free cell that takes longer than this to reach is sealed off, and will be for many foods.
    pub(super) sealed_time: f32,
    /// For each such cell, for each further unit of time.
    pub(super) sealed: f32,
    /// The same for their share of the free cells, for each further move.
    pub(super) sealed_share: f32,
    /// For each cell of the route, for each side that it lies from the edge.
    pub(super) depth: f32,
    /// For each cell of the route on the edge itself.
    pub(super) edge: f32,
    /// For each turn.
    pub(super) turn: f32,
    /// At first, a variant may cost this much more and still be taken.
    pub(super) slack: f32,
    /// The share of variants that head straight for the food rather than rejoin the route.
    pub(super) straight: f32,
    /// The share of variants that also fill in what they would seal off.
    pub(super) filled: f32,
    /// Variants times nodes, for each move of the route. A variant costs time in proportion to
    /// the board.
    pub(super) effort: f32,
}

impl Weights {
    /// `fullness` is the share of the board that the snake takes up.
    pub(super) fn new(side: f32, fullness: f32) -> Self {
        let between = |[from, to]: [f32; 2], share: f32| from + (to - from) * share;
        let size = ((side - SMALL) / (LARGE - SMALL)).clamp(0.0, 1.0);
        // Each pair is for an empty board and a full one: first a small board, then a large.
        let tuned =
            |small, large| between([between(small, fullness), between(large, fullness)], size);
        Self {
            distance: tuned([0.59, 0.56], [0.61, 2.2]),
            outline: tuned([0.16, 0.82], [0.18, 1.1]),
            outline_time: tuned([15.0, 8.9], [4.0, 15.0]),
            sealed_time: tuned([3.0, 0.2], [2.8, 2.3]),
            sealed: tuned([0.022, 0.31], [0.079, 0.11]),
            sealed_share: tuned([-0.67, 1.5], [-0.44, 0.3]),
            depth: tuned([0.72, 0.67], [0.38, 0.45]),
            edge: tuned([0.028, 0.57], [0.043, 0.043]),
            turn: tuned([0.17, -0.21], [0.086, -0.16]),
            slack: tuned([1.7, 0.53], [0.66, 2.6]),
            straight: tuned([0.71, 0.33], [0.28, 0.38]),
            filled: tuned([0.5, 0.15], [0.19, 0.56]),
            effort: tuned([2500.0, 2500.0], [2500.0, 3600.0]),
        }
    }
}
