//! The Snake board. A cell is twice as many characters wide as it is high, which looks square.

use std::cmp::Ordering::{Equal, Greater, Less};

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::widgets::{Block, Borders, Widget};
use snake_core::snake::{Cell, Game, Tile, Viewport};

use super::snake::{self, Pixels, centre};

pub(super) const ROUTE_DOT: char = '•';
pub(super) const ROUTE_STYLE: Style = Style::new().magenta().not_dim();
/// On a scrolling board, dots on every cell would hide the movement.
const SCROLLING_DOTS: u16 = 3;
const MOST_LINES_A_CELL: u16 = 3;

/// The part of a board that is on screen, and where.
pub(crate) struct BoardView<'a> {
    game: &'a Game,
    viewport: Viewport,
    /// The cells, without their frame.
    pub(crate) area: Rect,
    lines_a_cell: u16,
    is_ascii: bool,
}

impl<'a> BoardView<'a> {
    /// In the middle of `room`: as large as fits, or else scrolled to the head.
    pub(crate) fn new(game: &'a Game, room: Rect, is_ascii: bool) -> Self {
        Self::within(game, room.inner(Margin::new(1, 1)), is_ascii)
    }

    /// Its frame goes outside `inside`. At the top of the screen, the screen's edge stands for it.
    pub(crate) fn within(game: &'a Game, inside: Rect, is_ascii: bool) -> Self {
        let board = game.board();
        let largest = (inside.width / 2 / board.width()).min(inside.height / board.height());
        let lines_a_cell = largest.clamp(1, MOST_LINES_A_CELL);
        let viewport = Viewport::around(board, game.head(), inside.width / 2, inside.height);
        let width = 2 * lines_a_cell * viewport.columns.len() as u16;
        let height = lines_a_cell * viewport.rows.len() as u16;
        let x = inside.x + (inside.width - width) / 2;
        let y = inside.y + (inside.height - height).div_ceil(2);
        Self { game, viewport, area: Rect::new(x, y, width, height), lines_a_cell, is_ascii }
    }

    /// The row of the frame's top, or of its bottom if it has no top.
    pub(crate) fn title_row(&self) -> u16 {
        self.area.y.checked_sub(1).unwrap_or(self.area.bottom())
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
        let offset = |index: u16, first: u16| {
            (i32::from(index) - i32::from(first)) * i32::from(self.lines_a_cell)
        };
        let across = (2 * offset(cell.column, self.viewport.columns.start))
            .clamp(-1, self.area.width.into());
        let down = offset(cell.row, self.viewport.rows.start).clamp(-1, self.area.height.into());
        Position::new(
            self.area.x.saturating_add_signed(across as i16),
            self.area.y.saturating_add_signed(down as i16),
        )
    }

    /// The characters of a cell that is shown.
    fn place(&self, cell: Cell) -> Rect {
        let Position { x, y } = self.position(cell);
        Rect::new(x, y, 2 * self.lines_a_cell, self.lines_a_cell)
    }

    fn has_pixels(&self) -> bool {
        self.lines_a_cell > 1 && !self.is_ascii
    }

    fn draw_tile(&self, cell: Cell, is_dotted: bool, buffer: &mut Buffer) {
        let (tile, place) = (self.game.tile(cell), self.place(cell));
        match tile {
            Tile::Wall | Tile::Crash => {
                let symbol = if tile == Tile::Wall { '▒' } else { 'X' };
                for at in place.positions() {
                    buffer[at].set_char(symbol).set_style(style(tile));
                }
            }
            Tile::Food if self.has_pixels() => Pixels::new(place).draw_food(style(tile), buffer),
            Tile::Food => {
                let Position { x, y } = centre(place);
                buffer.set_string(x, y, "()", style(tile).reversed());
            }
            Tile::Empty if is_dotted => {
                _ = buffer[centre(place)].set_char('·').set_style(style(tile))
            }
            _ => {}
        }
        match self.game.segment(cell).filter(|_| tile != Tile::Crash) {
            Some(segment) if self.has_pixels() => {
                Pixels::new(place).draw_segment(self.game, segment, style(tile), buffer)
            }
            Some(segment) => {
                snake::draw_line(self.game, segment, place, style(tile), self.is_ascii, buffer)
            }
            None => {}
        }
    }

    pub(crate) fn draw(&self, buffer: &mut Buffer) {
        self.draw_frame(buffer);
        let is_whole = self.is_whole();
        for row in self.viewport.rows.clone() {
            for column in self.viewport.columns.clone() {
                let is_dotted =
                    is_whole || row % SCROLLING_DOTS == 0 && column % SCROLLING_DOTS == 0;
                self.draw_tile(Cell::new(row, column), is_dotted, buffer);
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
                buffer[centre(self.place(cell))].set_char(ROUTE_DOT).set_style(ROUTE_STYLE);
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
        let mut frame = self.area.outer(Margin::new(1, 1));
        let mut borders = Borders::ALL;
        if self.area.y == 0 {
            frame.height = self.area.height + 1;
            borders.remove(Borders::TOP);
        }
        Block::new().borders(borders).border_set(sides).render(frame, buffer);
    }
}

/// Only the terminal's own palette is used, so that light and dark themes both work.
pub(super) fn style(tile: Tile) -> Style {
    match tile {
        Tile::Head => Style::new().cyan().bold(),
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
