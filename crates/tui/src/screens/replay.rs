use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyEvent;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::widgets::LineGauge;
use snake_core::grouped;
use snake_core::snake::{Record, Replay};
use snake_core::text::{self, Case};
use snake_store::read_case_file;

use super::{Next, Screen, Shared};
use crate::widgets::board::BoardView;
use crate::widgets::playback::Playback;
use crate::widgets::prompt::Prompt;
use crate::widgets::{centred, facts, page};

pub(crate) struct ReplayScreen {
    replay: Replay,
    playback: Playback,
    warnings: String,
}

impl ReplayScreen {
    /// Paused at the start, since a case is for studying.
    pub(crate) fn of_case(case: Case) -> Self {
        let rate = if case.record.moves.len() < 30 { 2 } else { 10 };
        Self {
            replay: Replay::new(case.record),
            playback: Playback::paused(rate),
            warnings: case.warnings.join("; "),
        }
    }

    pub(super) fn playing(record: Record) -> Self {
        Self {
            replay: Replay::new(record),
            playback: Playback::playing(10),
            warnings: String::new(),
        }
    }

    fn end(&self) -> usize {
        self.replay.record().moves.len()
    }
}

impl Screen for ReplayScreen {
    fn key(&mut self, key: KeyEvent, _: &mut Shared) -> Next {
        let position = self.playback.seek(key.code, self.replay.position(), self.end());
        self.replay.seek(position);
        Next::Stay
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.playback.interval()
    }

    fn tick(&mut self, _: &mut Shared) {
        let position = self.playback.advance(self.replay.position(), self.end());
        self.replay.seek(position);
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Shared) {
        let (game, position, end) = (self.replay.game(), self.replay.position(), self.end());
        let shown = [
            ("Score", game.score().to_string()),
            ("Speed", self.playback.rate()),
            ("", game.board().to_string()),
        ];
        let keys = [
            self.playback.toggle_hint(),
            ("←→", "step"),
            ("0-9 End", "seek"),
            ("+ -", "speed"),
            ("q", "back"),
        ];
        let body = page(frame, area, facts("Replay", &shown), &keys);
        let warning_lines = if self.warnings.is_empty() { 0 } else { 3 };
        let heights = [
            Constraint::Fill(1),
            Constraint::Length(2),
            Constraint::Length(warning_lines),
            Constraint::Length(1),
        ];
        let [board, caption, warnings, bar] = Layout::vertical(heights).areas(body);
        BoardView::new(game, board).draw(frame.buffer_mut());
        frame.render_widget(centred(self.replay.caption()), caption);
        frame.render_widget(centred(self.warnings.as_str()).red(), warnings);
        let total = grouped(end as u64);
        let gauge = LineGauge::default()
            .label(format!("Move {:>1$} of {total}", grouped(position as u64), total.len()))
            .ratio(position as f64 / end.max(1) as f64)
            .filled_symbol("━")
            .filled_style(Style::new().green())
            .unfilled_style(Style::new().dim());
        frame.render_widget(gauge, bar.centered_horizontally(Constraint::Max(70)));
    }
}

/// Asks what to replay.
#[derive(Default)]
pub(super) struct ReplayPrompt(Prompt);

fn read(text: &str) -> Result<Case> {
    let name = text.trim().trim_matches(['"', '\'']);
    let home =
        name.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
    let path = home.as_deref().unwrap_or(Path::new(name));
    match !name.is_empty() && !name.contains(['[', '{', '=']) || path.is_file() {
        true => Ok(read_case_file(path)?),
        false => Ok(text::read_case(text)?),
    }
}

impl Screen for ReplayPrompt {
    fn key(&mut self, key: KeyEvent, _: &mut Shared) -> Next {
        match self.0.key(key).map(|text| read(&text)) {
            Some(Ok(case)) => return Next::open(ReplayScreen::of_case(case)),
            Some(Err(error)) => self.0.error = format!("{error:#}"),
            None => {}
        }
        Next::Stay
    }

    fn refresh(&mut self, _: &mut Shared) {
        *self = Self::default();
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn paste(&mut self, text: &str) {
        self.0.paste(text);
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Shared) {
        let question = "Paste a LeetCode 353 case, or type the name of a record file.\n\
                        Your own games are under Scores.";
        self.0.draw(frame, area, "Replay", question);
    }
}
