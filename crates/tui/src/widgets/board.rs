//! The Snake board. A cell is two characters wide, which looks square.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::widgets::{Block, Widget};
use snake_core::snake::{Cell, Direction, Game, Tile, Viewport};

pub(crate) const ROUTE: (char, Style) = ('•', Style::new().magenta().not_dim());

/// The part of a board that is on screen, and where.
pub(crate) struct BoardView<'a> {
    game: &'a Game,
    viewport: Viewport,
    /// The cells, without their frame.
    area: Rect,
}

impl<'a> BoardView<'a> {
    /// In the middle of `room`, scrolled to the head if need be.
    pub(crate) fn new(game: &'a Game, room: Rect) -> Self {
        let inside = room.inner(Margin::new(1, 1));
        let viewport = Viewport::around(game.board(), game.head(), inside.width / 2, inside.height);
        let (width, height) = (2 * viewport.columns.len() as u16, viewport.rows.len() as u16);
        Self {
            game,
            viewport,
            area: inside.centered(Constraint::Length(width), Constraint::Length(height)),
        }
    }

    pub(crate) fn shows(&self, cell: Cell) -> bool {
        self.viewport.contains(cell)
    }

    pub(crate) fn is_whole(&self) -> bool {
        let board = self.game.board();
        self.shows(Cell::START) && self.shows(Cell::new(board.height() - 1, board.width() - 1))
    }

    /// Where `cell` is drawn, or the nearest place on the frame.
    pub(crate) fn position(&self, cell: Cell) -> Position {
        let offset = |index: u16, first: u16| i32::from(index) - i32::from(first);
        let across = (2 * offset(cell.column, self.viewport.columns.start))
            .clamp(-1, self.area.width.into());
        let down = offset(cell.row, self.viewport.rows.start).clamp(-1, self.area.height.into());
        Position::new(
            self.area.x.saturating_add_signed(across as i16),
            self.area.y.saturating_add_signed(down as i16),
        )
    }

    pub(crate) fn draw(&self, buffer: &mut Buffer) {
        self.draw_frame(buffer);
        let is_whole = self.is_whole();
        for row in self.viewport.rows.clone() {
            for column in self.viewport.columns.clone() {
                let cell = Cell::new(row, column);
                // On a scrolling board, dots everywhere would hide the movement.
                let is_dotted = is_whole || row % 3 == 0 && column % 3 == 0;
                let (symbols, style) = look(self.game.tile(cell), self.game.heading(), is_dotted);
                let Position { x, y } = self.position(cell);
                for (x, symbol) in (x..).zip(symbols.chars()) {
                    buffer.cell_mut((x, y)).map(|place| place.set_char(symbol).set_style(style));
                }
            }
        }
        if let Some(food) =
            self.game.food().filter(|&food| self.game.board().contains(food) && !self.shows(food))
        {
            let pointer = buffer.cell_mut(self.position(food));
            pointer.map(|place| {
                place
                    .set_char(arrow(self.game.head(), food))
                    .set_style(Style::new().red().bold().reversed())
            });
        }
    }

    pub(crate) fn draw_route(&self, route: &[Cell], buffer: &mut Buffer) {
        for &cell in
            route.iter().filter(|&&cell| self.shows(cell) && self.game.tile(cell) == Tile::Empty)
        {
            buffer[self.position(cell)].set_char(ROUTE.0).set_style(ROUTE.1);
        }
    }

    /// A side is solid where it kills, and dashed where the board wraps or goes on.
    fn draw_frame(&self, buffer: &mut Buffer) {
        let (board, Viewport { rows, columns, .. }) = (self.game.board(), &self.viewport);
        let across = |is_edge: bool| if is_edge && !board.wraps() { "─" } else { "╌" };
        let down = |is_edge: bool| if is_edge && !board.wraps() { "│" } else { "╎" };
        let sides = border::Set {
            horizontal_top: across(rows.start == 0),
            horizontal_bottom: across(rows.end == board.height()),
            vertical_left: down(columns.start == 0),
            vertical_right: down(columns.end == board.width()),
            ..border::ROUNDED
        };
        Block::bordered().border_set(sides).render(self.area.outer(Margin::new(1, 1)), buffer);
    }
}

/// Only the terminal's own palette is used, so that light and dark themes both work.
pub(crate) fn look(
    tile: Tile,
    heading: Option<Direction>,
    is_dotted: bool,
) -> (&'static str, Style) {
    let head = match heading {
        Some(Direction::Up) => "▟▙",
        Some(Direction::Down) => "▜▛",
        Some(Direction::Left) => "◀█",
        Some(Direction::Right) | None => "█▶",
    };
    match tile {
        Tile::Head => (head, Style::new().cyan()),
        Tile::Body => ("██", Style::new().green()),
        Tile::Food => ("● ", Style::new().red().bold()),
        Tile::Wall => ("▒▒", Style::new()),
        Tile::Crash => ("XX", Style::new().red().bold().reversed()),
        _ => (if is_dotted { "· " } else { "  " }, Style::new().dim()),
    }
}

pub(crate) fn arrow(from: Cell, to: Cell) -> char {
    let index = |from: u16, to: u16| (to.cmp(&from) as i8 + 1) as usize;
    [['↖', '↑', '↗'], ['←', '●', '→'], ['↙', '↓', '↘']][index(from.row, to.row)]
        [index(from.column, to.column)]
}
