//! Pictures of a Snake board.

use std::io::{self, Write};

use anstyle::Style;
use snake_core::snake::{Cell, Game, Record, Replay, Status, Tile, Viewport};

use crate::output::{BOLD, DIM, GREEN, RED, YELLOW};

pub(crate) const LEGEND: &str = "@ head, o body, * food, # wall, X crash";

/// The board in its frame, cropped around the head. A dotted side means that it goes on.
pub(crate) fn lines(game: &Game) -> Vec<String> {
    let board = game.board();
    let Viewport { rows, columns, .. } = Viewport::around(board, game.head(), 32, 12);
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
        lines(game).iter().try_for_each(|line| writeln!(out, "  {line}"))?;
        writeln!(out)?;
        if game.is_over() {
            break;
        }
    }
    let (game, score) = (replay.game(), replay.game().score());
    match game.status() {
        Status::Playing => writeln!(out, "The moves ran out with the snake alive. Score {score}.")?,
        Status::Won => writeln!(out, "The snake filled the board. Score {score}.")?,
        Status::Crashed(crash) => writeln!(out, "The game ended because {crash}. Score {score}.")?,
    }
    match replay.position() < record.moves.len() {
        true => writeln!(out, "The end is final: the moves after it change nothing."),
        false => Ok(()),
    }
}
