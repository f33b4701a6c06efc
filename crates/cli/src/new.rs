//! `snake new`.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use snake_judge::{Language, Problem};

use crate::choices::one_of;
use crate::output;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  snake new jump --lang python\n\nIt prints the file's name, and never overwrites a file."
)]
pub(crate) struct Arguments {
    /// The problem to solve
    #[arg(value_parser = one_of(Problem::ALL), ignore_case = true)]
    problem: Problem,
    /// The file to write [default: a usual name, in the current folder]
    file: Option<PathBuf>,
    /// The language to write it in [default: as the file's name says, or python]
    #[arg(long, value_parser = one_of(Language::ALL), ignore_case = true)]
    lang: Option<Language>,
}

pub(crate) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let named = arguments.file.as_deref().and_then(Language::of_file);
    let language = arguments.lang.or(named).unwrap_or(Language::Python);
    let (usual_name, text) = language.starter(arguments.problem);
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
    output::note(format_args!("Write your solution there, then run: snake judge {word}"));
    Ok(())
}
