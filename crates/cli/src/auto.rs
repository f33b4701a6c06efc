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
use snake_store::{read_level, record_line, write_file};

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
    /// pillars, cross, arena, rooms, zigzag, or a file drawn with # and .
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["width", "height"])]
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
    /// planner, cycle or greedy [default: planner, or greedy where only it can play]
    #[arg(long)]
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
    let board = match &arguments.level {
        Some(level) => read_level(level, arguments.wrap)?,
        None => Board::new(arguments.width, arguments.height)?.with_wrap(arguments.wrap),
    };
    let mut setup = Record::new(
        board.clone(),
        read_food(arguments.food.as_deref().unwrap_or_default())?,
        Vec::new(),
    );
    setup.seed = arguments.food.is_none().then_some(arguments.seed);
    setup.food_warning().inspect(|warning| output::warning(warning));
    let chosen = arguments.agent.unwrap_or_else(|| AgentKind::best_for(&board));
    chosen.for_board(&board)?;
    let takes_part = |agent: &&AgentKind| {
        **agent == chosen || arguments.compare && agent.for_board(&board).is_ok()
    };
    let agents: Vec<_> = AgentKind::ALL.iter().filter(takes_part).collect();
    let food_each =
        setup.seed.map_or(setup.food.len() as u64, |_| u64::from(board.open_cells()) - 1);
    let progress = progress_bar(
        food_each * u64::from(arguments.games) * agents.len() as u64,
        "{wide_bar} {percent}%, {eta} left",
    );
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(arguments.jobs.unwrap_or(0).into()).build()?;
    let mut summaries = Vec::new();
    for &agent in agents {
        let game = |number: u32| {
            let mut setup = setup.clone();
            setup.seed = setup.seed.map(|seed| seed.wrapping_add(number));
            play(agent, &setup, arguments.save.as_deref().filter(|_| number == 0), &progress)
        };
        let games: Vec<Played> =
            pool.install(|| (0..arguments.games).into_par_iter().map(game).collect::<Result<_>>())?;
        summaries.push(Summary::new(agent, &games));
    }
    drop(progress);
    match arguments.json {
        true => summaries.iter().try_for_each(|summary| output::json(out, summary))?,
        false => print(&setup, &summaries, out)?,
    }
    Ok(())
}

fn play(
    agent: AgentKind,
    setup: &Record,
    save: Option<&Path>,
    progress: &ProgressBar,
) -> Result<Played> {
    let (mut play, mut moves) =
        (Autoplay::new(setup.start(), agent.for_board(&setup.board)?), Vec::new());
    while let (score, Some(direction)) = (play.game().score(), play.next()) {
        moves.extend(save.map(|_| direction));
        ensure!(
            moves.len() <= Record::MAX_MOVES,
            "too many moves to save: the limit is {}",
            grouped(Record::MAX_MOVES as u64)
        );
        if play.game().score() > score {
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
        let sum = |value: &dyn Fn(&Played) -> f64| games.iter().map(value).sum::<f64>();
        let mean_moves = sum(&|game| game.moves as f64) / games.len() as f64;
        let variance =
            sum(&|game| (game.moves as f64 - mean_moves).powi(2)) / (games.len() - 1).max(1) as f64;
        Self {
            games: games.len(),
            wins: ending(Outcome::Won),
            mean_moves,
            stddev: variance.sqrt(),
            min: games.iter().map(|game| game.moves).min().unwrap_or(0),
            max: games.iter().map(|game| game.moves).max().unwrap_or(0),
            crashed: ending(Outcome::Crashed),
            stalled: ending(Outcome::Stalled),
            mean_score: sum(&|game| game.score.into()) / games.len() as f64,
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
    for Summary {
        agent, wins, crashed, stalled, mean_score, mean_moves, stddev, min, max, ..
    } in summaries
    {
        let [mean, stddev, min, max] =
            [mean_moves.round() as u64, stddev.round() as u64, *min, *max].map(grouped);
        writeln!(
            out,
            "{agent:<7}{wins:>7}{crashed:>8}{stalled:>8}{mean_score:>8.1}{mean:>12}{stddev:>9}{min:>11}{max:>11}"
        )?;
    }
    Ok(())
}
