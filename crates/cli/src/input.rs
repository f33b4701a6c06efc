//! Where a command's text comes from: its arguments, a file or standard input.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use snake_core::text::{ErrorKind, Source, TextError};

use crate::output::{self, BadInput};

/// Files smaller than this are read before a progress bar could be seen.
const LONG_FILE: u64 = 32 << 20;

pub(crate) struct Input {
    name: String,
    reader: RefCell<Box<dyn Read>>,
    progress: ProgressBar,
    /// Whether answers go to the terminal that the bar is on.
    is_watched: bool,
}

impl Input {
    /// `example` is what to suggest to someone who is typing.
    pub(crate) fn open(words: &[String], file: Option<&Path>, example: &str) -> Result<Self> {
        if let [word] = words
            && word.contains(char::is_alphabetic)
            && Path::new(word).is_file()
        {
            bail!("`{word}` is a file; read it with --file");
        }
        if !words.is_empty() && words != ["-"] {
            return Ok(Self::of_text("arguments", &words.join(" ")));
        }
        if let Some(path) = file
            && path != "-"
        {
            return Self::of_file(path);
        }
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            output::note(format_args!("Type or paste {example}, then Enter and {end}."));
        }
        Ok(Self::new("standard input", io::stdin()))
    }

    /// The value of a flag.
    pub(crate) fn of_text(name: &str, text: &str) -> Self {
        Self::new(name, io::Cursor::new(text.to_owned()))
    }

    fn of_file(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        if length < LONG_FILE {
            return Ok(Self::new(&name, file));
        }
        let progress = progress_bar(length, "{wide_bar} {bytes} of {total_bytes}");
        Ok(Self { progress: progress.clone(), ..Self::new(&name, progress.wrap_read(file)) })
    }

    fn new(name: &str, reader: impl Read + 'static) -> Self {
        Self {
            name: name.into(),
            reader: RefCell::new(Box::new(reader)),
            progress: ProgressBar::hidden(),
            is_watched: io::stdout().is_terminal(),
        }
    }

    pub(crate) fn source(&self) -> Source<'_> {
        Box::new(|buffer| self.reader.borrow_mut().read(buffer).map_err(|error| error.to_string()))
    }

    /// What was read, unless reading failed or the text was bad.
    pub(crate) fn check<T>(&self, read: Result<T, TextError>) -> Result<T> {
        match read {
            Err(error) if error.kind == ErrorKind::ReadFailure => {
                bail!("cannot read {}: {}", self.name, error.cause)
            }
            read => Ok(read.map_err(|error| BadInput { name: self.name.clone(), error })?),
        }
    }

    /// Takes the progress bar away, so that answers don't run into it.
    pub(crate) fn hide_progress(&self) {
        if self.is_watched && !self.progress.is_finished() {
            self.progress.finish_and_clear();
        }
    }
}

/// A bar on standard error, shown only on a terminal and cleared when dropped.
pub(crate) fn progress_bar(length: u64, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}
