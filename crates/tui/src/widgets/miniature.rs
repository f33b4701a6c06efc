//! The whole board at two cells a character, for watching one that would otherwise scroll.

use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};

use ratatui::widgets::{Block, BorderType, Widget};
use snake_core::snake::{Board, Cell, Game, Tile};

use super::board::{ROUTE_DOT, ROUTE_STYLE, style};

pub(crate) fn fits(board: &Board, room: Rect) -> bool {
    let inside = room.inner(Margin::new(1, 1));
    board.width() <= inside.width && board.height().div_ceil(2) <= inside.height
}

pub(crate) fn draw(game: &Game, route: &[Cell], room: Rect, buffer: &mut Buffer) {
    let board = game.board();
    let area = room.centered(
        Constraint::Length(board.width()),
        Constraint::Length(board.height().div_ceil(2)),
    );
    Block::bordered()
        .border_type(BorderType::Rounded)
        .render(area.outer(Margin::new(1, 1)), buffer);
    let route: HashSet<&Cell> = route.iter().collect();
    let tile = |cell| if board.contains(cell) { game.tile(cell) } else { Tile::Empty };
    for place in area.positions() {
        let upper = Cell::new(2 * (place.y - area.y), place.x - area.x);
        let lower = Cell::new(upper.row + 1, upper.column);
        if let Some((symbol, shown)) = symbol_for(tile(upper), tile(lower)) {
            buffer[place].set_char(symbol).set_style(style(shown));
        } else if route.contains(&upper) || route.contains(&lower) {
            buffer[place].set_char(ROUTE_DOT).set_style(ROUTE_STYLE);
        }
    }
}

/// The character for two cells, and the tile that it shows, which is the one that matters more.
fn symbol_for(upper: Tile, lower: Tile) -> Option<(char, Tile)> {
    Some(match (upper, lower) {
        (Tile::Crash, _) | (_, Tile::Crash) => ('X', Tile::Crash),
        (Tile::Head, _) | (_, Tile::Head) => ('◆', Tile::Head),
        (Tile::Food, _) | (_, Tile::Food) => ('●', Tile::Food),
        (Tile::Body, Tile::Body) => ('█', Tile::Body),
        (Tile::Body, _) => ('▀', Tile::Body),
        (_, Tile::Body) => ('▄', Tile::Body),
        (Tile::Wall, _) | (_, Tile::Wall) => ('▒', Tile::Wall),
        _ => return None,
    })
}
