//! Pictures of a Snake board.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;

use anstyle::Style;
use snake_core::lesson::{Focus, SNAKE_CODE, stages};
use snake_core::snake::{Cell, Direction, Game, Record, Replay, Segment, Tile, Viewport};

use crate::draw_code;

use crate::output::{BOLD, DIM, GREEN, RED, YELLOW};

pub(crate) const LEGEND: &str = "@ or an arrow is the head, o the tail, * food, # wall, X crash";

/// The most cells drawn across and down, which fit an 80×24 terminal with their caption.
const COLUMNS: u16 = 32;
const ROWS: u16 = 12;

/// The board in its frame, cropped around the head.
pub(crate) fn lines(game: &Game) -> Vec<String> {
    lines_in(game, around_head(game))
}

fn around_head(game: &Game) -> Viewport {
    Viewport::around(game.board(), game.head(), COLUMNS, ROWS)
}

pub(crate) fn lines_in(game: &Game, viewport: Viewport) -> Vec<String> {
    let shown = game.segments().filter(|segment| viewport.contains(segment.cell));
    let segments = shown.map(|segment| (segment.cell, segment)).collect();
    picture(game, viewport, &segments)
}

/// Brings `segments` up to date after one move, which changes only the two ends of the snake.
fn follow_move(segments: &mut HashMap<Cell, Segment>, old_tail: Option<Cell>, game: &Game) {
    let tail = game.body().next_back();
    if let Some(cell) = old_tail.filter(|_| old_tail != tail) {
        segments.remove(&cell);
    }
    segments.extend(game.segments().take(2).map(|segment| (segment.cell, segment)));
    if let Some(segment) = tail.and_then(|cell| segments.get_mut(&cell)) {
        segment.to_tail = None;
    }
}

/// A dotted side means that the board goes on.
fn picture(game: &Game, viewport: Viewport, segments: &HashMap<Cell, Segment>) -> Vec<String> {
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
        let tiles: String = cells.map(|cell| tile(game, cell, segments.get(&cell))).collect();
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
fn tile(game: &Game, cell: Cell, segment: Option<&Segment>) -> String {
    let tile = game.tile(cell);
    let symbol = match segment {
        Some(&segment) if tile != Tile::Crash => game.symbol(segment),
        _ => tile.symbol(),
    };
    let joins_right = segment.is_some_and(|segment| segment.joins(Direction::Right));
    let link = if joins_right { format!("{GREEN}-{GREEN:#}") } else { " ".into() };
    let style = match tile {
        Tile::Head | Tile::Body => GREEN,
        Tile::Food => YELLOW,
        Tile::Crash => RED,
        Tile::Empty => DIM,
        _ => Style::new(),
    };
    format!("{style}{symbol}{style:#}{link}")
}

/// The usual solution, and every move of `record` as that makes it.
pub(crate) fn lesson(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    draw_code::listing(out, SNAKE_CODE)?;
    let mut replay = Replay::new(record.clone());
    writeln!(out, "{DIM}{LEGEND}. A cell is [row,column].{DIM:#}\n")?;
    let mut segments = HashMap::new();
    for position in 0..=record.moves.len() {
        let old_tail = replay.game().body().next_back();
        replay.seek(position);
        let game = replay.game();
        follow_move(&mut segments, old_tail, game);
        let title = match position.checked_sub(1) {
            None => "Start.".into(),
            Some(last) => {
                format!("Move {position}, {}, returns {}.", record.moves[last], game.returned())
            }
        };
        writeln!(out, "{BOLD}{title}{BOLD:#} {}", replay.caption())?;
        let mut shown = picture(game, around_head(game), &segments);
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

#[cfg(test)]
mod tests {
    use snake_core::Random;
    use snake_core::snake::Board;

    use super::*;

    #[test]
    fn following_the_ends_gives_the_whole_snake() {
        let random = &mut Random::new(353);
        for _ in 0..5000 {
            let board = Board::new(2 + random.below(2), 2).unwrap();
            let food =
                (0..6).map(|_| Cell::new(random.below(2) as u16, random.below(2) as u16)).collect();
            let moves = (0..20).map(|_| Direction::ALL[random.below(4) as usize]).collect();
            let mut replay = Replay::new(Record::new(board.with_wrap(true), food, moves));
            let mut segments = HashMap::new();
            for position in 0..=20 {
                let old_tail = replay.game().body().next_back();
                replay.seek(position);
                let game = replay.game();
                follow_move(&mut segments, old_tail, game);
                assert_eq!(picture(game, around_head(game), &segments), lines(game));
            }
        }
    }
}
