use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::widgets::{Row, Table, TableState};
use snake_core::grouped;
use snake_core::snake::Direction;
use snake_store::Score;

use super::{Next, Play, Screen, Shared, direction};
use crate::widgets::{Hint, facts, page};

const MOST_GAMES: u32 = 1000;

/// The games that were left unfinished.
pub(super) struct Resume {
    games: Vec<Score>,
    row: usize,
}

impl Resume {
    pub(super) fn new(shared: &mut Shared) -> Self {
        Self { games: shared.saves.read(|store| store.left_games(MOST_GAMES)), row: 0 }
    }
}

impl Screen for Resume {
    fn key(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        match direction(key.code) {
            Some(Direction::Up) => self.row = self.row.saturating_sub(1),
            Some(Direction::Down) if self.row + 1 < self.games.len() => self.row += 1,
            _ => {}
        }
        if !matches!(key.code, KeyCode::Enter | KeyCode::Char(' ')) {
            return Next::Stay;
        }
        let Some(left) = self.games.get(self.row) else { return Next::Close };
        match shared.saves.read(|store| store.game(&left.id)) {
            Some(game) => Next::Open { closes: 1, screen: Box::new(Play::resume(game, shared)) },
            None => {
                // Another terminal has carried it on.
                *self = Self::new(shared);
                Next::Stay
            }
        }
    }

    fn keys(&self) -> Vec<Hint<'static>> {
        vec![("↑↓", "choose"), ("Enter", "resume")]
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Shared) {
        let keys = [self.keys(), vec![("q", "back")]].concat();
        let body = page(frame, area, facts("Resume", &[]), &keys)
            .inner(Margin::new(0, 1))
            .centered_horizontally(Constraint::Max(64));
        let row = |Score { table, score, turns, ended, .. }: &Score| {
            let moves = format!("{:>7}", grouped((*turns).into()));
            Row::new([table.to_string(), format!("{score:>5}"), moves, format!("{ended:.10}")])
        };
        let widths = [Constraint::Fill(1)].into_iter().chain([5, 7, 10].map(Constraint::Length));
        let table = Table::new(self.games.iter().map(row), widths)
            .header(Row::new(["Board", "Score", "  Moves", "Left on"]).dim())
            .highlight_symbol("▶ ")
            .row_highlight_style(Style::new().reversed());
        frame.render_stateful_widget(table, body, &mut TableState::new().with_selected(self.row));
    }
}
