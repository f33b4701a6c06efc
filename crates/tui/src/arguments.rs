//! The command line, and the screen that it opens.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Result;
use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use snake_core::UnknownName;
use snake_core::auto::AgentKind;
use snake_core::jump::Difficulty;
use snake_core::snake::{Board, Record, SIZES, Speed};
use snake_core::text::Case;
use snake_store::level_help;

use crate::screens::{
    Auto, BotScreen, Frog, PasteScreen, Play, ReplayScreen, Screen, Shared, lesson_for,
    lesson_for_file,
};
use crate::settings::BoardSize;

const BOT_SIZE: (u32, u32) = (10, 10);
const EXAMPLES: &str = "\
Examples:
  snake-tui
  snake-tui play --level rooms --speed fast
  snake-tui auto --bot 'python3 bot.py' --seed 7
  snake-tui explain 2 3 1 1 4";

/// Snake, a frog puzzle, an algorithm explorer and replays. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "snake-tui", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub(crate) ascii: bool,
    /// The folder that holds saved games [default: the platform's data folder]
    #[arg(long, global = true, env = "SNAKE_DATA_DIR", value_name = "DIR", hide_env_values = true)]
    pub(crate) data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play Snake; with no board flags, on the board last chosen in the menu
    Play {
        #[command(flatten)]
        board: BoardFlags,
        /// How fast the snake moves
        #[arg(long, value_parser = one_of(Speed::ALL), ignore_case = true)]
        speed: Option<Speed>,
        /// Play today's board, which is the same for everyone
        #[arg(long, conflicts_with_all = ["speed", "BoardFlags"])]
        daily: bool,
    },
    /// Watch an agent play, with its route drawn
    Auto {
        #[command(flatten)]
        board: BoardFlags,
        /// Who plays
        #[arg(long, value_parser = one_of(AgentKind::ALL), ignore_case = true)]
        agent: Option<AgentKind>,
        /// Watch your own program, with its standard error beside each move; 10×10 unless you name a board
        #[arg(long, value_name = "COMMAND", conflicts_with = "agent", value_parser = NonEmptyStringValueParser::new())]
        bot: Option<String>,
        /// Play on from a position in this record
        #[arg(long, value_name = "RECORD", conflicts_with = "BoardFlags")]
        from: Option<PathBuf>,
        /// The moves of that record to keep [default: those before it was lost]
        #[arg(long, value_name = "MOVE", requires = "from")]
        at: Option<usize>,
        #[command(flatten)]
        times: snake_bot::Times,
    },
    /// Cross the river in the fewest jumps
    Frog {
        /// The same seed gives the same river
        #[arg(long)]
        seed: Option<u32>,
        /// How hard the river is
        #[arg(long, value_parser = one_of(Difficulty::ALL), ignore_case = true)]
        difficulty: Option<Difficulty>,
        /// Cross today's river, which is the same for everyone
        #[arg(long, conflicts_with_all = ["seed", "difficulty"])]
        daily: bool,
    },
    /// Step through greedy, BFS, DFS and DP on an array
    Explain {
        /// The longest jump from each cell
        #[arg(allow_negative_numbers = true, conflicts_with = "file")]
        nums: Vec<String>,
        /// Read the cases in a file, such as notes or a statement
        #[arg(short, long)]
        file: Option<PathBuf>,
    },
    /// Step through a saved game or a LeetCode 353 case
    Replay {
        /// A record, a case as LeetCode writes it, or the id of a stored game
        #[arg(value_name = "FILE|ID")]
        file: PathBuf,
    },
}

