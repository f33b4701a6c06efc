use std::time::Duration;

use anyhow::{Result, ensure};
use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use snake_core::grouped;
use snake_core::jump::{Algorithm, Trace};
use snake_core::text::JumpCase;

use super::{Next, PasteScreen, Screen, Shared};
use crate::widgets::playback::Playback;
use crate::widgets::{cells, centred, facts, page, warnings};

/// A step back replays the trace from its start, which has to stay quick.
const MAX_CELLS: usize = 100_000;
const STEPS_A_SECOND: usize = 2;
const LONGEST_BAR: u64 = 30;
/// The characters before a bar, apart from its two numbers.
const BAR_LABEL: u64 = 27;

/// One algorithm's way through the array.
struct Run {
    trace: Trace<'static>,
    steps: usize,
    total_work: u64,
}

impl Run {
    fn new(trace: Trace<'static>) -> Self {
        let mut finished = trace.clone();
        finished.seek(usize::MAX);
        Self { trace, steps: finished.position(), total_work: finished.into_solution().work }
    }
}

pub(crate) struct Explorer {
    /// Those of the algorithms that are within their limits, all at the same step or finished.
    runs: Vec<Run>,
    shown: usize,
    playback: Playback,
    warnings: Vec<String>,
}

impl Explorer {
    pub(crate) fn new(case: JumpCase) -> Result<Self> {
        ensure!(
            case.nums.len() <= MAX_CELLS,
            "too many cells to explore: the limit is {}",
            grouped(MAX_CELLS as u64)
        );
        let mut runs = Vec::new();
        for &algorithm in Algorithm::ALL {
            if let Ok(trace) = Trace::new(case.nums.clone(), algorithm) {
                runs.push(Run::new(trace));
            }
        }
        Ok(Self {
            runs,
            shown: 0,
            playback: Playback::paused(STEPS_A_SECOND),
            warnings: case.warnings,
        })
    }

    fn seek(&mut self, position: usize) {
        for run in &mut self.runs {
            run.trace.seek(position);
        }
    }

    /// A bar of the work that `algorithm` has done, and has yet to do.
    fn counter(&self, algorithm: Algorithm, width: u16) -> Line<'static> {
        let Some(run) = self.runs.iter().find(|run| run.trace.algorithm() == algorithm) else {
            return Line::from(format!("  {algorithm:<7}too much work to run")).dim();
        };
        let most = self.runs.iter().map(|run| run.total_work).max().unwrap_or(0).max(1);
        let digits = grouped(most).len();
        let room = u64::from(width).saturating_sub(2 * digits as u64 + BAR_LABEL).min(LONGEST_BAR);
        let length = |work: u64| (work * room).div_ceil(most) as usize;
        let work = run.trace.current().map_or(0, |step| step.work);
        let text = format!(
            "{algorithm:<7}{:>digits$} of {:>digits$} {:<12}",
            grouped(work),
            grouped(run.total_work),
            algorithm.unit_after(run.total_work)
        );
        let is_shown = algorithm == self.runs[self.shown].trace.algorithm();
        let label =
            if is_shown { format!("▶ {text}").bold() } else { format!("  {text}").into() };
        let to_do = "─".repeat(length(run.total_work) - length(work));
        let padding = " ".repeat(room as usize - length(run.total_work));
        Line::from_iter([label, "━".repeat(length(work)).green(), (to_do + &padding).dim()])
    }
}

impl Screen for Explorer {
    fn key(&mut self, key: KeyEvent, _: &mut Shared) -> Next {
        match key.code {
            KeyCode::Tab => self.shown = (self.shown + 1) % self.runs.len(),
            KeyCode::Char('n' | 'e') => return self.paste(""),
            code => {
                let run = &self.runs[self.shown];
                let position = self.playback.seek(code, run.trace.position(), run.steps);
                self.seek(position);
            }
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str) -> Next {
        self.playback.is_playing = false;
        Next::open(PasteScreen::for_another_array(text))
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.playback.interval()
    }

    fn tick(&mut self, _: &mut Shared) {
        let run = &self.runs[self.shown];
        let position = self.playback.advance(run.trace.position(), run.steps);
        self.seek(position);
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Shared) {
        let Run { trace, steps, .. } = &self.runs[self.shown];
        let step = format!("{} of {}", grouped(trace.position() as u64), grouped(*steps as u64));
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
        let body = warnings(frame, body, &self.warnings);
        let [row, key, caption, counters] = Layout::vertical([4, 1, 3, 3].map(Constraint::Length))
            .flex(Flex::SpaceEvenly)
            .areas(body);
        let sentence =
            trace.current().map_or("Press → for the first step.".into(), ToString::to_string);
        let bars: Text = Algorithm::ALL
            .iter()
            .map(|&algorithm| self.counter(algorithm, counters.width))
            .collect();
        frame.render_widget(cells::row(trace, row.width), row);
        frame.render_widget(Line::from(cells::legend(trace)).centered().dim(), key);
        frame.render_widget(centred(sentence).bold(), caption);
        frame.render_widget(bars.centered(), counters);
    }
}
