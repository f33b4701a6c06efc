use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::LineGauge;
use snake_core::grouped;
use snake_core::snake::{Record, Replay};
use snake_core::text::Case;

use super::{Next, Screen, Shared};
use crate::widgets::board::BoardView;
use crate::widgets::playback::Playback;
use crate::widgets::{centred, facts, page, warnings};

/// A case of fewer moves is played slowly enough to read each caption.
const SHORT_CASE: usize = 30;
/// Moves a second.
const READING_RATE: usize = 2;
const WATCHING_RATE: usize = 10;

pub(crate) struct ReplayScreen {
    replay: Replay,
    playback: Playback,
    warnings: Vec<String>,
}

impl ReplayScreen {
    /// Paused at the start, since a case is for studying.
    pub(crate) fn of_case(case: Case) -> Self {
        let rate = if case.record.moves.len() < SHORT_CASE { READING_RATE } else { WATCHING_RATE };
        Self {
            replay: Replay::new(case.record),
            playback: Playback::paused(rate),
            warnings: case.warnings,
        }
    }

    pub(super) fn playing(record: Record) -> Self {
        Self {
            replay: Replay::new(record),
            playback: Playback::playing(WATCHING_RATE),
            warnings: Vec::new(),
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
        let game = self.replay.game();
        let (position, end) = (self.replay.position(), self.end());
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
        let [body, bar] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(body);
        let body = warnings(frame, body, &self.warnings);
        let [board, caption] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(body);
        BoardView::new(game, board).draw(frame.buffer_mut());
        frame.render_widget(centred(self.replay.caption()), caption);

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
