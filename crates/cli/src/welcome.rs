//! What `snake` prints alone: an example of each problem, and the commands.

use std::io::Write;

use anyhow::Result;
use snake_core::jump::{self, Algorithm};
use snake_core::snake::{Board, Record};
use snake_core::{count, text};

use crate::output::{BOLD, DIM};
use crate::{draw_jump, draw_snake, run};

pub(crate) fn print(out: &mut dyn Write, program: &clap::Command) -> Result<()> {
    jump_example(out)?;
    snake_example(out)?;
    writeln!(out, "\n{BOLD}Commands{BOLD:#} (add --help for flags and examples)")?;
    for command in program.get_subcommands() {
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(out, "  snake {:<12} {about}", command.get_name())?;
    }
    Ok(())
}

fn jump_example(out: &mut dyn Write) -> Result<()> {
    let nums = [2, 3, 1, 1, 4];
    let path = jump::solve(&nums, Algorithm::Greedy)?.path?;
    writeln!(out, "{BOLD}Jump Game II{BOLD:#}: each number is the longest jump from its cell.")?;
    writeln!(out, "{DIM}$ snake jump 2 3 1 1 4{DIM:#}")?;
    draw_jump::path(out, &nums, &path)?;
    Ok(writeln!(out, "  {}: {}\n", count(path.len() - 1, "jump"), draw_jump::route(&path))?)
}

fn snake_example(out: &mut dyn Write) -> Result<()> {
    let (food, moves) = (text::read_cells("[[1,2],[0,1]]")?, text::read_moves("RDRULU")?);
    let record = Record::new(Board::new(3, 2)?, food, moves);
    writeln!(out, "{BOLD}Snake{BOLD:#}: each move returns the score, or -1 for a crash.")?;
    writeln!(
        out,
        "{DIM}$ snake run --width 3 --height 2 --food '[[1,2],[0,1]]' --moves RDRULU{DIM:#}"
    )?;
    let mut game = record.start();
    let mut strip = draw_snake::lines(&game);
    let mut titles = format!("{:<11}", "start");
    for &direction in &record.moves {
        let _ = game.step(direction);
        titles += &format!("{:<11}", format!("{direction} -> {}", game.returned()));
        for (line, more) in strip.iter_mut().zip(draw_snake::lines(&game)) {
            *line += &format!("  {more}");
        }
    }
    writeln!(out, "  {}", titles.trim_end())?;
    for line in strip {
        writeln!(out, "  {line}")?;
    }
    write!(out, "  {DIM}{}{DIM:#}\n  ", draw_snake::LEGEND)?;
    Ok(run::print(&record, out)?)
}
