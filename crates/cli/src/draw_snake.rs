//! Pictures of a Snake board.

use std::io::{self, Write};

use anstyle::Style;
use snake_core::snake::{Cell, Game, Record, Replay, Tile, Viewport};

use crate::output::{BOLD, DIM, GREEN, RED, YELLOW};

pub(crate) const LEGEND: &str = "@ head, o body, * food, # wall, X crash";

/// The most cells drawn across and down, which fit an 80×24 terminal with their caption.
const COLUMNS: u16 = 32;
const ROWS: u16 = 12;

/// The board in its frame, cropped around the head. A dotted side means that it goes on.
pub(crate) fn lines(game: &Game) -> Vec<String> {
    let board = game.board();
    let Viewport { rows, columns, .. } = Viewport::around(board, game.head(), COLUMNS, ROWS);
    let side = |is_edge| if is_edge { '|' } else { ':' };
    let rule = |is_edge| {
        let line = if is_edge { "--" } else { "- " }.repeat(columns.len());
        format!("+{line}-+")
    };
    let mut lines = vec![rule(rows.start == 0)];
    for row in rows.clone() {
        let tiles: String =
            columns.clone().map(|column| tile(game.tile(Cell::new(row, column)))).collect();
        lines.push(format!(
            "{} {tiles}{}",
            side(columns.start == 0),
            side(columns.end == board.width())
        ));
    }
    lines.push(rule(rows.end == board.height()));
    if rows.len() < board.height().into() || columns.len() < board.width().into() {
        let (last_row, last_column) = (rows.end - 1, columns.end - 1);
        lines.push(format!(
            "rows {} to {last_row}, columns {} to {last_column}",
            rows.start, columns.start
        ));
    }
    lines
}

fn tile(tile: Tile) -> String {
    let style = match tile {
        Tile::Head | Tile::Body => GREEN,
        Tile::Food => YELLOW,
        Tile::Crash => RED,
        Tile::Empty => DIM,
        _ => Style::new(),
    };
    format!("{style}{}{style:#} ", tile.symbol())
}

/// The board after each move from number `first` on, and how the game ended.
pub(crate) fn explain(out: &mut dyn Write, record: &Record, first: usize) -> io::Result<()> {
    let mut replay = Replay::new(record.clone());
    writeln!(out, "{DIM}{LEGEND}. A cell is [row,column].{DIM:#}\n")?;
    for position in first..=record.moves.len() {
        replay.seek(position);
        let game = replay.game();
        let title = match position.checked_sub(1) {
            None => "Start.".into(),
            Some(last) => {
                format!("Move {position}, {}, returns {}.", record.moves[last], game.returned())
            }
        };
        writeln!(out, "{BOLD}{title}{BOLD:#} {}", replay.caption())?;
        for line in lines(game) {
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
