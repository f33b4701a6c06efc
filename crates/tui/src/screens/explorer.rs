use std::time::Duration;

use anyhow::{Result, ensure};
use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use snake_core::jump::{Algorithm, Trace};
use snake_core::{grouped, text};

use super::{Next, Screen, Shared};
use crate::widgets::playback::Playback;
use crate::widgets::prompt::Prompt;
use crate::widgets::{centred, facts, page};

/// A step back replays the trace from its start, which has to stay quick.
const MAX_CELLS: usize = 100_000;

/// One algorithm's way through the array.
struct Run {
    trace: Trace<'static>,
    steps: usize,
    total_work: u64,
}

pub(crate) struct Explorer {
    /// Those of the algorithms that are within their limits, all at the same step or finished.
    runs: Vec<Run>,
    shown: usize,
    playback: Playback,
    prompt: Option<Prompt>,
}

impl Explorer {
    pub(crate) fn asking() -> Self {
        Self {
            runs: Vec::new(),
            shown: 0,
            playback: Playback::paused(2),
            prompt: Some(Prompt::default()),
        }
    }

    pub(crate) fn new(array: &str) -> Result<Self> {
        let nums = text::read_array(array)?;
        ensure!(
            nums.len() <= MAX_CELLS,
            "too many cells to explore: the limit is {}",
            grouped(MAX_CELLS as u64)
        );
        let runs = Algorithm::ALL
            .iter()
            .flat_map(|&algorithm| Trace::new(nums.clone(), algorithm))
            .map(|trace| {
                let (steps, total_work) =
                    trace.clone().fold((0, 0), |(steps, _), step| (steps + 1, step.work));
                Run { trace, steps, total_work }
            });
        Ok(Self { runs: runs.collect(), prompt: None, ..Self::asking() })
    }

    fn place(&self) -> (usize, usize) {
        (self.runs[self.shown].trace.position(), self.runs[self.shown].steps)
    }

    fn seek(&mut self, position: usize) {
        self.runs.iter_mut().for_each(|run| run.trace.seek(position));
    }

    fn counters(&self, width: u16) -> Text<'static> {
        let most = self.runs.iter().map(|run| run.total_work).max().unwrap_or(0).max(1);
        let digits = grouped(most).len();
        let bar_room = u64::from(width).saturating_sub(2 * digits as u64 + 27).min(30);
        let line = |&algorithm: &Algorithm| {
            let Some(run) = self.runs.iter().find(|run| run.trace.algorithm() == algorithm) else {
                return Line::from(format!("  {algorithm:<7}too much work to run")).dim();
            };
            let is_shown = algorithm == self.runs[self.shown].trace.algorithm();
            let work = run.trace.current().map_or(0, |step| step.work);
            let [done, all] =
                [work, run.total_work].map(|work| (work * bar_room).div_ceil(most) as usize);
            let (work, total, unit) =
                (grouped(work), grouped(run.total_work), algorithm.work_unit());
            let text = format!(
                "{} {algorithm:<7}{work:>digits$} of {total:>digits$} {unit:<12}",
                if is_shown { '▶' } else { ' ' }
            );
            let rest = format!("{:<1$}", "─".repeat(all - done), bar_room as usize - done);
            Line::from_iter([
                if is_shown { text.bold() } else { text.into() },
                "━".repeat(done).green(),
                rest.dim(),
            ])
        };
        Algorithm::ALL.iter().map(line).collect()
    }
}