#[derive(Args)]
pub(crate) struct BoardFlags {
    /// The number of columns
    #[arg(long, conflicts_with = "level")]
    width: Option<u32>,
    /// The number of rows
    #[arg(long, conflicts_with = "level")]
    height: Option<u32>,
    /// As many cells as the terminal has room for
    #[arg(long, conflicts_with_all = ["level", "width", "height"])]
    fit: bool,
    /// Join opposite edges
    #[arg(long)]
    wrap: bool,
    #[arg(long, help = level_help(), value_name = "NAME|FILE")]
    level: Option<PathBuf>,
    /// The same seed and moves give the same food
    #[arg(long)]
    seed: Option<u32>,
}

fn one_of<T>(choices: &[T]) -> impl TypedValueParser<Value = T>
where
    T: Clone + Display + FromStr<Err = UnknownName> + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.iter().map(T::to_string)).try_map(|name| name.parse())
}

impl BoardFlags {
    /// `None` when no flag describes the board.
    fn board(&self, usual: (u32, u32), shared: &Shared) -> Result<Option<Board>> {
        if let Some(level) = &self.level {
            return Ok(Some(shared.level(level, self.wrap)?));
        }
        if self.fit {
            return Ok(Some(shared.open_board(BoardSize::Window)?.with_wrap(self.wrap)));
        }
        if self.width.is_none() && self.height.is_none() && !self.wrap {
            return Ok(None);
        }
        let board = Board::new(self.width.unwrap_or(usual.0), self.height.unwrap_or(usual.1))?;
        Ok(Some(board.with_wrap(self.wrap)))
    }
}

impl Command {
    pub(crate) fn screen(&self, shared: &mut Shared) -> Result<Box<dyn Screen>> {
        Ok(match self {
            Self::Play { daily: true, .. } => Box::new(Play::daily(shared)),
            Self::Play { board: flags, speed, .. } => {
                let board = flags.board(SIZES[0], shared)?.map_or_else(|| shared.board(), Ok)?;
                let speed = speed.unwrap_or(shared.settings.speed);
                Box::new(Play::new(board, speed, flags.seed, shared))
            }
            Self::Auto { from: Some(path), at, bot, agent, times, .. } => {
                let Case { value, warnings, .. } = snake_store::read_position(path, *at)?;
                match bot {
                    Some(command) => {
                        Box::new(BotScreen::new(command.clone(), *times, value, warnings))
                    }
                    None => Box::new(Auto::new(value, *agent, warnings)?),
                }
            }
            Self::Auto { board: flags, bot: Some(command), times, .. } => {
                // The same as `snake auto`, so that its seeds name the same games.
                let usual = Board::new(BOT_SIZE.0, BOT_SIZE.1)?;
                let board = flags.board(BOT_SIZE, shared)?.unwrap_or(usual);
                let seed = flags.seed.unwrap_or_else(|| shared.new_seed());
                let setup = Record::seeded(board, seed);
                Box::new(BotScreen::new(command.clone(), *times, setup, Vec::new()))
            }
            Self::Auto { board: flags, agent, .. } => {
                let seed = flags.seed.unwrap_or_else(|| shared.new_seed());
                Box::new(match flags.board(SIZES[0], shared)? {
                    Some(board) => Auto::new(Record::seeded(board, seed), *agent, Vec::new())?,
                    None => Auto::on_usual_board(*agent, seed, shared)?,
                })
            }
            Self::Frog { daily: true, .. } => Box::new(Frog::daily(shared)),
            Self::Frog { seed, difficulty, .. } => {
                // A seed must name the same river for everyone, whatever they last played.
                let usual =
                    if seed.is_some() { Difficulty::default() } else { shared.settings.difficulty };
                let seed = seed.unwrap_or_else(|| shared.new_seed());
                Box::new(Frog::new(seed, difficulty.unwrap_or(usual), shared))
            }
            Self::Explain { file: Some(path), .. } => lesson_for_file(path)?,
            Self::Explain { nums, .. } if nums.is_empty() => Box::new(PasteScreen::for_array()),
            Self::Explain { nums, .. } => lesson_for(&nums.join(" "))?,
            Self::Replay { file } => ReplayScreen::named(file, shared)?,
        })
    }
}
