use std::time::Duration;

use anyhow::{Result, ensure};
use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use snake_core::grouped;
use snake_core::jump::{Algorithm, MAX_WORK, Trace};
use snake_core::lesson::{Focus, Runner, jump_code, race};

use super::{Next, PasteScreen, Screen, Shared};
use crate::settings::cycle;
use crate::widgets::playback::Playback;
use crate::widgets::{self, Hint, cells, centred, code, facts, page, warnings};

/// A step back replays the trace from its start, which has to stay quick.
const MAX_CELLS: usize = 100_000;
const STEPS_A_SECOND: usize = 2;
const CODE_LINES: u16 = 12;
const RACE_LINES: u16 = 5;
/// The columns beside the code, for its variables and the race.
const NARROWEST_SIDE: u16 = 28;
const WIDEST_SIDE: u16 = 50;

pub(crate) struct Explorer {
    trace: Trace<'static>,
    steps: usize,
    race: Vec<Runner>,
    playback: Playback,
    warnings: Vec<String>,
}

impl Explorer {
    pub(crate) fn new(nums: Vec<u32>, warnings: Vec<String>) -> Result<Self> {
        let most = grouped(MAX_CELLS as u64);
        ensure!(nums.len() <= MAX_CELLS, "too many cells to explore: the limit is {most}");
        let trace = Trace::new(nums, Algorithm::default())?;
        let (steps, race) = (trace.length(), race(trace.nums(), MAX_WORK));
        Ok(Self { trace, steps, race, playback: Playback::paused(STEPS_A_SECOND), warnings })
    }

    /// Shows the next algorithm that can be run, when it has done as much work as this one.
    fn change_algorithm(&mut self) {
        let runners = self.race.iter().filter(|runner| runner.work.is_some());
        let algorithms: Vec<Algorithm> = runners.map(|runner| runner.algorithm).collect();
        let algorithm = cycle(&algorithms, &self.trace.algorithm(), 1);
        let Ok(mut trace) = Trace::new(self.trace.nums().to_vec(), algorithm) else { return };
        self.steps = trace.length();
        while trace.work() < self.trace.work() && trace.position() < self.steps {
            trace.next();
        }
        self.trace = trace;
    }

    fn header(&self) -> Line<'static> {
        let (trace, algorithm) = (&self.trace, self.trace.algorithm());
        let step =
            format!("{} of {}", grouped(trace.position() as u64), grouped(self.steps as u64));
        let shown = [("", algorithm.to_string()), ("Step", step), ("Speed", self.playback.rate())];
        let mut header = facts("Explorer", &shown);
        if let Some(step) = trace.current().filter(|step| !step.is_last()) {
            header.push_span(format!("  {} {}", algorithm.jumps_name(), step.jumps).dim());
        }
        header
    }

    /// The code, its variables and the race: side by side, or else one over the other.
    fn draw_working(&self, frame: &mut Frame, area: Rect) {
        let focus = Focus::of_trace(&self.trace);
        let variables = code::variables(focus.as_ref());
        let [listing, values, bars];
        if area.width >= code::WIDTH + NARROWEST_SIDE && area.height >= CODE_LINES {
            let widths = [Constraint::Length(code::WIDTH), Constraint::Max(WIDEST_SIDE)];
            let [left, side] = Layout::horizontal(widths).flex(Flex::Center).areas(area);
            listing = left;
            [values, bars] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(RACE_LINES)]).areas(side);
            frame.render_widget(Text::from_iter(variables).cyan(), values);
        } else {
            let heights =
                [Constraint::Fill(1), Constraint::Length(1), Constraint::Length(RACE_LINES)];
            let column = area.centered_horizontally(Constraint::Length(code::WIDTH));
            [listing, values, bars] = Layout::vertical(heights).areas(column);
            frame.render_widget(Line::from(variables.join(" ").replace(" = ", "=")).cyan(), values);
        }
        let code = jump_code(self.trace.algorithm());
        frame.render_widget(code::listing(code, focus.as_ref(), listing.height), listing);
        frame.render_widget(widgets::race::bars(&self.race, &self.trace, bars.width), bars);
    }
}

impl Screen for Explorer {
    fn key(&mut self, key: KeyEvent, _: &mut Shared) -> Next {
        match key.code {
            KeyCode::Tab => self.change_algorithm(),
            KeyCode::Char('n' | 'e') => return self.paste(""),
            code => {
                let position = self.playback.seek(code, self.trace.position(), self.steps);
                self.trace.seek(position);
            }
        }
        Next::Stay
    }

    fn keys(&self) -> Vec<Hint<'static>> {
        let own = [("Tab", "next algorithm, at equal work"), ("n", "new array")];
        [&Playback::KEYS[..], &own].concat()
    }

    fn paste(&mut self, text: &str) -> Next {
        self.playback.is_playing = false;
        Next::open(PasteScreen::for_another_array(text))
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.playback.interval()
    }

    fn tick(&mut self, _: &mut Shared) {
        let position = self.playback.advance(self.trace.position(), self.steps);
        self.trace.seek(position);
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Shared) {
        let trace = &self.trace;
        let mut keys = vec![("←→", "step"), ("Tab", "algorithm"), ("?", "keys"), ("q", "back")];
        if area.width >= code::WIDTH + NARROWEST_SIDE {
            keys.splice(1..1, [self.playback.toggle_hint(), ("n", "new")]);
        }
        let body = page(frame, area, self.header(), &keys);
        let body = warnings(frame, body, &self.warnings);
        let heights = [Constraint::Length(5), Constraint::Length(2), Constraint::Max(CODE_LINES)];
        let [picture, caption, working] =
            Layout::vertical(heights).flex(Flex::SpaceEvenly).areas(body);
        let [row, key] = Layout::vertical([4, 1].map(Constraint::Length)).areas(picture);
        let sentence =
            trace.current().map_or("Press → for the first step.".into(), ToString::to_string);
        frame.render_widget(cells::row(trace, row.width), row);
        frame.render_widget(Line::from(cells::legend(trace)).centered().dim(), key);
        frame.render_widget(centred(sentence).bold(), caption);
        self.draw_working(frame, working);
    }
}
