//! A small level's tour, beside every step that the planner takes on it.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::Result;
use snake_core::auto::{AgentKind, Autoplay};
use snake_core::snake::{Board, Cell, Game};
use snake_core::text::{read_level, source};

const LEVEL: &str = "........\n........\n...##...\n........\n........\n........";
const CELL: i32 = 40;
const GAMES: u32 = 200;

type Steps = BTreeSet<[Cell; 2]>;

pub(super) fn svg() -> Result<String> {
    let board = read_level(source(LEVEL.as_bytes()), false)?;
    let tour = steps(AgentKind::Cycle, &board, 0)?;
    let mut lanes = Steps::new();
    for seed in 0..GAMES {
        let taken = steps(AgentKind::Planner, &board, seed)?;
        // In some games it runs the lanes backwards.
        if !taken.iter().any(|&[from, to]| from == Cell::START && !tour.contains(&[from, to])) {
            lanes.extend(taken);
        }
    }
    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 300" width="720" font-family="sans-serif" font-size="15"><rect width="100%" height="100%" fill="#fff"/><marker id="tip" viewBox="0 0 4 4" refX="3" refY="2" orient="auto"><path d="M0 0L4 2L0 4" fill="#1c2620"/></marker>"##,
    );
    let panels = [("A tour", &tour, 20), ("The lanes: junctions add the gold steps", &lanes, 380)];
    for (title, shown, left) in panels {
        write!(svg, r#"<g transform="translate({left} 40)"><text y="-14">{title}</text>"#)?;
        for wall in board.walls() {
            let (x, y) = (CELL * i32::from(wall.column), CELL * i32::from(wall.row));
            let size = format!(r#"width="{CELL}" height="{CELL}""#);
            write!(svg, r##"<rect x="{x}" y="{y}" {size} fill="#6b766e"/>"##)?;
        }
        for step in shown {
            arrow(&mut svg, *step, if tour.contains(step) { "#1b7a48" } else { "#e0a020" })?;
        }
        svg += r##"<rect width="320" height="240" fill="none" stroke="#6b766e"/></g>"##;
    }
    Ok(svg + "</svg>\n")
}

/// Those of one game, once the snake is too long to cut across the lanes.
fn steps(kind: AgentKind, board: &Board, seed: u32) -> Result<Steps> {
    let mut play = Autoplay::new(Game::with_seed(board.clone(), seed), kind.for_board(board)?);
    let mut steps = Steps::new();
    let mut from = Cell::START;
    while play.next().is_some() {
        if play.game().score() > board.open_cells() / 3 {
            steps.insert([from, play.game().head()]);
        }
        from = play.game().head();
    }
    Ok(steps)
}

fn arrow(svg: &mut String, [from, to]: [Cell; 2], colour: &str) -> std::fmt::Result {
    let right = i32::from(to.column) - i32::from(from.column);
    let down = i32::from(to.row) - i32::from(from.row);

    let x = CELL * i32::from(from.column) + CELL / 2 + 4 * right;
    let y = CELL * i32::from(from.row) + CELL / 2 + 4 * down;
    let (across, along) = ((CELL - 9) * right, (CELL - 9) * down);
    write!(
        svg,
        r#"<path d="M{x} {y}l{across} {along}" stroke="{colour}" stroke-width="3" marker-end="url(#tip)"/>"#
    )
}
