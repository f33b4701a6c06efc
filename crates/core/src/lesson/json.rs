//! A whole lesson as data. Its steps are worked out as they are written, so none is kept.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::{Range, RangeInclusive};

use serde::{Serialize, Serializer};

use super::jump::Leaps;
use super::{Focus, Runner, SNAKE_CODE, Variable, jump_code, stages};
use crate::jump::{Step, Trace};
use crate::snake::{Record, Replay, Tick};

/// The steps of one Snake lesson that show the code at work: LeetCode's longest case, and its start.
const STEPS_WITH_CODE: usize = 10_001;

/// Every step of a trace, for serde to write.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = JumpTrace))]
pub struct JumpLesson {
    nums: Vec<u32>,
    /// What this algorithm calls a step's window, its notes, its `jumps` and its work.
    window_name: &'static str,
    note_name: &'static str,
    jumps_name: &'static str,
    work_unit: &'static str,
    /// `work_unit` in the singular.
    one_work_unit: &'static str,
    /// The cell whose note is 0 before the first step.
    origin: usize,
    /// The algorithm in Python.
    code: &'static str,
    race: Vec<Runner>,
    #[serde(serialize_with = "write_jump_steps")]
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<JumpStep>))]
    steps: Trace<'static>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
struct JumpStep {
    caption: String,
    cell: usize,
    /// The first index, and the one after the last.
    window: [usize; 2],
    farthest: usize,
    jumps: usize,
    work: u64,
    /// The cells that get `note` in this step, written like `window`.
    noted: [usize; 2],
    note: String,
    /// The step looks at the jumps from this cell to each of `to`, which is written like `window`.
    from: usize,
    to: [usize; 2],
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(value_type = Focus))]
    focus: Option<Focus>,
}

impl JumpLesson {
    /// The lesson of `trace` from its start, beside a [race](super::race()) on the same array.
    pub fn new(mut trace: Trace<'static>, race: &[Runner]) -> Self {
        trace.seek(0);
        let algorithm = trace.algorithm();
        let nums = trace.nums().to_vec();
        Self {
            origin: (0..nums.len()).find(|&cell| trace.note(cell).is_some()).unwrap_or_default(),
            nums,
            window_name: algorithm.window_name(),
            note_name: algorithm.note_name(),
            jumps_name: algorithm.jumps_name(),
            work_unit: algorithm.unit_after(0),
            one_work_unit: algorithm.unit_after(1),
            code: jump_code(algorithm),
            race: race.into(),
            steps: trace,
        }
    }
}

fn write_jump_steps<S: Serializer>(start: &Trace, serializer: S) -> Result<S::Ok, S::Error> {
    let mut trace = start.clone();
    serializer.collect_seq(core::iter::from_fn(|| {
        let step = trace.next()?;
        Some(JumpStep::new(step, Focus::of_trace(&trace)))
    }))
}

impl JumpStep {
    fn new(step: Step, focus: Option<Focus>) -> Self {
        let pair = |range: Range<usize>| [range.start, range.end];
        let Leaps { from, to } = Leaps::of(&step);
        let caption = step.to_string();
        let (noted, note) = match step.noted {
            Some((cells, note)) => (pair(cells), note.to_string()),
            None => ([0, 0], String::new()),
        };
        let Step { cell, window, farthest, jumps, work, .. } = step;
        let (window, to) = (pair(window), pair(to));
        Self { caption, cell, window, farthest, jumps, work, noted, note, from, to, focus }
    }
}

/// Some steps of a game of Snake, for serde to write.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SnakeLesson {
    /// A solution to LeetCode 353 in Python.
    code: &'static str,
    /// In a lost game, the move after which the snake was certainly sealed in, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    sealed_after: Option<usize>,
    /// In a game that stalled, the move after which it only went round.
    #[serde(skip_serializing_if = "Option::is_none")]
    loop_start: Option<usize>,
    /// Never empty. Only the first 10,001 have `line`, `variables` and `stages`.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<SnakeStep>))]
    steps: SnakeSteps,
}

#[derive(Clone, Debug)]
struct SnakeSteps {
    replay: Replay,
    positions: RangeInclusive<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
struct SnakeStep {
    #[serde(flatten)]
    tick: Tick,
    caption: String,
    /// The line of `code` where the move ends, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    variables: Option<Vec<Variable>>,
    /// A sentence for each thing that `code` does in the move.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stages: Vec<String>,
}

impl SnakeLesson {
    /// The game after each of these numbers of moves.
    pub fn new(record: Record, positions: RangeInclusive<usize>) -> Self {
        let replay = Replay::new(record);
        let (sealed_after, loop_start) = (replay.sealed_after(), replay.loop_start());
        Self { code: SNAKE_CODE, sealed_after, loop_start, steps: SnakeSteps { replay, positions } }
    }
}

impl Serialize for SnakeSteps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut replay = self.replay.clone();
        serializer.collect_seq(self.positions.clone().enumerate().map(|(index, position)| {
            replay.seek(position);
            SnakeStep::new(&replay, index < STEPS_WITH_CODE)
        }))
    }
}

impl SnakeStep {
    fn new(replay: &Replay, shows_code: bool) -> Self {
        let focus = shows_code.then(|| Focus::of_replay(replay));
        Self {
            tick: Tick::of(replay.game()),
            caption: replay.caption(),
            line: focus.as_ref().map(|focus| focus.line),
            variables: focus.map(|focus| focus.variables),
            stages: if shows_code { stages(replay) } else { Vec::new() },
        }
    }
}
