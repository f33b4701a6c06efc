//! The command line, and the screen that it opens.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use snake_core::auto::AgentKind;
use snake_core::jump::Difficulty;
use snake_core::snake::{Board, SIZES, Speed};
use snake_store::{read_case_file, read_level};

use crate::screens::{Auto, Explorer, Frog, Play, ReplayScreen, Screen, Shared};

const EXAMPLES: &str = "\
Examples:
  snake-tui
  snake-tui play --level rooms --speed fast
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
        /// slow, normal, fast or turbo
        #[arg(long)]
        speed: Option<Speed>,
    },
    /// Watch an agent play, with its route drawn
    Auto {
        #[command(flatten)]
        board: BoardFlags,
        /// planner, cycle or greedy
        #[arg(long)]
        agent: Option<AgentKind>,
    },
    /// Cross the river in the fewest jumps
    Frog {
        /// The same seed gives the same river
        #[arg(long)]
        seed: Option<u32>,
        /// easy, medium or hard
        #[arg(long)]
        difficulty: Option<Difficulty>,
    },
    /// Step through greedy, BFS and DFS on an array
    Explain {
        /// The longest jump from each cell
        #[arg(allow_negative_numbers = true)]
        nums: Vec<String>,
    },
    /// Step through a saved game or a LeetCode 353 case
    Replay {
        /// A record, or a case as LeetCode writes it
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
    /// Join opposite edges
    #[arg(long)]
    wrap: bool,
    /// pillars, cross, arena, rooms, zigzag, or a file drawn with # and .
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<PathBuf>,
    /// The same seed and moves give the same food
    #[arg(long)]
    seed: Option<u32>,
}

impl BoardFlags {
    /// `None` when no flag describes the board.
    fn board(&self) -> Result<Option<Board>> {
        let board = match (&self.level, self.width, self.height) {
            (None, None, None) if !self.wrap => return Ok(None),
            (None, width, height) => {
                Board::new(width.unwrap_or(SIZES[0].0), height.unwrap_or(SIZES[0].1))?
            }
            (Some(level), ..) => read_level(level, self.wrap)?,
        };
        Ok(Some(board.with_wrap(self.wrap)))
    }
}

impl Command {
    pub(crate) fn screen(&self, shared: &mut Shared) -> Result<Box<dyn Screen>> {
        Ok(match self {
            Self::Play { board: flags, speed } => {
                let board = flags.board()?.unwrap_or_else(|| shared.settings.board());
                Box::new(Play::new(
                    board,
                    speed.unwrap_or(shared.settings.speed),
                    flags.seed,
                    shared,
                ))
            }
            Self::Auto { board: flags, agent } => {
                let seed = flags.seed.unwrap_or_else(|| shared.new_seed());
                Box::new(match flags.board()? {
                    Some(board) => Auto::new(board, *agent, seed)?,
                    None => Auto::on_usual_board(*agent, seed, shared)?,
                })
            }
            Self::Frog { seed, difficulty } => {
                // A seed must name the same river for everyone, whatever they last played.
                let usual = seed.map_or(shared.settings.difficulty, |_| Difficulty::default());
                Box::new(Frog::new(
                    seed.unwrap_or_else(|| shared.new_seed()),
                    difficulty.unwrap_or(usual),
                ))
            }
            Self::Explain { nums } if nums.is_empty() => Box::new(Explorer::asking()),
            Self::Explain { nums } => Box::new(Explorer::new(&nums.join(" "))?),
            Self::Replay { file } => Box::new(ReplayScreen::of_case(read_case_file(file)?)),
        })
    }
}
