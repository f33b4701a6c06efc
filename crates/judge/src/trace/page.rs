//! A trace as one page that works offline.

use serde_json::json;
use snake_core::lesson::snake_picture;
use snake_core::snake::Replay;

use super::Trace;
use crate::case::Case;

/// The page has the end of a longer trace.
const MOST_STOPS: usize = 2000;
const MOST_CELLS: usize = 100;

impl Trace {
    /// A page on which to step through it, with `title` as its heading.
    pub fn page(&self, title: &str) -> String {
        let stops = &self.stops[self.stops.len().saturating_sub(MOST_STOPS)..];
        let lines = self.text.lines().zip(1..).map(|(text, number)| {
            let place = self.cells.place_of(number);
            let label = place.map_or(number.to_string(), |at| format!("{}:{}", at.cell, at.line));
            json!({ "label": label, "text": text })
        });
        let mut data = json!({
            "title": title,
            "lines": lines.collect::<Vec<_>>(),
            "stops": stops,
            "ending": self.ending,
            "endsWrong": self.ends_wrong,
            "earlierCases": self.earlier_cases.iter().map(Case::text).collect::<Vec<_>>(),
        });
        match &self.case {
            Case::Jump(nums) => data["nums"] = json!(nums[..nums.len().min(MOST_CELLS)]),
            Case::Snake(record) => {
                let mut replay = Replay::new(record.clone());
                for same_move in stops.chunk_by(|one, next| one.moves == next.moves) {
                    let moves = same_move[0].moves;
                    replay.seek(moves);
                    let way = record.moves[moves].word();
                    let caption = format!("The board before move {}, which goes {way}.", moves + 1);
                    let picture = snake_picture(replay.game());
                    data["boards"][moves.to_string()] =
                        json!({ "caption": caption, "picture": picture });
                }
            }
        }
        // No text of the user's can then close the element that holds it.
        let data = data.to_string().replace('<', "\\u003c");
        let script = format!("const trace = {data};\n{}", include_str!("page.js"));
        include_str!("page.html").replace("/* script */", &script)
    }
}
