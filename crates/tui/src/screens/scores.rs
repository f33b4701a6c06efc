use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::widgets::{self, Row, TableState};
use snake_core::snake::Direction;
use snake_core::{grouped, printable};
use snake_store::{Page, Score, Store, Table, TableFilter};

use super::{Next, ReplayScreen, Screen, Shared, direction};
use crate::widgets::{Hint, centred, facts, page};

const MOST_ROWS: u32 = 1000;
const MOST_TABLES: u32 = 100;

pub(super) struct Scores {
    /// The last, `None`, is every game.
    tables: Vec<Option<Table>>,
    table: usize,
    rows: Vec<Score>,
    row: usize,
}

impl Scores {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let played = shared.saves.read(|store| store.tables(&TableFilter::default(), MOST_TABLES));
        let mut tables: Vec<_> = played.into_iter().map(|listed| Some(listed.table)).collect();
        // The server's players and bots share the file, and may have played since.
        if let own @ Some(_) = shared.saves.read(Store::last_table_in_terminal) {
            tables.retain(|table| *table != own);
            tables.insert(0, own);
        }
        tables.push(None);
        let mut scores = Self { tables, table: 0, rows: Vec::new(), row: 0 };
        scores.show(0, shared);
        scores
    }

    fn show(&mut self, table: usize, shared: &mut Shared) {
        self.table = table % self.tables.len();
        self.row = 0;
        let (table, page) =
            (self.tables[self.table].as_ref(), Page { limit: MOST_ROWS, ..Page::default() });
        self.rows = shared.saves.read(|store| store.scores(table, page)).unwrap_or_default();
    }
}

impl Screen for Scores {
    fn key(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        match direction(key.code) {
            Some(Direction::Up) => self.row = self.row.saturating_sub(1),
            Some(Direction::Down) if self.row + 1 < self.rows.len() => self.row += 1,
            Some(Direction::Left) => self.show(self.table + self.tables.len() - 1, shared),
            Some(Direction::Right) => self.show(self.table + 1, shared),
            _ => {}
        }
        if matches!(key.code, KeyCode::Enter | KeyCode::Char('v'))
            && let Some(score) = self.rows.get(self.row)
            && let Some(game) = shared.saves.read(|store| store.game(&score.id))
        {
            return Next::open(ReplayScreen::playing(game.record));
        }
        Next::Stay
    }

    fn keys(&self) -> Vec<Hint<'static>> {
        vec![("↑↓", "choose"), ("←→", "settings"), ("Enter", "replay")]
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Shared) {
        let keys = [self.keys(), vec![("q", "back")]].concat();
        let body = page(frame, area, facts("Scores", &[]), &keys)
            .centered_horizontally(Constraint::Max(72));
        if self.rows.is_empty() {
            let middle = body.centered_vertically(Constraint::Length(1));
            return frame.render_widget(centred("No finished games yet."), middle);
        }
        let [_, tab, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Length(2), Constraint::Fill(1)])
                .areas(body);
        let table = self.tables[self.table].as_ref();
        let name = table.map_or("all games".into(), Table::to_string);
        frame.render_widget(centred(format!("◀ {name} ▶")).cyan(), tab);
        let rows = self.rows.iter().zip(1..).map(|(score, rank)| row(rank, score, table.is_none()));
        let widths = [4, 5, 7, 10].map(Constraint::Length).into_iter().chain([Constraint::Fill(1)]);
        let table = widgets::Table::new(rows, widths)
            .header(Row::new(["Rank", "Score", "  Moves", "Date"]).dim())
            .column_spacing(2)
            .highlight_symbol("▶ ")
            .row_highlight_style(Style::new().reversed());
        frame.render_stateful_widget(table, list, &mut TableState::new().with_selected(self.row));
    }
}

fn row(rank: u32, score: &Score, names_table: bool) -> Row<'static> {
    let mut notes = Vec::new();
    if names_table {
        notes.push(score.table.to_string());
    }
    if score.status == "won" {
        notes.push("won".into());
    }
    if let Some(name) = &score.player {
        notes.push(format!("by {}", printable(name)));
    }
    Row::new([
        format!("{rank:>4}"),
        format!("{:>5}", score.score),
        format!("{:>7}", grouped(score.turns.into())),
        format!("{:.10}", score.ended),
        notes.join(", "),
    ])
}
