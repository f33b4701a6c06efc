//! The figures for each player, and the lines for each game.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use console::{Alignment, measure_text_width, pad_str, truncate_str};
use serde::Serialize;
use snake_core::auto::Outcome;
use snake_core::snake::Cause;
use snake_core::{grouped, printable};

use super::games::Played;
use super::versus::Versus;
use crate::output::{self, BOLD};

const WIDTH: usize = 80;
const NARROWEST_NAME: usize = 8;

/// The figures count every game, however it ended.
#[derive(Serialize)]
pub(super) struct Summary<'a> {
    games: usize,
    wins: usize,
    mean_moves: f64,
    stddev: f64,
    min: u64,
    max: u64,
    crashed: usize,
    /// The crashes, by what was hit.
    causes: BTreeMap<&'static str, usize>,
    stalled: usize,
    forfeited: usize,
    mean_score: f64,
    agent: &'a str,
    /// In the suite.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<&'a str>,
    median_moves: f64,
    median_score: f64,
    /// That of the lowest score, or of the most moves if every game was won; null with listed food.
    worst_seed: Option<u32>,
    microseconds_per_move: f64,
    /// For every player but the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    versus: Option<Versus<'a>>,
}

#[derive(Serialize)]
struct GameLine<'a> {
    agent: &'a str,
    seed: Option<u32>,
    status: &'static str,
    cause: Option<&'static str>,
    score: u32,
    moves: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves_without_food: Option<u64>,
}

impl<'a> Summary<'a> {
    pub(super) fn new(
        agent: &'a str,
        board: Option<&'a str>,
        games: &[Played],
        versus: Option<Versus<'a>>,
    ) -> Self {
        let ending = |outcome| games.iter().filter(|game| game.outcome == Ok(outcome)).count();
        let mut moves: Vec<u64> = games.iter().map(|game| game.moves).collect();
        let mut scores: Vec<u64> = games.iter().map(|game| game.score.into()).collect();
        moves.sort_unstable();
        scores.sort_unstable();
        let mean_moves = mean(&moves);
        let squares: f64 = moves.iter().map(|&moves| (moves as f64 - mean_moves).powi(2)).sum();
        let time: Duration = games.iter().map(|game| game.time).sum();
        let mut causes = BTreeMap::new();
        for cause in games.iter().filter_map(|game| game.cause) {
            *causes.entry(cause.name()).or_default() += 1;
        }
        Self {
            causes,
            games: games.len(),
            wins: ending(Outcome::Won),
            mean_moves,
            stddev: (squares / (games.len() - 1).max(1) as f64).sqrt(),
            min: moves[0],
            max: moves[moves.len() - 1],
            crashed: ending(Outcome::Crashed),
            stalled: ending(Outcome::Stalled),
            forfeited: games.iter().filter(|game| game.outcome.is_err()).count(),
            mean_score: mean(&scores),
            agent,
            board,
            median_moves: median(&moves),
            median_score: median(&scores),
            worst_seed: games.iter().min_by_key(|game| game.rank()).and_then(|game| game.seed),
            microseconds_per_move: time.as_secs_f64() * 1e6
                / games.iter().map(|game| game.moves_made).sum::<u64>().max(1) as f64,
            versus,
        }
    }

    /// As in `3 body, 1 stalled`.
    fn losses(&self) -> String {
        let others = [("stalled", self.stalled), ("forfeited", self.forfeited)];
        let all = self.causes.iter().map(|(&cause, &games)| (cause, games)).chain(others);
        let parts: Vec<String> = all
            .filter(|&(_, games)| games > 0)
            .map(|(cause, games)| format!("{games} {cause}"))
            .collect();
        if parts.is_empty() { "none".into() } else { parts.join(", ") }
    }

    fn row(&self) -> Vec<String> {
        let whole = |figure: f64| grouped(figure.round() as u64);
        vec![
            printable(self.agent),
            self.wins.to_string(),
            self.crashed.to_string(),
            self.stalled.to_string(),
            self.forfeited.to_string(),
            format!("{:.1}", self.mean_score),
            self.median_score.to_string(),
            whole(self.mean_moves),
            whole(self.median_moves),
            whole(self.stddev),
            format!("{:.2}", self.microseconds_per_move),
        ]
    }
}

fn mean(figures: &[u64]) -> f64 {
    figures.iter().sum::<u64>() as f64 / figures.len() as f64
}

fn median(sorted: &[u64]) -> f64 {
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) as f64 / 2.0
}

