//! Pictures of the real programs, for the README and the docs.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;
use snake_core::auto::{AgentKind, Autoplay};
use snake_core::snake::{Game, Level};
use xtask::{Browser, Server, Terminal};

use crate::{cargo, execute, root};

/// The width and height of a character.
const CELL: (usize, usize) = (9, 18);

pub(crate) fn run() -> Result<()> {
    execute(&mut cargo("build --locked --package snake-tui --package snake-server"))?;
    let (scratch, folder) = (tempfile::tempdir()?, root().join("docs/pictures"));
    fs::create_dir_all(&folder)?;
    let board = Level::Pillars.board();
    let mut play =
        Autoplay::new(Game::with_seed(board.clone(), 4), AgentKind::Greedy.for_board(&board)?);
    let moves = play.by_ref().take(560).collect();
    let record = play.game().record(moves);
    fs::write(scratch.path().join("game.json"), json!(record).to_string())?;
    let screens = [
        ("replay", "replay game.json", "9", "Move 504"),
        ("frog", "frog --seed 7 --difficulty medium", "h\rh\rh", "Hint"),
        ("explorer", "explain 2 3 1 4 1 0 2 1 3 1 1 4", "llllll", "Step 6"),
        ("menu", "", "", "Play Snake"),
    ];
    for (name, arguments, keys, sign) in screens {
        let mut terminal =
            Terminal::start(scratch.path(), &arguments.split_whitespace().collect::<Vec<_>>())?;
        terminal.wait_for("q ")?.press(keys)?.wait_for(sign)?;
        fs::write(folder.join(name).with_extension("svg"), svg(terminal.screen())?)?;
    }
    page(scratch.path(), &folder)
}

fn page(scratch: &Path, folder: &Path) -> Result<()> {
    let (server, mut browser) =
        (Server::start(scratch)?, Browser::start()?.context("no Chromium")?);
    browser
        .emulate(1100, 680, "light")?
        .open(&format!("http://{}/#auto", server.address))?
        .wait_for("planned")?;
    browser.evaluate("document.getElementById('auto-rate').value = 300")?;
    browser
        .wait_until("document.getElementById('auto-score').textContent >= 110")?
        .press(" ,ArrowRight")?;
    Ok(fs::write(folder.join("page.png"), browser.screenshot()?)?)
}

fn svg(screen: &vt100::Screen) -> Result<String> {
    const BACKGROUND: &str = "#151b18";
    let (width, height) = (82 * CELL.0, 25 * CELL.1);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" font-size="15" text-anchor="middle" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" shape-rendering="crispEdges"><rect width="100%" height="100%" rx="8" fill="{BACKGROUND}"/>"#
    );
    for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
        let cell = screen.cell(row, column).context("no cell")?;
        let (x, y) = (usize::from(column + 1) * CELL.0, usize::from(row) * CELL.1 + CELL.1 / 2);
        let mut colour = match cell.fgcolor() {
            vt100::Color::Idx(index @ 1..=6) => {
                ["#ff7b6e", "#55d08c", "#ffc857", "#5aa9e6", "#d98ce8", "#6fe0e0"]
                    [usize::from(index) - 1]
            }
            _ if cell.dim() => "#7f8f86",
            _ => "#e7eee9",
        };
        // Blocks are drawn as boxes, since fonts leave gaps between them.
        let text = cell.contents();
        let block = match text {
            "▀" => Some((0, CELL.1 / 2)),
            "▄" => Some((CELL.1 / 2, CELL.1 / 2)),
            _ => (cell.inverse() || text == "█" || text == "▒").then_some((0, CELL.1)),
        };
        if let Some((down, height)) = block {
            let fill = if text == "▒" { "#71827a" } else { colour };
            write!(
                svg,
                r#"<rect x="{x}" y="{}" width="{}" height="{height}" fill="{fill}"/>"#,
                y + down,
                CELL.0
            )?;
            colour = BACKGROUND;
        }
        if !text.trim().is_empty() && (block.is_none() || cell.inverse()) {
            let (weight, text) = (
                if cell.bold() { r#" font-weight="bold""# } else { "" },
                text.replace('&', "&amp;").replace('<', "&lt;"),
            );
            write!(
                svg,
                r#"<text x="{}.5" y="{}" fill="{colour}"{weight}>{text}</text>"#,
                x + CELL.0 / 2,
                y + 14
            )?;
        }
    }
    Ok(svg + "</svg>\n")
}