/// The cells around the step, with the window, queue or memo.
fn cells(trace: &Trace, room: u16) -> Text<'static> {
    let (nums, step, algorithm) = (trace.nums(), trace.current(), trace.algorithm());
    let largest = nums.iter().map(|&length| length as usize).max().unwrap_or(0).max(nums.len() - 1);
    let width = largest.to_string().len();
    let count = nums.len().min((usize::from(room) - 9) / (width + 2));
    let first = step.map_or(0, |step| step.cell).saturating_sub(count / 3).min(nums.len() - count);
    let mut lines = ["index", "nums", algorithm.note_name(), ""]
        .map(|label| Line::from(format!("{label:<6}").dim()));
    let padded = |text: &dyn std::fmt::Display| Span::from(format!(" {text:>width$} "));
    let window = step.map_or(0..0, |step| step.window.clone());
    for (cell, length) in nums.iter().enumerate().skip(first).take(count) {
        let (open, close) = (
            if cell == window.start { '[' } else { ' ' },
            if cell + 1 == window.end { ']' } else { ' ' },
        );
        let is_farthest = step.is_some_and(|step| step.farthest == cell && !step.is_last());
        let mark = match trace.path() {
            Some(path) if path.binary_search(&cell).is_ok() => "▲".green(),
            None if step.is_some_and(|step| step.cell == cell) => "▲".red(),
            _ => "".into(),
        };
        lines[0].push_span(padded(&cell).dim());
        lines[1].push_span(match window.contains(&cell) {
            true => format!("{open}{length:>width$}{close}").cyan().reversed(),
            false => padded(length).bold(),
        });
        lines[2]
            .push_span(trace.note(cell).map_or_else(|| padded(&"·").dim(), |note| padded(&note)));
        lines[3].extend([
            Span::styled(format!(" {:>width$}", mark.content), mark.style),
            if is_farthest { "│" } else { " " }.bold(),
        ]);
    }
    for (index, line) in lines.iter_mut().enumerate() {
        let more = |is_cut: bool| Span::from(if is_cut && index == 1 { "…" } else { " " });
        line.spans.insert(1, more(first > 0));
        line.push_span(more(first + count < nums.len()));
    }
    Text::from_iter(lines).centered()
}

fn legend(trace: &Trace) -> String {
    let name = trace.algorithm().window_name();
    match trace.current() {
        _ if trace.path().is_some() => "▲ a shortest route".into(),
        Some(step) if !step.window.is_empty() => {
            let (first, last) = (step.window.start, step.window.end - 1);
            format!("[ ] {name} {first} to {last}   ▲ in hand   │ farthest {}", step.farthest)
        }
        _ => String::new(),
    }
}

impl Screen for Explorer {
    fn key(&mut self, key: KeyEvent, _: &mut Shared) -> Next {
        if let Some(prompt) = &mut self.prompt {
            let typed = prompt.key(key);
            match typed
                .map(|text| Self::new(if text.trim().is_empty() { "2 3 1 1 4" } else { &text }))
            {
                Some(Ok(explorer)) => *self = explorer,
                Some(Err(error)) => prompt.error = error.to_string(),
                None => {}
            }
            return Next::Stay;
        }
        match key.code {
            KeyCode::Tab => self.shown = (self.shown + 1) % self.runs.len(),
            KeyCode::Char('n' | 'e') => self.paste(""),
            code => {
                let (position, end) = self.place();
                let position = self.playback.seek(code, position, end);
                self.seek(position);
            }
        }
        Next::Stay
    }

    fn back(&mut self, _: &mut Shared) -> Next {
        if self.prompt.take().is_some() && !self.runs.is_empty() { Next::Stay } else { Next::Close }
    }

    fn takes_text(&self) -> bool {
        self.prompt.is_some()
    }

    fn paste(&mut self, text: &str) {
        self.playback.is_playing = false;
        self.prompt.get_or_insert_default().paste(text);
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.playback.interval()
    }

    fn tick(&mut self, _: &mut Shared) {
        let (position, end) = self.place();
        let position = self.playback.advance(position, end);
        self.seek(position);
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Shared) {
        if let Some(prompt) = &self.prompt {
            let question = "Type or paste an array: the longest jump from each cell.\n\
                            Enter alone takes 2 3 1 1 4.";
            return prompt.draw(frame, area, "Explorer", question);
        }
        let (trace, (position, end)) = (&self.runs[self.shown].trace, self.place());
        let step = format!("{} of {}", grouped(position as u64), grouped(end as u64));
        let header = facts(
            "Explorer",
            &[("", trace.algorithm().to_string()), ("Step", step), ("Speed", self.playback.rate())],
        );
        let keys = [
            ("←→", "step"),
            self.playback.toggle_hint(),
            ("Tab", "algorithm"),
            ("0-9", "seek"),
            ("+ -", "speed"),
            ("n", "new"),
            ("q", "back"),
        ];
        let body = page(frame, area, header, &keys);
        let [row, key, caption, counters] = Layout::vertical([4, 1, 3, 3].map(Constraint::Length))
            .flex(Flex::SpaceEvenly)
            .areas(body);
        let sentence =
            trace.current().map_or("Press → for the first step.".into(), ToString::to_string);
        frame.render_widget(cells(trace, row.width), row);
        frame.render_widget(Line::from(legend(trace)).centered().dim(), key);
        frame.render_widget(centred(sentence).bold(), caption);
        frame.render_widget(self.counters(counters.width).centered(), counters);
    }
}
