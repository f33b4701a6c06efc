//! `snake`: both problems from the command line.

mod auto;
mod draw_code;
mod draw_jump;
mod draw_snake;
mod grade;
mod input;
mod interrupt;
mod jobs;
mod judge;
mod jump;
mod new;
mod output;
mod run;
mod scores;
mod values;
mod welcome;

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

/// Snake (LeetCode 353) and Jump Game II (LeetCode 45): solve them and see why.
#[derive(Parser)]
#[command(name = "snake", version, after_help = "Run `snake` alone for a worked example of each.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The folder that holds saved games [default: the platform's data folder]
    #[arg(long, global = true, env = "SNAKE_DATA_DIR", value_name = "DIR")]
    #[arg(hide_env_values = true, hide_short_help = true)]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Find the fewest jumps to the last cell (Jump Game II)
    Jump(jump::Arguments),
    /// Play a Snake case and print the score after each move
    Run(run::Arguments),
    /// Let an agent or your own bot play Snake, and count its moves
    Auto(auto::Arguments),
    /// Test your own solution, and show the smallest case that it fails
    Judge(judge::Arguments),
    /// Mark a class's solutions, from the course site's download
    Grade(grade::Arguments),
    /// Write a file to start a solution or a bot from
    New(new::Arguments),
    /// List finished games, best first
    Scores(scores::Arguments),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  snake completions bash > ~/.local/share/bash-completion/completions/snake"
    )]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    snake_judge::enter_sandbox_if_asked();
    let arguments = Arguments::parse();
    let mut out = BufWriter::new(anstream::stdout().lock());
    let result = dispatch(arguments, &mut out);
    let flushed = output::allow_closed_pipe(out.flush().map_err(Into::into));
    match result.and_then(|code| flushed.map(|()| code)) {
        Ok(code) => code,
        Err(error) if interrupt::is_interruption(&error) => ExitCode::from(interrupt::STATUS),
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(&error);
            ExitCode::from(2)
        }
    }
}

fn dispatch(Arguments { command, data_dir }: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    match command {
        None => welcome::print(out, &Arguments::command())?,
        Some(Command::Jump(arguments)) => jump::run(&arguments, out)?,
        Some(Command::Run(arguments)) => run::run(&arguments, out)?,
        Some(Command::Auto(arguments)) => auto::run(&arguments, out)?,
        Some(Command::Judge(arguments)) => return judge::run(&arguments, out),
        Some(Command::Grade(arguments)) => grade::run(&arguments, out)?,
        Some(Command::New(arguments)) => new::run(&arguments, out)?,
        Some(Command::Scores(arguments)) => scores::run(&arguments, data_dir.as_deref(), out)?,
        Some(Command::Completions { shell }) => {
            // `generate` panics when a write fails, so it gets a buffer rather than a pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "snake", &mut script);
            out.write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
