//! `snake scores`.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;
use snake_core::printable;
use snake_core::snake::{Level, Speed};
use snake_store::{Score, Store, record_line};

use crate::output::{self, BOLD};

const EXAMPLES: &str = "\
Examples:
  snake scores --limit 5
  snake scores --record 3f9a61c07be2d845 > game.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// Print this game's record
    #[arg(long, value_name = "ID")]
    record: Option<String>,
    /// List at most this many games [default: all]
    #[arg(long, conflicts_with = "record")]
    limit: Option<u32>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    id: &'a str,
    score: u32,
    turn: u32,
    status: &'a str,
    player: Option<&'a str>,
    ended: &'a str,
    width: u16,
    height: u16,
    wrap: bool,
    level: Option<&'static str>,
    speed: Option<&'static str>,
}

pub(crate) fn run(
    arguments: &Arguments,
    data_dir: Option<&Path>,
    out: &mut dyn Write,
) -> Result<()> {
    let store = Store::open_existing(data_dir)?;
    if let Some(id) = &arguments.record {
        let game = store.map(|store| store.game(id.trim())).transpose()?.flatten();
        let game =
            game.with_context(|| format!("there is no game `{id}`; `snake scores` lists them"))?;
        return Ok(out.write_all(record_line(&game.record)?.as_bytes())?);
    }
    let scores = store.map(|store| store.scores(None, 0, arguments.limit.unwrap_or(u32::MAX)));
    let scores = scores.transpose()?.unwrap_or_default();
    if scores.is_empty() {
        output::note("No finished games yet. Play one with snake-tui or snake-server.");
    } else if !arguments.json {
        writeln!(out, "{BOLD}score   moves  ended       id                settings{BOLD:#}")?;
    }
    for Score { id, score, turns, status, player, ended, table, .. } in &scores {
        if arguments.json {
            let (board, speed) = (&table.board, table.speed.map(Speed::name));
            let (width, height, wrap) = (board.width(), board.height(), board.wraps());
            let (level, player) = (Level::of(board).map(Level::name), player.as_deref());
            output::json(
                out,
                &Line {
                    id,
                    score: *score,
                    turn: *turns,
                    status,
                    player,
                    ended,
                    width,
                    height,
                    wrap,
                    level,
                    speed,
                },
            )?;
        } else {
            let won = if status == "won" { ", won" } else { "" };
            let by = player
                .as_deref()
                .map(|name| format!(", by {}", printable(name)))
                .unwrap_or_default();
            writeln!(out, "{score:>5} {turns:>7}  {ended:.10}  {id}  {table}{won}{by}")?;
        }
    }
    Ok(())
}
