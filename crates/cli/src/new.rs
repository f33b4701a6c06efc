//! `snake new`.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use snake_judge::{Language, Problem};

use crate::output;
use crate::values::one_of;

const EXAMPLES: &str = "\
Examples:
  snake new jump --lang python
  snake new bot --lang javascript

It prints the file's name, and never overwrites a file. A bot can be in python, javascript, cpp or rust.";

#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    /// A solution to LeetCode 353
    Snake,
    /// A solution to LeetCode 45
    Jump,
    /// A working bot for `snake auto --bot`
    Bot,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// What to write
    #[arg(ignore_case = true)]
    what: Subject,
    /// The file to write [default: a usual name, in the current folder]
    file: Option<PathBuf>,
    /// The language to write it in [default: as the file's name says, or python]
    #[arg(long, value_parser = one_of(Language::ALL), ignore_case = true)]
    lang: Option<Language>,
}

pub(crate) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let named = arguments.file.as_deref().and_then(Language::of_file);
    let language = arguments.lang.or(named).unwrap_or_default();
    let (usual_name, text) = match arguments.what {
        Subject::Snake => language.starter(Problem::Snake),
        Subject::Jump => language.starter(Problem::Jump),
        Subject::Bot => bot(language)?,
    };
    let path = arguments.file.clone().unwrap_or_else(|| usual_name.into());
    let name = path.display();
    let word = output::shell_word(&path.to_string_lossy());
    match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{name} already exists, and was left as it is")
        }
        written => written.with_context(|| format!("cannot write {name}"))?,
    }
    writeln!(out, "{name}")?;
    out.flush()?;
    output::note(match arguments.what {
        Subject::Bot => {
            format!("Play it with: {} --games 200 --compare", bot_command(language, &word))
        }
        Subject::Snake | Subject::Jump => {
            format!("Write your solution there, then run: snake judge {word}")
        }
    });
    Ok(())
}

/// Its usual name and its text.
fn bot(language: Language) -> Result<(&'static str, String)> {
    let (name, text) = match language {
        Language::Python => ("bot.py", include_str!("../bots/bot.py")),
        Language::JavaScript => ("bot.cjs", include_str!("../bots/bot.cjs")),
        Language::Cpp => ("bot.cpp", include_str!("../bots/bot.cpp")),
        Language::Rust => ("bot.rs", include_str!("../bots/bot.rs")),
        other => {
            bail!("there is no bot in {other} to start from; try python, javascript, cpp or rust")
        }
    };
    Ok((name, text.into()))
}

/// `file` is a word of the shell.
fn bot_command(language: Language, file: &str) -> String {
    let play = |command: String| format!("snake auto --bot {}", output::shell_word(&command));
    let [python, built, run] = if cfg!(windows) {
        ["python", "bot.exe", r".\bot.exe"]
    } else {
        ["python3", "bot", "./bot"]
    };
    match language {
        Language::JavaScript => play(format!("node {file}")),
        Language::Cpp => format!("c++ -O2 -o {built} {file} && {}", play(run.into())),
        Language::Rust => format!("rustc -O -o {built} {file} && {}", play(run.into())),
        _ => play(format!("{python} {file}")),
    }
}
