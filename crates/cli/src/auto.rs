//! `snake auto`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::value_parser;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use snake_core::auto::{AgentKind, Autoplay, Outcome};
use snake_core::snake::{Board, Record};
use snake_core::{count, grouped};
use snake_store::{level_help, read_level, record_line, write_file};

use crate::choices::one_of;
use crate::output::{self, BOLD};
use crate::run::read_food;
use crate::source::progress_bar;

const EXAMPLES: &str = "\
Examples:
  snake auto --width 30 --height 30 --save game.json
  snake auto --games 200 --compare
  snake auto --level rooms --agent greedy";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// The number of columns, up to 128
    #[arg(long, default_value_t = 10)]
    width: u32,
    /// The number of rows, up to 128
    #[arg(long, default_value_t = 10)]
    height: u32,
    #[arg(long, help = level_help(), value_name = "NAME|FILE", conflicts_with_all = ["width", "height"])]
    level: Option<PathBuf>,
    /// Join opposite edges
    #[arg(long)]
    wrap: bool,
    /// The first game's seed; each later game adds 1
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// The food in order, as a list of cells; the game stops when it is eaten
    #[arg(long, conflicts_with = "seed")]
    food: Option<String>,
    /// The number of games
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Who plays [default: planner, or greedy where only it can play]
    #[arg(long, value_parser = one_of(AgentKind::ALL), ignore_case = true)]
    agent: Option<AgentKind>,
    /// Run every agent that can play the board
    #[arg(long, conflicts_with_all = ["agent", "save"])]
    compare: bool,
    /// The games to play at once; it changes no result [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Write the first game's record to a file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one JSON object for each agent
    #[arg(long)]
    json: bool,
}

/// The figures count every game, however it ended.
#[derive(Serialize)]
struct Summary {
    games: usize,
    wins: usize,
    mean_moves: f64,
    stddev: f64,
    min: u64,
    max: u64,
    crashed: usize,
    stalled: usize,
    mean_score: f64,
    agent: &'static str,
}

struct Played {
    outcome: Outcome,
    moves: u64,
    score: u32,
}

pub(crate) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let setup = first_game(arguments)?;
    let agents = agents(arguments, &setup.board)?;
    let food_a_game = match setup.seed {
        Some(_) => u64::from(setup.board.open_cells()) - 1,
        None => setup.food.len() as u64,
    };
    let all_food = food_a_game * u64::from(arguments.games) * agents.len() as u64;
    let progress = progress_bar(all_food, "{wide_bar} {percent}%, {eta} left");
    // To rayon, 0 means a thread for each core.
    let jobs = arguments.jobs.unwrap_or(0).into();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build()?;

    let mut summaries = Vec::new();
    for agent in agents {
        let game = |number: u32| {
            let mut setup = setup.clone();
            setup.seed = setup.seed.map(|seed| seed.wrapping_add(number));
            let save = if number == 0 { arguments.save.as_deref() } else { None };
            play(agent, &setup, save, &progress)
        };
        let games: Vec<Played> =
            pool.install(|| (0..arguments.games).into_par_iter().map(game).collect::<Result<_>>())?;
        summaries.push(Summary::new(agent, &games));
    }
    drop(progress);

    if !arguments.json {
        return Ok(print(&setup, &summaries, out)?);
    }
    for summary in &summaries {
        output::json(out, summary)?;
    }
    Ok(())
}

/// The board and the food, before any move.
fn first_game(arguments: &Arguments) -> Result<Record> {
    let board = match &arguments.level {
        Some(level) => read_level(level, arguments.wrap)?,
        None => Board::new(arguments.width, arguments.height)?.with_wrap(arguments.wrap),
    };
    let mut setup = Record::new(board, Vec::new(), Vec::new());
    match &arguments.food {
        Some(list) => setup.food = read_food(list)?,
        None => setup.seed = Some(arguments.seed),
    }
    if let Some(warning) = setup.food_warning() {
        output::warning(&warning);
    }
    Ok(setup)
}

fn agents(arguments: &Arguments, board: &Board) -> Result<Vec<AgentKind>> {
    let chosen = arguments.agent.unwrap_or_else(|| AgentKind::best_for(board));
    chosen.for_board(board)?;
    if !arguments.compare {
        return Ok(vec![chosen]);
    }
    Ok(AgentKind::ALL.iter().copied().filter(|agent| agent.for_board(board).is_ok()).collect())
}

fn play(
    agent: AgentKind,
    setup: &Record,
    save: Option<&Path>,
    progress: &ProgressBar,
) -> Result<Played> {
    let mut play = Autoplay::new(setup.start(), agent.for_board(&setup.board)?);
    let mut moves = Vec::new();
    let mut score = 0;
    while let Some(direction) = play.next() {
        if save.is_some() {
            moves.push(direction);
            ensure!(
                moves.len() <= Record::MAX_MOVES,
                "too many moves to save: the limit is {}",
                grouped(Record::MAX_MOVES as u64)
            );
        }
        if play.game().score() > score {
            score = play.game().score();
            progress.inc(1);
        }
    }
    if let Some(path) = save {
        write_file(path, &record_line(&play.game().record(moves))?)?;
    }
    Ok(Played { outcome: play.finish(), moves: play.game().turn(), score: play.game().score() })
}

impl Summary {
    fn new(agent: AgentKind, games: &[Played]) -> Self {
        let ending = |outcome| games.iter().filter(|game| game.outcome == outcome).count();
        let total_moves: u64 = games.iter().map(|game| game.moves).sum();
        let total_score: u64 = games.iter().map(|game| u64::from(game.score)).sum();
        let mean_moves = total_moves as f64 / games.len() as f64;
        let squares: f64 = games.iter().map(|game| (game.moves as f64 - mean_moves).powi(2)).sum();
        let variance = squares / (games.len() - 1).max(1) as f64;
        Self {
            games: games.len(),
            wins: ending(Outcome::Won),
            mean_moves,
            stddev: variance.sqrt(),
            min: games.iter().map(|game| game.moves).min().unwrap_or(0),
            max: games.iter().map(|game| game.moves).max().unwrap_or(0),
            crashed: ending(Outcome::Crashed),
            stalled: ending(Outcome::Stalled),
            mean_score: total_score as f64 / games.len() as f64,
            agent: agent.name(),
        }
    }
}

fn print(setup: &Record, summaries: &[Summary], out: &mut dyn Write) -> io::Result<()> {
    let food = setup.seed.map_or("with listed food".into(), |seed| format!("from seed {seed}"));
    writeln!(out, "{} on {}, {food}", count(summaries[0].games, "game"), setup.board)?;
    writeln!(
        out,
        "{BOLD}agent      won crashed stalled   score  mean moves   stddev     fewest       most{BOLD:#}"
    )?;
    for summary in summaries {
        let Summary { agent, wins, crashed, stalled, mean_score, .. } = summary;
        let mean = grouped(summary.mean_moves.round() as u64);
        let stddev = grouped(summary.stddev.round() as u64);
        let (min, max) = (grouped(summary.min), grouped(summary.max));
        writeln!(
            out,
            "{agent:<7}{wins:>7}{crashed:>8}{stalled:>8}{mean_score:>8.1}{mean:>12}{stddev:>9}{min:>11}{max:>11}"
        )?;
    }
    Ok(())
}
