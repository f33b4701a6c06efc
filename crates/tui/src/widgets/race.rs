//! How far each algorithm gets with the work that the one on show has done.

use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use snake_core::grouped;
use snake_core::jump::Trace;
use snake_core::lesson::Runner;

const LONGEST_BAR: u64 = 30;
/// The characters of a line, apart from its bar and its number.
const LABELS: u64 = 15;

pub(crate) fn bars(race: &[Runner], trace: &Trace, width: u16) -> Text<'static> {
    let work = trace.work();
    let most = race.iter().filter_map(|runner| runner.work).max().unwrap_or(0).max(1);
    let digits = grouped(most).len();
    let room = u64::from(width).saturating_sub(digits as u64 + LABELS).min(LONGEST_BAR);
    let length = |work: u64| (work * room).div_ceil(most) as usize;

    let unit = trace.algorithm().unit_after(work);
    let mut text = Text::from(format!("Race at {} {unit}", grouped(work)).dim());
    for &Runner { algorithm, work: total, .. } in race {
        let Some(total) = total else {
            text.push_line(format!("  {algorithm:<7}too much work").dim());
            continue;
        };
        let done = length(work.min(total));
        text.push_line(Line::from_iter([
            if algorithm == trace.algorithm() {
                format!("▶ {algorithm:<7}").bold()
            } else {
                format!("  {algorithm:<7}").into()
            },
            format!("{:>digits$} ", grouped(total)).into(),
            "━".repeat(done).green(),
            "─".repeat(length(total) - done).dim(),
            if work >= total { " done" } else { "" }.green(),
        ]));
    }
    text
}
