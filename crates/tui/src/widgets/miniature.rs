//! The whole board at two cells a character, for watching one that would otherwise scroll.

use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};
use snake_core::snake::{Cell, Game, Tile};

use super::board::{ROUTE, look};

/// Returns whether it fitted.
pub(crate) fn draw(game: &Game, route: &[Cell], room: Rect, buffer: &mut Buffer) -> bool {
    let (width, height) = (game.board().width(), game.board().height().div_ceil(2));
    if width + 2 > room.width || height + 2 > room.height {
        return false;
    }
    let area = room.centered(Constraint::Length(width), Constraint::Length(height));
    Block::bordered()
        .border_type(BorderType::Rounded)
        .render(area.outer(Margin::new(1, 1)), buffer);
    let route: HashSet<&Cell> = route.iter().collect();
    for place in area.positions() {
        let cells = [0, 1].map(|half| Cell::new(2 * (place.y - area.y) + half, place.x - area.x));
        let tiles = cells
            .map(|cell| if game.board().contains(cell) { game.tile(cell) } else { Tile::Empty });
        let shown = |tile, symbol| (symbol, look(tile, None, false).1);
        let (symbol, style) = match tiles {
            _ if tiles.contains(&Tile::Crash) => shown(Tile::Crash, 'X'),
            _ if tiles.contains(&Tile::Head) => shown(Tile::Head, '◆'),
            _ if tiles.contains(&Tile::Food) => shown(Tile::Food, '●'),
            [Tile::Body, Tile::Body] => shown(Tile::Body, '█'),
            [Tile::Body, _] => shown(Tile::Body, '▀'),
            [_, Tile::Body] => shown(Tile::Body, '▄'),
            _ if tiles.contains(&Tile::Wall) => shown(Tile::Wall, '▒'),
            _ if cells.iter().any(|cell| route.contains(cell)) => ROUTE,
            _ => (' ', Style::new()),
        };
        buffer[place].set_char(symbol).set_style(style);
    }
    true
}
