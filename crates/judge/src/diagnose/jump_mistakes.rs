//! The usual wrong solutions to Jump Game II.

use super::jump_model::{Method, Rules};
use super::mistake::Kind::{EdgeCase, MissingRule, Slip, WrongIdea};
use super::mistake::Mistake;
use super::model::Model;

/// Each comes with and without the first line that many solutions have, for an array of one cell.
fn models<const N: usize>(choices: [Rules; N]) -> Vec<Model> {
    let guarded = choices.iter().filter(|rules| rules.one_cell.is_none());
    let guarded = guarded.map(|&rules| Rules { one_cell: Some([0, 0]), ..rules });
    choices.into_iter().chain(guarded).map(Model::Jump).collect()
}

fn methods<const N: usize>(choices: [Method; N]) -> Vec<Model> {
    models(choices.map(|method| Rules { method, ..Rules::default() }))
}

pub(super) fn all() -> Vec<Mistake> {
    let right = Rules::default();
    let largest = |sees_the_end| {
        [false, true].map(|prefers_first| Method::LargestNumber { sees_the_end, prefers_first })
    };
    let one_cell = |answers| Rules { one_cell: Some(answers), ..right };
    vec![
        Mistake::new("misses_one_cell", EdgeCase)
            .behaviour("is wrong for an array of one cell")
            .nudge("How many jumps do you need if you start on the last cell?")
            .models(models([[1, 1], [0, 1], [-1, -1]].map(one_cell))),
        // Many other mistakes give the same answers, so the words name no cause.
        Mistake::new("closes_window_early", Slip)
            .behaviour("never counts a second jump")
            .nudge("How far does the first jump reach, and what should happen there?")
            .models(methods([Method::WindowFirst])),
        Mistake::new("jumps_from_last", Slip)
            .behaviour("also jumps from the last cell")
            .nudge("What is left to do once you stand on the last cell?")
            .models(models([Rules { visits_last: true, ..right }, Rules { end: 1, ..right }])),
        Mistake::new("counts_cells", Slip)
            .behaviour("counts the cells that it stands on, and not the jumps between them")
            .nudge("How many jumps does a route of two cells have?")
            .models(models([Rules { count: 1, ..right }])),
        Mistake::new("misses_a_jump", Slip)
            .behaviour("leaves one jump out of its count")
            .nudge("Are the first jump and the last one both counted?")
            .models(models([Rules { count: -1, ..right }])),
        Mistake::new("stops_one_short", Slip)
            .behaviour("counts the jumps to the cell before the last")
            .nudge("What is the index of the last cell?")
            .models(models([Rules { end: -1, ..right }])),
        Mistake::new("forgets_farthest", MissingRule)
            .behaviour("remembers only the latest cell's reach")
            .nudge("Can an earlier cell reach farther than a later one?")
            .models(methods([Method::LatestReach])),
        Mistake::new("forgets_index", MissingRule)
            .behaviour("takes a jump's length for the index where it lands")
            .nudge("Where does a jump of 2 land, if it starts from index 3?")
            .models(models([Rules { forgets_index: true, ..right }])),
        Mistake::new("longest_jump", WrongIdea)
            .behaviour("always goes on from the farthest cell that it can reach")
            .nudge("Could a nearer cell lead farther on the jump after?")
            .models(methods([Method::LongestJump])),
        Mistake::new("largest_number", WrongIdea)
            .behaviour("jumps to the cell in reach that holds the largest number")
            .nudge("Do two cells with the same number get you equally far?")
            .models([methods(largest(true)), methods(largest(false))].concat()),
        Mistake::new("reach_off_by_one", Slip)
            .behaviour("is off by one in how far a cell can jump")
            .nudge("Exactly which cells can be reached from a 2 at index 0?")
            .models(models([-1, 1].map(|lengths| Rules { lengths, ..right }))),
        Mistake::new("counts_every_gain", WrongIdea)
            .behaviour("counts a jump whenever it finds a farther reach")
            .nudge("Is looking at a cell the same as jumping to it?")
            .models(methods(
                [true, false].map(|stops_at_the_end| Method::EveryGain { stops_at_the_end }),
            )),
        Mistake::new("counts_every_cell", WrongIdea)
            .behaviour("counts a jump for every cell that it passes or looks at")
            .nudge("Can one jump take you past several cells?")
            .models(methods([Method::EveryCell])),
        Mistake::new("forgets_minimum", MissingRule)
            .behaviour("comes to each cell from the nearest one that reaches it")
            .nudge("If several cells reach it, which of them is on the shortest route?")
            .models(methods([Method::LatestWay])),
        Mistake::new("sentinel_overflow", EdgeCase)
            .behaviour("adds 1 to the largest integer, which it uses for a dead end")
            .nudge("What count does a cell get when it leads to a 0?")
            .models(methods(
                [true, false].map(|adds_to_each| Method::Overflowing { adds_to_each }),
            )),
    ]
}
