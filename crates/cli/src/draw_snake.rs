//! Pictures of a Snake board.

use std::io::{self, Write};
use std::ops::Range;

use anstyle::Style;
use snake_core::lesson::{Focus, SNAKE_CODE, stages};
use snake_core::snake::{Cell, Direction, Game, Record, Replay, Tile, Viewport};

use crate::draw_code;

use crate::output::{BOLD, DIM, GREEN, RED, YELLOW};

pub(crate) const LEGEND: &str = "@ or an arrow is the head, o the tail, * food, # wall, X crash";

/// The most cells drawn across and down, which fit an 80×24 terminal with their caption.
const COLUMNS: u16 = 32;
const ROWS: u16 = 12;

/// The board in its frame, cropped around the head.
pub(crate) fn lines(game: &Game) -> Vec<String> {
    lines_in(game, Viewport::around(game.board(), game.head(), COLUMNS, ROWS))
}

/// A dotted side means that the board goes on.
pub(crate) fn lines_in(game: &Game, viewport: Viewport) -> Vec<String> {
    let board = game.board();
    let Viewport { rows, columns, .. } = viewport;
    let side = |is_edge| if is_edge { '|' } else { ':' };
    let (left, right) = (side(columns.start == 0), side(columns.end == board.width()));
    let rule = |is_edge| {
        let line = if is_edge { "--" } else { "- " }.repeat(columns.len());
        format!("+{line}-+")
    };
    let mut lines = vec![rule(rows.start == 0)];
    for row in rows.clone() {
        let cells = columns.clone().map(|column| Cell::new(row, column));
        let tiles: String = cells.map(|cell| tile(game, cell)).collect();
        lines.push(format!("{left} {tiles}{right}"));
    }
    lines.push(rule(rows.end == board.height()));
    if rows.len() < board.height().into() || columns.len() < board.width().into() {
        let span = |all: Range<u16>| format!("{} to {}", all.start, all.end - 1);
        lines.push(format!("rows {}, columns {}", span(rows), span(columns)));
    }
    lines
}

/// Two characters: the cell, and what joins it to the next on its right.
fn tile(game: &Game, cell: Cell) -> String {
    let (tile, segment) = (game.tile(cell), game.segment(cell));
    let (symbol, style) = match (tile, segment) {
        (Tile::Crash, _) => ('X', RED),
        (_, Some(segment)) => (game.symbol(segment), GREEN),
        (Tile::Food, _) => ('*', YELLOW),
        (Tile::Wall, _) => ('#', Style::new()),
        _ => ('.', DIM),
    };
    let joins_right = segment.is_some_and(|segment| segment.joins(Direction::Right));
    let link = if joins_right { format!("{GREEN}-{GREEN:#}") } else { " ".into() };
    format!("{style}{symbol}{style:#}{link}")
}

/// The usual solution, and every move of `record` as that makes it.
pub(crate) fn lesson(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    draw_code::listing(out, SNAKE_CODE)?;
    let mut replay = Replay::new(record.clone());
    writeln!(out, "{DIM}{LEGEND}. A cell is [row,column].{DIM:#}\n")?;
    for position in 0..=record.moves.len() {
        replay.seek(position);
        let game = replay.game();
        let title = match position.checked_sub(1) {
            None => "Start.".into(),
            Some(last) => {
                format!("Move {position}, {}, returns {}.", record.moves[last], game.returned())
            }
        };
        writeln!(out, "{BOLD}{title}{BOLD:#} {}", replay.caption())?;
        let mut shown = lines(game);
        shown.extend(stages(&replay));
        shown.extend(draw_code::focus(&Focus::of_replay(&replay)));
        for line in shown {
            writeln!(out, "  {line}")?;
        }
        writeln!(out)?;
        if game.is_over() {
            break;
        }
    }
    let game = replay.game();
    let ending = match game.status().crash() {
        Some(crash) => format!("The game ended because {crash}."),
        None => game.status().ending().unwrap_or("The moves ran out with the snake alive.".into()),
    };
    writeln!(out, "{ending} Score {}.", game.score())?;
    if replay.position() < record.moves.len() {
        writeln!(out, "The end is final: the moves after it change nothing.")?;
    }
    Ok(())
}
