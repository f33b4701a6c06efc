use std::time::Instant;

use anyhow::{Result, ensure};
use snake_core::snake::Level;
use xtask::cargo;

use super::measure::{Figures, snake};
use super::table::Table;
use super::table::Target::{AtLeast, AtMost};

/// The means for a game that fills the board.
struct Fill {
    moves: f64,
    seconds: f64,
}

pub(super) fn run(table: &mut Table) -> Result<()> {
    square(table, 10, 2000, 870.0)?;
    square(table, 20, 500, 8800.0)?;
    let thirty = square(table, 30, 200, 38_000.0)?;
    table.add("Time for a 30×30 game", thirty.seconds, " s", AtMost(0.5));
    for height in [29, 30] {
        let scale = (900.0 / f64::from(29 * height)).powi(2);
        let ratio = fill("planner", 29, height, 100)?.moves / thirty.moves * scale;
        table.add(&format!("Moves ÷ cells² on 29×{height}, over 30×30"), ratio, "×", AtMost(1.25));
    }
    table.add("Time for a 100×100 game", fill("planner", 100, 100, 1)?.seconds, " s", AtMost(60.0));
    let decisions =
        Figures::of(&mut cargo("bench --locked --package snake-core --bench decision"))?;
    table.add("The slowest decision on 30×30", decisions.get("slowest_ms")?, " ms", AtMost(20.0));
    let tour = decisions.get("tour_ms")?;
    table.add("The slowest search for a level's tour", tour, " ms", AtMost(50.0));
    Ok(())
}

pub(super) fn levels(table: &mut Table) -> Result<()> {
    const GAMES: f64 = 100.0;
    for level in Level::ALL {
        let play = |flags| {
            Figures::of(&mut snake(&format!("auto --json --games {GAMES} --level {level} {flags}")))
        };
        let moves = |flags| -> Result<f64> {
            let figures = play(flags)?;
            ensure!(figures.get("wins")? == GAMES, "`{flags}` did not win every game on {level}");
            figures.get("mean_moves")
        };
        let planner = moves("--agent planner")?;
        let work = format!("`planner`'s {planner:.0} moves on {level}, over `cycle`'s");
        table.add(&work, 100.0 * planner / moves("--agent cycle")?, "%", AtMost(45.0));
        table.add("The same with wrap, over without", moves("--wrap")? / planner, "×", AtMost(1.0));
        let length = play("--agent greedy")?.get("mean_score")? + 1.0;
        let share = 100.0 * length / f64::from(level.board().open_cells());
        table.add(&format!("The share of {level} that `greedy` fills"), share, "%", AtLeast(85.0));
    }
    Ok(())
}

fn square(table: &mut Table, side: u32, games: u32, most_moves: f64) -> Result<Fill> {
    let planner = fill("planner", side, side, games)?;
    let share = 100.0 * planner.moves / fill("cycle", side, side, games)?.moves;
    let work = format!("Moves to fill {side}×{side}, {games} games ({share:.0}% of `cycle`'s)");
    table.add(&work, planner.moves, "", AtMost(most_moves));
    Ok(planner)
}

fn fill(agent: &str, width: u32, height: u32, games: u32) -> Result<Fill> {
    let line = format!(
        "auto --json --jobs 1 --agent {agent} --width {width} --height {height} --games {games}"
    );
    let started = Instant::now();
    let figures = Figures::of(&mut snake(&line))?;
    ensure!(figures.get("wins")? == f64::from(games), "{agent} did not win every game");
    let seconds = started.elapsed().as_secs_f64() / f64::from(games);
    Ok(Fill { moves: figures.get("mean_moves")?, seconds })
}
