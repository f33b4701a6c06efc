//! A whole lesson as data. Its steps are worked out as they are written, so none is kept.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::{Range, RangeInclusive};

use serde::{Serialize, Serializer};

use super::jump::Leaps;
use super::{Focus, Runner, SNAKE_CODE, jump_code, stages};
use crate::jump::{Step, Trace};
use crate::snake::{Cell, Record, Replay};

/// The steps of one Snake lesson that show the code at work: LeetCode's longest case, and its start.
const STEPS_WITH_CODE: usize = 10_001;

/// Every step of a trace, for serde to write.
#[derive(Clone, Debug, Serialize)]
pub struct JumpLesson {
    nums: Vec<u32>,
    window_name: &'static str,
    note_name: &'static str,
    jumps_name: &'static str,
    work_unit: &'static str,
    one_work_unit: &'static str,
    origin: usize,
    code: &'static str,
    race: Vec<RunnerJson>,
    #[serde(serialize_with = "write_jump_steps")]
    steps: Trace<'static>,
}

#[derive(Clone, Debug, Serialize)]
struct RunnerJson {
    algorithm: &'static str,
    work: Option<u64>,
    unit: &'static str,
}

#[derive(Serialize)]
struct JumpStep {
    caption: String,
    cell: usize,
    window: [usize; 2],
    farthest: usize,
    jumps: usize,
    work: u64,
    noted: [usize; 2],
    note: String,
    from: usize,
    to: [usize; 2],
    #[serde(flatten)]
    focus: Option<Focus>,
}

impl JumpLesson {
    /// The lesson of `trace` from its start, beside a [race](super::race()) on the same array.
    pub fn new(mut trace: Trace<'static>, race: &[Runner]) -> Self {
        trace.seek(0);
        let algorithm = trace.algorithm();
        let nums = trace.nums().to_vec();
        let runner = |&Runner { algorithm, total }: &Runner| RunnerJson {
            algorithm: algorithm.name(),
            work: total,
            unit: algorithm.unit_after(total.unwrap_or(0)),
        };
        Self {
            origin: (0..nums.len()).find(|&cell| trace.note(cell).is_some()).unwrap_or_default(),
            nums,
            window_name: algorithm.window_name(),
            note_name: algorithm.note_name(),
            jumps_name: algorithm.jumps_name(),
            work_unit: algorithm.work_unit(),
            one_work_unit: algorithm.unit_after(1),
            code: jump_code(algorithm),
            race: race.iter().map(runner).collect(),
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
pub struct SnakeLesson {
    code: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    sealed_after: Option<usize>,
    steps: SnakeSteps,
}

#[derive(Clone, Debug)]
struct SnakeSteps {
    replay: Replay,
    positions: RangeInclusive<usize>,
}

#[derive(Serialize)]
struct SnakeStep {
    turn: u64,
    head: Cell,
    length: usize,
    food: Option<Cell>,
    score: u32,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crash: Option<Cell>,
    caption: String,
    #[serde(flatten)]
    focus: Option<Focus>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stages: Vec<String>,
}

impl SnakeLesson {
    /// The game after each of these numbers of moves.
    pub fn new(record: Record, positions: RangeInclusive<usize>) -> Self {
        let replay = Replay::new(record);
        let sealed_after = replay.sealed_after();
        Self { code: SNAKE_CODE, sealed_after, steps: SnakeSteps { replay, positions } }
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
        let game = replay.game();
        let crash = game.status().crash();
        Self {
            turn: game.turn(),
            head: game.head(),
            length: game.body().len(),
            food: game.food(),
            score: game.score(),
            status: game.status().name(),
            cause: crash.map(|crash| crash.cause.name()),
            crash: crash.map(|crash| crash.cell),
            caption: replay.caption(),
            focus: shows_code.then(|| Focus::of_replay(replay)),
            stages: if shows_code { stages(replay) } else { Vec::new() },
        }
    }
}
