//! What the planner counts a route's faults as worth, and how hard it searches.
//!
//! The figures were tuned on seeds from 1,000,000 up. Each game was played with all of them nudged
//! at random, and they were then moved towards the nudges if it was short, and away if it was long.

/// They were tuned on 10×10 and 20×20. Between these sides, the two sets are blended.
const SMALL: f32 = 11.0;
const LARGE: f32 = 20.0;
/// The least share of the effort that a larger board gets.
const LEAST_THRIFT: f32 = 0.75;
/// Even the largest board gets enough variants to mend its worst turns.
const FEWEST_A_MOVE: f32 = 0.3;
/// For each node. A small board has few routes, and more variants only repeat them.
const MOST_A_MOVE: f32 = 0.35;
/// A route of more moves than this gets no more variants.
const LONG_ROUTE: usize = 64;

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
        // Beyond the large board routes are longer too, so each of their moves gets less.
        let thrift = (LARGE / side).clamp(LEAST_THRIFT, 1.0);
        Self {
            distance: tuned([1.1, 0.5], [0.62, 2.3]),
            outline: tuned([0.11, 0.76], [0.16, 1.2]),
            outline_time: tuned([15.0, 5.1], [3.8, 15.0]),
            sealed_time: tuned([3.0, 0.31], [3.0, 2.4]),
            sealed: tuned([0.02, 0.32], [0.088, 0.1]),
            sealed_share: tuned([-0.67, 1.7], [-0.54, 0.42]),
            depth: tuned([0.84, 0.76], [0.43, 0.45]),
            edge: tuned([-0.026, 0.55], [0.034, 0.029]),
            turn: tuned([0.13, -0.2], [0.075, -0.16]),
            slack: tuned([3.2, 0.75], [0.69, 2.4]),
            straight: tuned([0.73, 0.28], [0.31, 0.4]),
            filled: tuned([0.36, 0.27], [0.19, 0.53]),
            effort: thrift * tuned([4500.0, 4500.0], [3200.0, 5700.0]),
        }
    }

    /// For a short snake off the lanes, which has only to leave room for an escape.
    pub(super) fn roaming() -> Self {
        Self { outline: 0.08, outline_time: 5.0, depth: 0.5, effort: 2000.0, ..Self::default() }
    }

    /// How many variants to try of a route of `length`, on lanes of `nodes`.
    pub(super) fn variants(&self, nodes: usize, length: usize) -> usize {
        let nodes = nodes as f32;
        let a_move = (self.effort / nodes).clamp(FEWEST_A_MOVE, MOST_A_MOVE * nodes);
        1 + (a_move * length.min(LONG_ROUTE) as f32) as usize
    }
}
