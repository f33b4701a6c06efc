//! Looking for lanes. Whether a board has a tour is NP-complete, so the effort is bounded.

use alloc::vec::Vec;

use super::Lanes;
use super::cover::{Cover, Flow, Origin};
use super::grid::{Grid, Node, Twins};
use super::layout::Layout;
use super::loops::Loops;
use super::pairs::without_pairs;
use crate::Random;
use crate::snake::{Board, Cell};

/// Covers times nodes, for finding a tour: under a second.
const WORK_TO_CONNECT: usize = 10_000_000;
/// Changes in a row that join nothing, before another start is tried.
const MOST_IDLE_CHANGES: usize = 200;
/// Tours times nodes, for shortening the lanes' ways: about fifteen milliseconds.
const WORK_TO_SHORTEN: usize = 120_000;
/// The places to try for twins.
const MOST_TWINS: usize = 24;

const PATTERNS: [[Origin; 2]; 6] = [
    [Origin::Edge, Origin::Edge],
    [Origin::Edge, Origin::Second],
    [Origin::Second, Origin::Edge],
    [Origin::Second, Origin::Second],
    [Origin::Edge, Origin::Wall],
    [Origin::Wall, Origin::Edge],
];

/// Why no tour of a board was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoTour {
    /// This cell has fewer than two free neighbours.
    #[error("{0} is a dead end")]
    DeadEnd(Cell),
    /// Coloured like a chessboard, it has this many more cells of one colour.
    #[error(
        "coloured like a chessboard, it has {0} more free cells of one colour than of the other"
    )]
    Colours(usize),
    /// It can't even be split into loops.
    #[error("some of its cells have too few neighbours between them to be passed in turn")]
    Bottleneck,
    /// The search gave up. There may be one all the same.
    #[error("the search for one gave up")]
    NotFound,
}

pub(super) fn find(board: &Board) -> Result<Lanes, NoTour> {
    let grid = Grid::new(board);
    if let Some(&node) = grid.open.iter().find(|&&node| grid.beside(node).count() < 2) {
        return Err(NoTour::DeadEnd(grid.cell(node)));
    }
    let mut search = Search { random: Random::new(0), work: WORK_TO_CONNECT };
    let Some(places) = places_for_twins(&grid)? else { return search.lanes(grid) };
    let mut cause = NoTour::Bottleneck;
    for twins in places.iter().take(MOST_TWINS) {
        match search.lanes(grid.with_twins(*twins)) {
            Ok(lanes) => return Ok(lanes),
            Err(NoTour::Bottleneck) => {}
            Err(other) => cause = other,
        }
    }
    Err(if places.len() > MOST_TWINS { NoTour::NotFound } else { cause })
}

/// `None` if no twins are needed. Corners come first, since they spoil the fewest lanes.
fn places_for_twins(grid: &Grid) -> Result<Option<Vec<Twins>>, NoTour> {
    let dark = grid.open.iter().filter(|&&node| grid.is_dark(node)).count();
    let light = grid.open.len() - dark;
    if dark == light || !grid.alternates() {
        return Ok(None);
    }
    if dark.abs_diff(light) > 1 {
        return Err(NoTour::Colours(dark.abs_diff(light)));
    }
    let mut spares: Vec<Node> = grid.open.iter().rev().copied().collect();
    spares.retain(|&node| grid.is_dark(node) == (dark > light));
    spares.sort_by_key(|&node| grid.beside(node).count());
    let mut places = Vec::new();
    for spare in spares {
        let mut two_away: Vec<Node> =
            grid.beside(spare).flat_map(|next| grid.beside(next)).collect();
        two_away.sort_unstable();
        for same in two_away.chunk_by(|one, other| one == other) {
            if same.len() >= 2 && same[0] != spare {
                places.push(Twins { spare: grid.cell(spare), usual: grid.cell(same[0]) });
            }
        }
    }
    Ok(Some(places))
}

struct Search {
    random: Random,
    /// What is left of [`WORK_TO_CONNECT`].
    work: usize,
}

struct Candidate {
    flow: Flow,
    layout: Layout,
    distance: f32,
}

impl Search {
    fn lanes(&mut self, grid: Grid) -> Result<Lanes, NoTour> {
        let mut best: Option<Candidate> = None;
        for [rows, columns] in PATTERNS {
            if self.work == 0 {
                break;
            }
            let flow = Flow::new(&grid, rows, columns);
            let cover = Cover::new(&grid, &flow).ok_or(NoTour::Bottleneck)?;
            let joined = Loops::new(&grid, &flow, cover).cover;
            let cover = without_pairs(&grid, joined).ok_or(NoTour::Bottleneck)?;
            let Some(tour) = self.tour(&grid, &flow, cover) else { continue };
            let layout = Layout::new(&grid, &flow, tour);
            if layout.gaps(&grid).is_empty() {
                return Ok(Lanes { grid, exits: layout.exits });
            }
            let distance = layout.mean_distance(&grid);
            if best.as_ref().is_none_or(|best| distance < best.distance) {
                best = Some(Candidate { flow, layout, distance });
            }
        }
        let exits = self.shorten(&grid, best.ok_or(NoTour::NotFound)?).exits;
        Ok(Lanes { grid, exits })
    }

    /// Changes `cover` where its loops meet, until they all join.
    fn tour(&mut self, grid: &Grid, flow: &Flow, cover: Cover) -> Option<Cover> {
        let mut loops = Loops::new(grid, flow, cover);
        let mut idle = 0;
        while loops.count > 1 {
            self.work = self.work.saturating_sub(grid.open.len());
            let mut places = grid.open.clone();
            places
                .retain(|&node| grid.beside(node).any(|next| loops.name(next) != loops.name(node)));
            if self.work == 0 || places.is_empty() || idle > MOST_IDLE_CHANGES {
                return None;
            }
            idle += 1;
            let Some(changed) = self.change(grid, flow, &loops.cover, &places) else { continue };
            if changed.count < loops.count {
                idle = 0;
            }
            if changed.count <= loops.count {
                loops = changed;
            }
        }
        Some(loops.cover)
    }

    /// Keeps each change that leaves a tour, and the ways no longer.
    fn shorten(&mut self, grid: &Grid, mut best: Candidate) -> Layout {
        let nodes = grid.open.len();
        let mut places = best.layout.gaps(grid);
        for _ in 0..(WORK_TO_SHORTEN / nodes).min(2 * nodes) {
            let changed = self.change(grid, &best.flow, &best.layout.tour, &places);
            let Some(tour) = changed.filter(|loops| loops.count == 1) else { continue };
            let layout = Layout::new(grid, &best.flow, tour.cover);
            let distance = layout.mean_distance(grid);
            if distance <= best.distance {
                places = layout.gaps(grid);
                best.layout = layout;
                best.distance = distance;
            }
        }
        best.layout
    }

    /// Gives one of `places` another exit.
    fn change(
        &mut self,
        grid: &Grid,
        flow: &Flow,
        cover: &Cover,
        places: &[Node],
    ) -> Option<Loops> {
        let from = self.pick(places)?;
        let others: Vec<Node> = grid.beside(from).filter(|&to| to != cover.next(from)).collect();
        Some(Loops::new(grid, flow, cover.with_exit(grid, flow, from, self.pick(&others)?)?))
    }

    fn pick(&mut self, nodes: &[Node]) -> Option<Node> {
        nodes.get(self.random.below(nodes.len() as u32) as usize).copied()
    }
}
