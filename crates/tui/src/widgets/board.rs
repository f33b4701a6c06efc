//! The Snake board. A cell is two characters wide, which looks square.

use std::cmp::Ordering::{Equal, Greater, Less};

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::widgets::{Block, Widget};
use snake_core::snake::{Cell, Direction, Game, Tile, Viewport};

pub(super) const ROUTE_DOT: char = '•';
pub(super) const ROUTE_STYLE: Style = Style::new().magenta().not_dim();
/// On a scrolling board, dots on every cell would hide the movement.
const SCROLLING_DOTS: u16 = 3;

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
                let is_dotted =
                    is_whole || row % SCROLLING_DOTS == 0 && column % SCROLLING_DOTS == 0;
                let tile = self.game.tile(cell);
                let Position { x, y } = self.position(cell);
                for (x, symbol) in (x..).zip(symbols(tile, self.game.heading(), is_dotted).chars())
                {
                    if let Some(place) = buffer.cell_mut((x, y)) {
                        place.set_char(symbol).set_style(style(tile));
                    }
                }
            }
        }
        if let Some(food) = self.game.food()
            && self.game.board().contains(food)
            && !self.shows(food)
            && let Some(place) = buffer.cell_mut(self.position(food))
        {
            place.set_char(arrow(self.game.head(), food)).set_style(style(Tile::Food).reversed());
        }
    }

    pub(crate) fn draw_route(&self, route: &[Cell], buffer: &mut Buffer) {
        for &cell in route {
            if self.shows(cell) && self.game.tile(cell) == Tile::Empty {
                buffer[self.position(cell)].set_char(ROUTE_DOT).set_style(ROUTE_STYLE);
            }
        }
    }

    /// A side is solid where it kills, and dashed where the board wraps or goes on.
    fn draw_frame(&self, buffer: &mut Buffer) {
        let board = self.game.board();
        let Viewport { rows, columns, .. } = &self.viewport;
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

fn symbols(tile: Tile, heading: Option<Direction>, is_dotted: bool) -> &'static str {
    match tile {
        Tile::Head => match heading {
            Some(Direction::Up) => "▟▙",
            Some(Direction::Down) => "▜▛",
            Some(Direction::Left) => "◀█",
            Some(Direction::Right) | None => "█▶",
        },
        Tile::Body => "██",
        Tile::Food => "● ",
        Tile::Wall => "▒▒",
        Tile::Crash => "XX",
        _ if is_dotted => "· ",
        _ => "  ",
    }
}

/// Only the terminal's own palette is used, so that light and dark themes both work.
pub(super) fn style(tile: Tile) -> Style {
    match tile {
        Tile::Head => Style::new().cyan(),
        Tile::Body => Style::new().green(),
        Tile::Food => Style::new().red().bold(),
        Tile::Wall => Style::new(),
        Tile::Crash => Style::new().red().bold().reversed(),
        _ => Style::new().dim(),
    }
}

pub(crate) fn arrow(from: Cell, to: Cell) -> char {
    match (to.row.cmp(&from.row), to.column.cmp(&from.column)) {
        (Less, Less) => '↖',
        (Less, Equal) => '↑',
        (Less, Greater) => '↗',
        (Equal, Less) => '←',
        (Equal, Equal) => '●',
        (Equal, Greater) => '→',
        (Greater, Less) => '↙',
        (Greater, Equal) => '↓',
        (Greater, Greater) => '↘',
    }
}
