//! Pictures of the real programs, for the README and the docs.

use std::fmt::Write;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use serde_json::json;
use snake_core::auto::{AgentKind, Autoplay};
use snake_core::snake::{Game, Level};
use snake_testkit::{Browser, Engine, Server, Terminal};
use xtask::{program, root};

/// The pixels of a character.
const WIDTH: usize = 9;
const HEIGHT: usize = 18;
const BASELINE: usize = 14;
const BACKGROUND: &str = "#151b18";
/// Red, green, yellow, blue, magenta and cyan.
const PALETTE: [&str; 6] = ["#ff7b6e", "#55d08c", "#ffc857", "#5aa9e6", "#d98ce8", "#6fe0e0"];

pub(crate) fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = root().join("docs/pictures");
    fs::create_dir_all(&folder)?;
    let board = Level::Pillars.board();
    let mut play =
        Autoplay::new(Game::with_seed(board.clone(), 4), AgentKind::Planner.for_board(&board)?);
    let moves = play.by_ref().take(5000).collect();
    let record = play.game().record(moves);
    fs::write(scratch.path().join("game.json"), json!(record).to_string())?;
    let screens = [
        ("replay", "replay game.json", "9", "Move 4,500"),
        ("frog", "frog --seed 7 --difficulty medium", "h\rh\rh", "Hint"),
        ("explorer", "explain 2 3 1 4 1 0 2 1 3 1 1 4", "lllll", "Step 5"),
        ("menu", "", "", "Play Snake"),
    ];
    for (name, arguments, keys, sign) in screens {
        let arguments: Vec<&str> = arguments.split_whitespace().collect();
        let mut terminal = Terminal::start(program("snake-tui")?, scratch.path(), &arguments)?;
        terminal.wait_for("q ")?.press(keys)?.wait_for(sign)?;
        fs::write(folder.join(name).with_extension("svg"), svg(terminal.screen())?)?;
    }

    page(scratch.path(), &folder)?;
    class(scratch.path(), &folder)
}

/// A made-up class, from the attempts that measure the judge's hints.
fn class(scratch: &Path, folder: &Path) -> Result<()> {
    let download = scratch.join("class");
    fs::create_dir(&download)?;
    let attempts = root().join("crates/judge/benches/attempts");
    let work = [
        ("ada.py", "heap_by_index.py"),
        ("ben.py", "count_inside_level.py"),
        ("cy.py", "fuel_not_spent.py"),
    ];
    for (student, attempt) in work {
        fs::copy(attempts.join(attempt), download.join(student))?;
    }
    fs::write(download.join("dee.pdf"), "%PDF")?;
    let mut grade = Command::new(program("snake")?);
    grade.args(["grade", "class", "--problem", "jump", "--out", "marked", "--review"]);
    let mut review = grade.current_dir(scratch).stderr(Stdio::piped()).spawn()?;
    let picture = review_page(&mut review);
    review.kill()?;
    review.wait()?;
    Ok(fs::write(folder.join("class.png"), picture?)?)
}

fn review_page(review: &mut Child) -> Result<Vec<u8>> {
    let mut lines =
        BufReader::new(review.stderr.as_mut().context("no pipe")?).lines().map_while(Result::ok);
    let url = lines.find_map(|line| Some(line[line.find("http://")?..].to_owned()));
    let browser = Browser::start(Engine::Chromium)?.context("no Chromium")?;
    browser.open(&url.context("no address")?)?.wait_for("ben")?.screenshot()
}

fn page(scratch: &Path, folder: &Path) -> Result<()> {
    let server = Server::start(program("snake-server")?, scratch)?;
    let browser = Browser::start(Engine::Chromium)?.context("no Chromium")?;
    browser.open(&format!("http://{}/#auto?seed=4&turn=2500&paused=1", server.address))?;
    browser.wait_for("2,500")?;
    Ok(fs::write(folder.join("page.png"), browser.screenshot()?)?)
}

fn svg(screen: &vt100::Screen) -> Result<String> {
    // An 80×24 screen, and a margin.
    let (width, height) = (82 * WIDTH, 25 * HEIGHT);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" font-size="15" text-anchor="middle" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" shape-rendering="crispEdges"><rect width="100%" height="100%" rx="8" fill="{BACKGROUND}"/>"#
    );
    for row in 0..24 {
        for column in 0..80 {
            let cell = screen.cell(row, column).context("no cell")?;
            let x = usize::from(column + 1) * WIDTH;
            let y = usize::from(row) * HEIGHT + HEIGHT / 2;
            draw_cell(&mut svg, cell, x, y)?;
        }
    }
    Ok(svg + "</svg>\n")
}

fn draw_cell(svg: &mut String, cell: &vt100::Cell, x: usize, y: usize) -> std::fmt::Result {
    let mut colour = match cell.fgcolor() {
        vt100::Color::Idx(index @ 1..=6) => PALETTE[usize::from(index) - 1],
        _ if cell.dim() => "#7f8f86",
        _ => "#e7eee9",
    };
    let mut rectangle = |top: usize, height: usize, fill: &str| {
        write!(svg, r#"<rect x="{x}" y="{top}" width="{WIDTH}" height="{height}" fill="{fill}"/>"#)
    };
    // Blocks are drawn as boxes, since fonts leave gaps between them.
    let text = cell.contents();
    match text {
        "▀" => return rectangle(y, HEIGHT / 2, colour),
        "▄" => return rectangle(y + HEIGHT / 2, HEIGHT / 2, colour),
        "█" => return rectangle(y, HEIGHT, colour),
        "━" => return rectangle(y + HEIGHT / 2 - 2, 4, colour),
        "▒" => return rectangle(y, HEIGHT, "#71827a"),
        _ => {}
    }
    if cell.inverse() {
        rectangle(y, HEIGHT, colour)?;
        colour = BACKGROUND;
    }
    if text.trim().is_empty() {
        return Ok(());
    }
    let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    let (x, y) = (x + WIDTH / 2, y + BASELINE);
    write!(svg, r#"<text x="{x}.5" y="{y}" fill="{colour}"{weight}>{text}</text>"#)
}
