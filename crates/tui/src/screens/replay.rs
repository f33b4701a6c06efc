use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Text;
use ratatui::widgets::{LineGauge, Paragraph, Wrap};
use snake_core::grouped;
use snake_core::lesson::{Focus, SNAKE_CODE, stages};
use snake_core::snake::{Record, Replay};

use super::{Next, Screen, Shared, lesson_for_file};
use crate::widgets::board::BoardView;
use crate::widgets::playback::Playback;
use crate::widgets::{Hint, MORE, centred, code, facts, page, warnings};

/// A case of fewer moves is played slowly enough to read each caption.
const SHORT_CASE: usize = 30;
/// Moves a second.
const READING_RATE: usize = 2;
const WATCHING_RATE: usize = 10;
/// With less room than this beside the code, the board is left out.
const NARROWEST_BOARD: u16 = 10;

pub(crate) struct ReplayScreen {
    replay: Replay,
    playback: Playback,
    warnings: Vec<String>,
    /// `None` shows the code if the whole board fits beside it.
    wants_code: Option<bool>,
}

impl ReplayScreen {
    /// Paused at the start, since a case is for studying.
    pub(super) fn of_case(record: Record, warnings: Vec<String>) -> Self {
        let rate = if record.moves.len() < SHORT_CASE { READING_RATE } else { WATCHING_RATE };
        // A game with drawn food was played by a person or a bot, and is no case for the usual code.
        let wants_code = record.seed.map(|_| false);
        let (replay, playback) = (Replay::new(record), Playback::paused(rate));
        Self { replay, playback, warnings, wants_code }
    }

    /// The cases in the file of this name, or else the stored game with this id.
    pub(crate) fn named(name: &Path, shared: &mut Shared) -> Result<Box<dyn Screen>> {
        let id = name.to_string_lossy().trim().to_lowercase();
        if name.exists() || !id.chars().all(|digit| digit.is_ascii_hexdigit()) {
            return lesson_for_file(name);
        }
        match shared.saves.read(|store| store.game(&id)) {
            Some(game) => Ok(Box::new(Self::playing(game.record))),
            None => bail!("there is no file or stored game `{id}`; `snake scores` lists the games"),
        }
    }

    pub(super) fn playing(record: Record) -> Self {
        let (replay, playback) = (Replay::new(record), Playback::playing(WATCHING_RATE));
        Self { replay, playback, warnings: Vec::new(), wants_code: Some(false) }
    }

    fn end(&self) -> usize {
        self.replay.record().moves.len()
    }

    fn shows_code(&self, shared: &Shared) -> bool {
        let board_columns = 2 * u32::from(self.replay.game().board().width()) + 2;
        let fits = board_columns + u32::from(code::WIDTH) <= shared.window.width.into();
        self.wants_code.unwrap_or(fits)
    }

    /// The usual solution at work on the last move.
    fn draw_code(&self, frame: &mut Frame, area: Rect) {
        let focus = Focus::of_replay(&self.replay);
        let variables = code::variables(Some(&focus));
        // The head and the tail are short, and share a line.
        let (cells, collections) = variables.split_at(variables.len() - 2);
        let heights = [Constraint::Max(13), Constraint::Length(3), Constraint::Length(4)];
        let area = area.centered_vertically(Constraint::Max(20));
        let [listing, values, sentences] = Layout::vertical(heights).areas(area);
        frame.render_widget(code::listing(SNAKE_CODE, Some(&focus), listing.height), listing);
        let lines = [&[cells.join("  ")], collections].concat();
        frame.render_widget(Text::from_iter(lines).cyan(), values);
        let stages = Text::from_iter(stages(&self.replay));
        frame.render_widget(Paragraph::new(stages).wrap(Wrap { trim: true }), sentences);
    }
}

impl Screen for ReplayScreen {
    fn keys(&self) -> Vec<Hint<'static>> {
        let own =
            [("c", "show or hide the code"), ("x", "where it was sealed in, or began to loop")];
        [&Playback::KEYS[..], &own].concat()
    }

    fn key(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        if key.code == KeyCode::Char('c') {
            self.wants_code = Some(!self.shows_code(shared));
            return Next::Stay;
        }
        if let (KeyCode::Char('x'), Some(sealed)) =
            (key.code, self.replay.sealed_after().or(self.replay.loop_start()))
        {
            self.playback.is_playing = false;
            self.replay.seek(sealed);
            return Next::Stay;
        }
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

    fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        let game = self.replay.game();
        let (position, end) = (self.replay.position(), self.end());
        let shown = [
            ("Score", game.score().to_string()),
            ("Speed", self.playback.rate()),
            ("", game.board().to_string()),
        ];
        let mut keys = vec![self.playback.toggle_hint(), ("←→", "step"), ("c", "code")];
        let sealed =
            self.replay.sealed_after().map(|at| format!("sealed in at {}", grouped(at as u64)));
        let looping =
            self.replay.loop_start().map(|at| format!("stalled from {}", grouped(at as u64)));
        if let Some(sealed) = sealed.as_ref().or(looping.as_ref()) {
            keys.insert(2, ("x", sealed));
        }
        keys.extend(MORE);
        let body = page(frame, area, facts("Replay", &shown), &keys);
        let [body, bar] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(body);
        let body = warnings(frame, body, &self.warnings);
        let [mut board, caption] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(body);
        if self.shows_code(shared) {
            let widths = [Constraint::Fill(1), Constraint::Length(code::WIDTH)];
            let [left, right] = Layout::horizontal(widths).areas(board);
            self.draw_code(frame, right);
            board = left;
        }
        if board.width >= NARROWEST_BOARD {
            BoardView::new(game, board, shared.is_ascii).draw(frame.buffer_mut());
        }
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
