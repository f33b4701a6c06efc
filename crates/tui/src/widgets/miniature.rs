//! The whole board at two cells a character, for watching one that would otherwise scroll. The
//! snake is a line of Braille dots.

use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::widgets::{Block, BorderType, Widget};
use snake_core::snake::{Board, Cell, Direction, Game, Segment, Tile};

use super::board::{ROUTE_DOT, ROUTE_STYLE, style};
use super::snake::head;

const NO_DOTS: u32 = 0x2800;

/// The Braille dots of one half of a character.
struct Dots {
    cell: u32,
    to_right: u32,
    down: u32,
}

const UPPER: Dots = Dots { cell: 0x01, to_right: 0x08, down: 0x02 };
const LOWER: Dots = Dots { cell: 0x04, to_right: 0x20, down: 0x40 };

impl Dots {
    fn of(&self, segment: Option<Segment>) -> u32 {
        let Some(segment) = segment else { return 0 };
        let link = |way, dot| if segment.joins(way) { dot } else { 0 };
        self.cell | link(Direction::Right, self.to_right) | link(Direction::Down, self.down)
    }
}

pub(crate) fn fits(board: &Board, room: Rect) -> bool {
    let inside = room.inner(Margin::new(1, 1));
    board.width() <= inside.width && board.height().div_ceil(2) <= inside.height
}

pub(crate) fn draw(game: &Game, route: &[Cell], room: Rect, buffer: &mut Buffer) {
    let board = game.board();
    let [width, height] = [board.width(), board.height().div_ceil(2)].map(Constraint::Length);
    let area = room.centered(width, height);
    let frame = Block::bordered().border_type(BorderType::Rounded);
    frame.render(area.outer(Margin::new(1, 1)), buffer);
    let route: HashSet<&Cell> = route.iter().collect();
    for place in area.positions() {
        let upper = Cell::new(2 * (place.y - area.y), place.x - area.x);
        let lower = Cell::new(upper.row + 1, upper.column);
        let has =
            |tile| game.tile(upper) == tile || board.contains(lower) && game.tile(lower) == tile;
        let dots = UPPER.of(game.segment(upper)) | LOWER.of(game.segment(lower));
        let body = char::from_u32(NO_DOTS | dots).unwrap_or(' ');
        // Of two cells, the one that matters more is shown.
        let symbols = [
            (Tile::Crash, 'X'),
            (Tile::Head, head(game.heading())),
            (Tile::Food, '●'),
            (Tile::Body, body),
            (Tile::Wall, '▒'),
        ];
        if let Some((tile, symbol)) = symbols.into_iter().find(|&(tile, _)| has(tile)) {
            buffer[place].set_char(symbol).set_style(style(tile));
        } else if route.contains(&upper) || route.contains(&lower) {
            buffer[place].set_char(ROUTE_DOT).set_style(ROUTE_STYLE);
        }
    }
}
