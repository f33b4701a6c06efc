//! `snake scores`.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;
use snake_core::printable;
use snake_core::snake::{Level, Record, Speed};
use snake_store::{Page, Score, Store, record_line};

use crate::output::{self, BOLD};

const EXAMPLES: &str = "\
Examples:
  snake scores --limit 5
  snake scores --record 3f9a61c07be2d845 > game.json";

/// Games are read this many at a time, so that a long list takes no more memory than a short one.
const ROWS_AT_ONCE: u32 = 500;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// Print this game's record
    #[arg(long, value_name = "ID")]
    record: Option<String>,
    /// List at most this many games [default: all]
    #[arg(long, conflicts_with = "record")]
    limit: Option<u32>,
    /// List only the games of the player with this name
    #[arg(long, value_name = "NAME", conflicts_with = "record")]
    player: Option<String>,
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
    /// Null if the food was listed.
    seed: Option<u32>,
    /// Null for a win.
    cause: Option<&'static str>,
}

pub(crate) fn run(
    arguments: &Arguments,
    data_dir: Option<&Path>,
    out: &mut dyn Write,
) -> Result<()> {
    let store = Store::open_existing(data_dir)?;
    if let Some(id) = &arguments.record {
        let game = store.map_or(Ok(None), |store| store.game(id.trim()))?;
        let game =
            game.with_context(|| format!("there is no game `{id}`; `snake scores` lists them"))?;
        return Ok(out.write_all(record_line(&game.record)?.as_bytes())?);
    }
    let listed = store.map_or(Ok(0), |store| list(&store, arguments, out))?;
    if listed == 0 && arguments.limit != Some(0) {
        output::note(match &arguments.player {
            Some(name) => format!("No finished games by {}.", printable(name)),
            None => "No finished games yet. Play one with snake-tui or snake-server.".into(),
        });
    }
    Ok(())
}

/// Returns the number of games listed.
fn list(store: &Store, arguments: &Arguments, out: &mut dyn Write) -> Result<u32> {
    let wanted = arguments.limit.unwrap_or(u32::MAX);
    let mut listed = 0;
    let mut last_id = None;
    loop {
        let limit = ROWS_AT_ONCE.min(wanted - listed);
        let (after, player) = (last_id.as_deref(), arguments.player.as_deref());
        let scores =
            store.scores(None, Page { after, offset: 0, limit, player })?.unwrap_or_default();
        let Some(last) = scores.last() else { return Ok(listed) };
        if listed == 0 && !arguments.json {
            writeln!(out, "{BOLD}score   moves  ended       id                settings{BOLD:#}")?;
        }
        for score in &scores {
            if arguments.json {
                let game = store.game(&score.id)?.context("a game has gone from the file")?;
                output::json(out, &Line::new(score, &game.record))?;
            } else {
                print(score, out)?;
            }
        }
        listed += scores.len() as u32;
        last_id = Some(last.id.clone());
    }
}

impl<'a> Line<'a> {
    fn new(score: &'a Score, record: &Record) -> Self {
        let board = &score.table.board;
        Self {
            id: &score.id,
            score: score.score,
            turn: score.turns,
            status: &score.status,
            player: score.player.as_deref(),
            ended: &score.ended,
            width: board.width(),
            height: board.height(),
            wrap: board.wraps(),
            level: Level::of(board).map(Level::name),
            speed: score.table.speed.map(Speed::name),
            seed: record.seed,
            cause: record.finish().status().crash().map(|crash| crash.cause.name()),
        }
    }
}

fn print(game: &Score, out: &mut dyn Write) -> std::io::Result<()> {
    let Score { id, score, turns, ended, table, .. } = game;
    write!(out, "{score:>5} {turns:>7}  {ended:.10}  {id}  {table}")?;
    if game.status == "won" {
        write!(out, ", won")?;
    }
    if let Some(name) = &game.player {
        write!(out, ", by {}", printable(name))?;
    }
    writeln!(out)
}
