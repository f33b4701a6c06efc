//! The lines that a run which never ends goes round.

use snake_core::first_few;

use super::run::Stop;

const FEWEST_ROUNDS: usize = 5;
const LONGEST_ROUND: usize = 200;
const MOST_NAMED: usize = 4;

pub(super) struct Repetition {
    /// The stop that starts the first round.
    pub(super) start: usize,
    /// It says only what was seen.
    pub(super) sentence: String,
}

/// `None` unless the last half of the stops, at least, are the same lines again and again.
pub(super) fn repetition(stops: &[Stop]) -> Option<Repetition> {
    let last_move = stops.last()?.moves;
    let in_last_call = stops.iter().filter(|stop| stop.moves == last_move).count();
    for length in 1..=LONGEST_ROUND.min(in_last_call / FEWEST_ROUNDS) {
        let differs = |&index: &usize| stops[index].line != stops[index + length].line;
        let start = (0..stops.len() - length).rfind(differs).map_or(0, |index| index + 1);
        let repeating = stops.len() - start;
        if repeating < FEWEST_ROUNDS * length || 2 * repeating < in_last_call {
            continue;
        }
        // A round is counted from its top line.
        let start = (start..start + length).min_by_key(|&index| stops[index].line)?;
        return Some(Repetition { start, sentence: sentence(&stops[start..], length) });
    }
    None
}

/// `stops` are rounds of this `length`.
fn sentence(stops: &[Stop], length: usize) -> String {
    let (first, last) =
        (stops[0].line, stops[..length].iter().map(|stop| stop.line).max().unwrap_or(0));
    let lines = if first == last {
        format!("line {first}")
    } else {
        format!("from line {first} to line {last}")
    };
    let rounds = stops.len() / length;
    // The first round may still be setting variables for the first time.
    let (early, late) = (&stops[length], &stops[(rounds - 1) * length]);
    let mut changing = Vec::new();
    for variable in &late.variables {
        let is_same = |other: &&super::Variable<_>| other.name == variable.name;
        let mut values = stops[length..]
            .iter()
            .step_by(length)
            .flat_map(|stop| stop.variables.iter().find(is_same));
        if values.any(|other| other.value.text() != variable.value.text()) {
            changing.push(&*variable.name);
        }
    }
    let effect = match changing[..] {
        _ if late.depth > early.depth => "Each time it is one call deeper.".into(),
        [] => "No variable that is shown changes from one round to the next.".into(),
        [only] => format!("Only {only} changes from one round to the next."),
        _ => format!(
            "These change from one round to the next: {}.",
            first_few(&changing, MOST_NAMED)
        ),
    };
    format!("It repeats {lines}, {rounds} times before the trace was stopped. {effect}")
}
