//! A trace as one page that works offline.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;
use serde_json::{Value as Json, json};
use snake_core::snake::{Game, Record, Replay, Viewport};

use super::Trace;
use super::run::Stop;
use super::snake_state::numbers;
use super::state::Fault;
use crate::case::Case;

/// A page of a longer trace has this many stops near the one that it opens at, and as many at the end.
const MOST_STOPS: usize = 1000;
const MOST_BYTES: usize = 5_000_000;
const MOST_CELLS: usize = 100;
const BOARD_SIDE: u16 = 9;
/// Of a deeper stack, the innermost are shown.
const MOST_CALLERS: usize = 12;

/// What the terminal says of the run.
#[derive(Serialize)]
pub struct PageHeading<'a> {
    pub title: &'a str,
    pub verdict: &'a str,
    pub hint: Option<&'a str>,
    pub got: &'a str,
    /// What it printed, with any error.
    pub output: &'a str,
}

impl Trace {
    /// A page on which to step through it.
    pub fn page(&self, heading: &PageHeading) -> String {
        let mut most_stops = MOST_STOPS;
        loop {
            // No text of the user's can then close the element that holds it.
            let data = self.data(heading, most_stops).to_string().replace('<', "\\u003c");
            let script = format!("const trace = {data};\n{}", include_str!("page.js"));
            let page = include_str!("page.html").replace("/* script */", &script);
            if page.len() < MOST_BYTES || most_stops == 1 {
                return page;
            }
            most_stops /= 2;
        }
    }

    fn data(&self, heading: &PageHeading, most_stops: usize) -> Json {
        let opening =
            self.state.as_ref().map(|state| state.stop).or(self.failing_stop).unwrap_or(0);
        let first = opening.saturating_sub(most_stops / 2);
        let total = self.run.stops.len();
        let is_kept = |index: usize| {
            (first..first + most_stops).contains(&index) || index + most_stops >= total
        };
        let lines = self.text.lines().zip(1..).map(|(text, number)| {
            let place = self.cells.place_of(number);
            let label = place.map_or(number.to_string(), |at| format!("{}:{}", at.cell, at.line));
            json!({ "label": label, "text": text })
        });
        let mut run = DefaultHasher::new();
        (&self.text, self.run.case.line()).hash(&mut run);
        let mut data = json!({
            "heading": heading,
            "run": run.finish().to_string(),
            "lines": lines.collect::<Vec<_>>(),
            "stops": self.stops_as_data(is_kept),
            "total": total,
            "opening": opening + 1,
            "failing": self.failing_stop.map(|index| index + 1),
            "ending": self.ending,
            "expected": self.run.case.expected(),
            "earlierCases": self.earlier_cases.iter().map(Case::text).collect::<Vec<_>>(),
            "bodyName": self.body.as_ref().map(|body| body.reading.name()),
        });
        if let Some(state) = &self.state {
            data["state"] = json!({ "sentence": state.sentence, "variable": state.variable, "line": state.text_line });
            if let Fault::Table { cell, right, .. } = &state.fault {
                data["state"]["table"] = json!({ "cell": cell, "right": right });
            }
        }
        match &self.run.case {
            Case::Jump(nums) => data["nums"] = json!(nums[..nums.len().min(MOST_CELLS)]),
            Case::Snake(record) => {
                let mut replay = Replay::new(record.clone());
                let mut moves = Vec::from_iter(
                    (0..total)
                        .filter(|&index| is_kept(index))
                        .map(|index| self.run.stops[index].moves),
                );
                moves.dedup();
                for number in moves {
                    data["boards"][number.to_string()] = boards(record, &mut replay, number);
                }
            }
        }
        data
    }

    fn stops_as_data(&self, is_kept: impl Fn(usize) -> bool) -> Vec<Json> {
        let mut stops = Vec::new();
        let mut callers: Vec<&Stop> = Vec::new();
        for (index, stop) in self.run.stops.iter().enumerate() {
            callers.retain(|caller| caller.depth < stop.depth);
            if is_kept(index) {
                let mut data = json!(stop);
                data["number"] = json!(index + 1);
                data["isAnswer"] = json!(stop.answer().is_some());
                data["callers"] = callers
                    .iter()
                    .rev()
                    .take(MOST_CALLERS)
                    .map(|caller| caller_as_data(caller))
                    .collect();
                if let (Some(body), Case::Snake(record)) = (&self.body, &self.run.case) {
                    data["body"] = json!(body.reading.cells(&stop.paths(), &record.board));
                }
                stops.push(data);
            }
            if stop.returned.is_none() {
                callers.push(stop);
            }
        }
        stops
    }
}

fn caller_as_data(caller: &Stop) -> Json {
    const MOST_VALUES: usize = 3;
    let locals = caller
        .variables
        .iter()
        .filter(|it| it.value.plain().is_some() && !it.name.contains(['.', '>']));
    let values: Vec<String> =
        locals.take(MOST_VALUES).map(|it| format!("{} = {}", it.name, it.value.text())).collect();
    json!({ "function": caller.function, "line": caller.line, "values": values.join(", ") })
}

/// The right game before and after one move, in the part of the board where the head is.
fn boards(record: &Record, replay: &mut Replay, number: usize) -> Json {
    replay.seek(number);
    let Viewport { rows, columns } =
        Viewport::around(&record.board, replay.game().head(), BOARD_SIDE, BOARD_SIDE);
    let before = game_as_data(replay.game());
    replay.seek(number + 1);
    json!({
        "way": record.moves[number].word(),
        "before": before,
        "after": game_as_data(replay.game()),
        "rows": Vec::from_iter(rows),
        "columns": Vec::from_iter(columns),
    })
}

fn game_as_data(game: &Game) -> Json {
    json!({
        "body": Vec::from_iter(game.body().map(numbers)),
        "head": numbers(game.head()),
        "food": game.food().map(numbers),
        "isOver": game.status().crash().is_some(),
    })
}
