//! The usual wrong solutions to Jump Game II.

use super::jump_model::{Method, Rules};
use super::mistake::{Kind, Mistake};
use super::model::Model;
use crate::language::Language::{CSharp, Go, Java, Python, Rust};

fn models<const N: usize>(choices: [Rules; N]) -> Vec<Model> {
    choices.map(Model::Jump).into()
}

fn methods<const N: usize>(choices: [Method; N]) -> Vec<Model> {
    models(choices.map(|method| Rules { method, ..Rules::default() }))
}

pub(super) fn all() -> Vec<Mistake> {
    let right = Rules::default();
    let largest =
        |sees_the_end, prefers_first| Method::LargestNumber { sees_the_end, prefers_first };
    let one_cell = |answers| Rules { one_cell: Some(answers), ..right };
    vec![
        Mistake {
            id: "misses_one_cell",
            kind: Kind::EdgeCase,
            behaviour: "is wrong only for an array of one cell",
            nudge: "How many jumps do you need if you start on the last cell?",
            usual_causes: &[],
            models: models([[1, 1], [0, 1], [-1, -1], [-1, 0]].map(one_cell)),
        },
        Mistake {
            id: "closes_window_early",
            kind: Kind::Slip,
            behaviour: "decides how far a jump goes before it has looked at the cell in hand",
            nudge: "Which must come first, updating the farthest reach or using it?",
            usual_causes: &[],
            models: methods([Method::WindowFirst]),
        },
        Mistake {
            id: "jumps_from_last",
            kind: Kind::Slip,
            behaviour: "also jumps from the last cell",
            nudge: "What is left to do once you stand on the last cell?",
            usual_causes: &[],
            models: models([Rules { visits_last: true, ..right }, Rules { end: 1, ..right }]),
        },
        Mistake {
            id: "counts_cells",
            kind: Kind::Slip,
            behaviour: "counts the cells that it stands on, and not the jumps between them",
            nudge: "How many jumps does an array of one cell need?",
            usual_causes: &[],
            models: models([Rules { count: 1, ..right }]),
        },
        Mistake {
            id: "misses_a_jump",
            kind: Kind::Slip,
            behaviour: "leaves one jump out of its count",
            nudge: "Are the first jump and the last one both counted?",
            usual_causes: &[],
            models: models([Rules { count: -1, ..right }]),
        },
        Mistake {
            id: "stops_one_short",
            kind: Kind::Slip,
            behaviour: "counts the jumps to the cell before the last",
            nudge: "What is the index of the last cell?",
            usual_causes: &[],
            models: models([Rules { end: -1, ..right }]),
        },
        Mistake {
            id: "forgets_farthest",
            kind: Kind::MissingRule,
            behaviour: "remembers only the latest cell's reach",
            nudge: "Can an earlier cell reach farther than a later one?",
            usual_causes: &[],
            models: methods([Method::LatestReach]),
        },
        Mistake {
            id: "forgets_index",
            kind: Kind::MissingRule,
            behaviour: "takes a jump's length for the index where it lands",
            nudge: "Where does a jump of 2 land, if it starts from index 3?",
            usual_causes: &[],
            models: models([Rules { forgets_index: true, ..right }]),
        },
        Mistake {
            id: "longest_jump",
            kind: Kind::WrongIdea,
            behaviour: "always goes on from the farthest cell that it can reach",
            nudge: "Could a nearer cell lead farther on the jump after?",
            usual_causes: &[],
            models: methods([Method::LongestJump]),
        },
        Mistake {
            id: "largest_number",
            kind: Kind::WrongIdea,
            behaviour: "jumps to the cell in reach that holds the largest number",
            nudge: "Do two cells with the same number get you equally far?",
            usual_causes: &[],
            models: methods([
                largest(true, false),
                largest(true, true),
                largest(false, false),
                largest(false, true),
            ]),
        },
        Mistake {
            id: "reach_off_by_one",
            kind: Kind::Slip,
            behaviour: "is off by one in how far a cell can jump",
            nudge: "Exactly which cells can be reached from a 2 at index 0?",
            usual_causes: &[(&[Python, Rust], "A range stops just before its end.")],
            models: models([-1, 1].map(|lengths| Rules { lengths, ..right })),
        },
        Mistake {
            id: "counts_every_gain",
            kind: Kind::WrongIdea,
            behaviour: "counts a jump whenever it finds a farther reach",
            nudge: "Is looking at a cell the same as jumping to it?",
            usual_causes: &[],
            models: methods(
                [true, false].map(|stops_at_the_end| Method::EveryGain { stops_at_the_end }),
            ),
        },
        Mistake {
            id: "counts_every_cell",
            kind: Kind::WrongIdea,
            behaviour: "counts a jump for every cell that it passes or looks at",
            nudge: "Can one jump take you past several cells?",
            usual_causes: &[],
            models: methods([Method::EveryCell]),
        },
        Mistake {
            id: "forgets_minimum",
            kind: Kind::MissingRule,
            behaviour: "keeps the latest way that it finds to a cell, even when that is longer",
            nudge: "What should happen when a cell is reached for the second time?",
            usual_causes: &[],
            models: methods([Method::LatestWay]),
        },
        Mistake {
            id: "sentinel_overflow",
            kind: Kind::EdgeCase,
            behaviour: "adds 1 to the largest integer, which it uses for a dead end",
            nudge: "What count does a cell get when it leads to a 0?",
            usual_causes: &[(
                &[Java, CSharp, Go, Rust],
                "An integer that overflows turns negative.",
            )],
            models: methods([true, false].map(|adds_to_each| Method::Overflowing { adds_to_each })),
        },
    ]
}