/// The suite has no `stall_moves`, since each board has its own.
pub(super) fn print_summaries(
    summaries: &[Summary],
    stall_moves: Option<u64>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let titles = "agent won crashed stalled forfeited score median moves median stddev µs/move";
    let mut rows: Vec<Vec<String>> = vec![titles.split(' ').map(String::from).collect()];
    rows.extend(summaries.iter().map(Summary::row));
    // One of these two is left out, so that the names have room.
    let unused =
        if summaries.iter().any(|summary| summary.forfeited > 0) { "stddev" } else { "forfeited" };
    let width =
        |column: usize| rows.iter().map(|row| measure_text_width(&row[column])).max().unwrap_or(0);
    let columns: Vec<usize> =
        (1..rows[0].len()).filter(|&column| rows[0][column] != unused).collect();
    let figures = |row: &[String]| -> String {
        columns.iter().map(|&column| format!(" {:>1$}", row[column], width(column))).collect()
    };
    let room = WIDTH.saturating_sub(measure_text_width(&figures(&rows[0]))).max(NARROWEST_NAME);
    let has_one_player = summaries.iter().all(|summary| summary.versus.is_none());
    let boards = summaries.iter().filter_map(|summary| summary.board).filter(|_| has_one_player);
    let name_width = boards.map(measure_text_width).max().unwrap_or(width(0)).min(room);
    let line = |name: &str, row: &[String]| {
        let name = truncate_str(name, name_width, "…");
        format!("{}{}", pad_str(&name, name_width, Alignment::Left, None), figures(row))
    };
    let heading = if has_one_player && summaries[0].board.is_some() { "board" } else { "agent" };
    writeln!(out, "{BOLD}{}{BOLD:#}", line(heading, &rows[0]))?;
    for (summary, row) in summaries.iter().zip(&rows[1..]) {
        if let Some(board) = summary.board.filter(|_| !has_one_player && summary.versus.is_none()) {
            writeln!(out, "{BOLD}{board}{BOLD:#}")?;
        }
        let name = summary.board.filter(|_| has_one_player).unwrap_or(&row[0]);
        writeln!(out, "{}", line(name, row))?;
    }
    let Some(stall_moves) = stall_moves else { return print_losses(summaries, out) };
    if summaries.iter().any(|summary| summary.stalled > 0) {
        writeln!(out, "A game stalls after {} moves without food.", grouped(stall_moves))?;
    }
    let wrapped = |text: String| textwrap::fill(&text, WIDTH);
    for (index, summary) in summaries.iter().enumerate() {
        let Some(versus) = &summary.versus else { continue };
        if index == 1 {
            writeln!(out, "\n{}", wrapped(versus.heading()))?;
        }
        writeln!(out, "{}", wrapped(versus.lines(summary.agent)))?;
    }
    Ok(())
}

/// Those of the first player, on each board of the suite.
fn print_losses(summaries: &[Summary], out: &mut dyn Write) -> io::Result<()> {
    let width = summaries
        .iter()
        .filter_map(|summary| summary.board)
        .map(measure_text_width)
        .max()
        .unwrap_or(0);
    let player = printable(summaries[0].agent);
    writeln!(out, "\n{BOLD}{:width$} worst seed  losses of {player}{BOLD:#}", "board")?;
    for summary in summaries.iter().filter(|summary| summary.versus.is_none()) {
        let (board, seed) =
            (summary.board.unwrap_or_default(), summary.worst_seed.unwrap_or_default());
        writeln!(out, "{board:width$} {seed:>10}  {}", summary.losses())?;
    }
    Ok(())
}

pub(super) fn print_game(
    agent: &str,
    game: &Played,
    stall_moves: u64,
    is_json: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Played { seed, score, moves, .. } = *game;
    let status = game.outcome.as_ref().map_or("forfeited", |outcome| outcome.name());
    let cause = game.cause.map(Cause::name);
    let moves_without_food = (game.outcome == Ok(Outcome::Stalled)).then_some(stall_moves);
    if is_json {
        let line = GameLine { agent, seed, status, cause, score, moves, moves_without_food };
        return output::json(out, &line);
    }
    let game = game.seed_name();
    let cause = match (cause, moves_without_food) {
        (Some(cause), _) => format!(" ({cause})"),
        (_, Some(moves)) => format!(" after {} moves without food", grouped(moves)),
        _ => String::new(),
    };
    let moves = snake_core::count(moves as usize, "move");
    writeln!(out, "{}, {game}: {status}{cause}, score {score}, {moves}", printable(agent))
}
