//! The flags of `snake auto`, and the boards and players that they name.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::NonEmptyStringValueParser;
use clap::value_parser;
use snake_core::auto::{AgentKind, Autopilot};
use snake_core::snake::{Board, Level, Record};
use snake_store::{level_help, read_level, read_position};

use super::games::Player;
use crate::output;
use crate::run::read_food;
use crate::values::one_of;

const EXAMPLES: &str = "\
Examples:
  snake auto --width 30 --height 30 --save game.json
  snake auto --level rooms --games 200 --compare
  snake auto --bot 'python3 bot.py' --games 200 --compare --save-worst worst.json
  snake auto --bot 'python3 bot.py' --suite
  snake auto --bot 'python3 bot.py' --from worst.json --at 120 --save again.json

`snake new bot` writes a bot to start from. Before a move it reads one line of JSON, with width,
height, wrap, walls, turn, score, body and food. It answers with a line of one or more of UDLR.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// The number of columns; the built-in agents play up to 128
    #[arg(long, default_value_t = 10)]
    width: u32,
    /// The number of rows; the built-in agents play up to 128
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
    /// The number of games [default: 1, or 10 on each board of the suite]
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(super) games: Option<u32>,
    /// Play a small, a large, an odd and a wrapping board, and every level
    #[arg(long, conflicts_with_all = ["width", "height", "level", "wrap", "food", "from", "save"])]
    pub(super) suite: bool,
    /// Play on from a position in this record; each later game has other food from there
    #[arg(long, value_name = "RECORD", conflicts_with_all = ["width", "height", "level", "wrap", "seed", "food"])]
    from: Option<PathBuf>,
    /// The moves of that record to keep [default: the most after which a built-in agent survives]
    #[arg(long, value_name = "MOVE", requires = "from")]
    at: Option<usize>,
    /// The built-in agent that plays [default: planner, unless there is a bot]
    #[arg(long, value_parser = one_of(AgentKind::ALL), ignore_case = true)]
    agent: Option<AgentKind>,
    /// Play your own program; repeat it to compare several
    #[arg(long, value_name = "COMMAND", value_parser = NonEmptyStringValueParser::new())]
    bot: Vec<String>,
    #[command(flatten)]
    times: snake_bot::Times,
    /// Run every built-in agent that can play the board
    #[arg(long, conflicts_with = "agent")]
    compare: bool,
    /// The games to play at once; it changes only the times [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    pub(super) jobs: Option<u16>,
    /// Also print a line for each game, in seed order
    #[arg(long)]
    pub(super) per_game: bool,
    /// Write the record of the first player's first game to a file
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// Write the record of the first player's worst game to a file, or of the first that a bot forfeits
    #[arg(long, value_name = "FILE")]
    pub(super) save_worst: Option<PathBuf>,
    /// Print one JSON object for each player
    #[arg(long)]
    pub(super) json: bool,
}

/// A board with its food, and any moves that the players start from.
pub(super) struct Setup {
    /// What the suite calls it.
    pub(super) name: Option<String>,
    pub(super) record: Record,
}

pub(super) fn setups(arguments: &Arguments) -> Result<Vec<Setup>> {
    if !arguments.suite {
        return Ok(vec![Setup { name: None, record: first_game(arguments)? }]);
    }
    let mut boards = Vec::new();
    for (name, side, wraps) in
        [("small", 6, false), ("large", 20, false), ("odd", 9, false), ("wrapping", 10, true)]
    {
        boards.push((format!("{name} {side}×{side}"), Board::new(side, side)?.with_wrap(wraps)));
    }
    boards.extend(Level::ALL.iter().map(|level| (level.to_string(), level.board())));
    let seed = arguments.seed;
    let setup = |(name, board)| Setup { name: Some(name), record: Record::seeded(board, seed) };
    Ok(boards.into_iter().map(setup).collect())
}

fn first_game(arguments: &Arguments) -> Result<Record> {
    if let Some(path) = &arguments.from {
        let case = read_position(path, arguments.at)?;
        output::about_a_case(&case);
        return Ok(case.value);
    }
    let board = match &arguments.level {
        Some(level) => read_level(level, arguments.wrap)?,
        None => Board::new(arguments.width, arguments.height)?.with_wrap(arguments.wrap),
    };
    let setup = match &arguments.food {
        Some(list) => Record::new(board, read_food(list)?, Vec::new()),
        None => Record::seeded(board, arguments.seed),
    };
    if let Some(warning) = setup.food_warning() {
        output::warning(&warning);
    }
    Ok(setup)
}

/// The bots, and then the built-in agents.
pub(super) fn players(arguments: &Arguments, board: &Board) -> Result<Vec<Player>> {
    let bot = |command: &String| Player::Bot { command: command.clone(), times: arguments.times };
    let mut players: Vec<Player> = arguments.bot.iter().map(bot).collect();
    let wanted = match arguments.agent {
        Some(agent) => vec![agent],
        None if arguments.compare => AgentKind::ALL.to_vec(),
        None if players.is_empty() => vec![AgentKind::default()],
        None => Vec::new(),
    };
    for agent in wanted {
        let autopilot = Autopilot::new(agent, board)?;
        let fallback = autopilot.fallback();
        players.push(Player::BuiltIn(autopilot));
        if let Some(why) = fallback {
            output::warning(&format!("greedy plays instead: {why}"));
            break;
        }
    }
    Ok(players)
}
