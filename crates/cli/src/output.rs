//! Styles, JSON lines, warnings and errors.

use std::fmt::Display;
use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};

use snake_core::printable;
use snake_core::text::{Case, ErrorKind, Mention, TextError};

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GREEN: Style = AnsiColor::Green.on_default().bold();
pub(crate) const RED: Style = AnsiColor::Red.on_default().bold();
pub(crate) const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const CYAN: Style = AnsiColor::Cyan.on_default().bold();

/// Text that could not be read, and the file or flag that it came from.
#[derive(Debug)]
pub(crate) struct BadInput {
    pub(crate) name: String,
    pub(crate) error: TextError,
}

impl Display for BadInput {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let TextError { cause, line, column, excerpt, span, .. } = &self.error;
        let line = *line as usize;
        let name = printable(&self.name);
        let snippet = Snippet::source(excerpt)
            .line_start(line)
            .annotation(AnnotationKind::Primary.span(span.clone()));
        // The excerpt may be the middle of a long line, so the column is given apart from it.
        let place = Level::NOTE.no_name().message(format!("{name}, line {line}, column {column}"));
        let mut report = Level::ERROR.primary_title(cause).element(snippet).element(place);
        if self.error.kind == ErrorKind::OtherProblem {
            report = report.element(
                Level::HELP.message("`snake jump` takes an array, and `snake run` a Snake case"),
            );
        }
        formatter.write_str(&Renderer::styled().render(&[report]))
    }
}

impl std::error::Error for BadInput {}

pub(crate) fn json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Writes to standard error. There is nowhere to report a failure to do so.
pub(crate) fn note(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub(crate) fn warning(message: &str) {
    note(format_args!("{YELLOW}warning{YELLOW:#}: {}", printable(message)));
}

/// What the reader says of a case: what it read and where, and its warnings.
pub(crate) fn about_a_case<T>(case: &Case<T>) {
    if let Some(mention) = &case.mention {
        note(format_args!("{DIM}Read {mention}{DIM:#}"));
    }
    for message in &case.warnings {
        warning(message);
    }
}

/// Lists what the reader did not take for cases. `advice` is given the line of the first.
pub(crate) fn passed_over(mentions: &[Mention], advice: fn(u64) -> String) {
    const MOST_SHOWN: usize = 20;
    let Some(first) = mentions.first() else { return };
    let shown: Vec<String> = mentions.iter().take(MOST_SHOWN).map(Mention::to_string).collect();
    let more = match mentions.len() - shown.len() {
        0 => String::new(),
        more => format!("; and {more} more"),
    };
    note(format_args!(
        "{DIM}Passed over {}{more}. {}{DIM:#}",
        shown.join("; "),
        advice(first.line)
    ));
}

pub(crate) fn suggest_line(line: u64) -> String {
    format!("To read one, give its line, as in --line {line}.")
}

pub(crate) fn error(error: &anyhow::Error) {
    match error.downcast_ref::<BadInput>() {
        Some(bad_input) => note(bad_input),
        None => note(format_args!("{RED}error{RED:#}: {}", printable(&format!("{error:#}")))),
    }
}

/// `text` as one word of a command that can be pasted into a shell.
pub(crate) fn shell_word(text: &str) -> String {
    let text = printable(text);
    if cfg!(windows) {
        windows_word(&text)
    } else {
        shlex::try_quote(&text).map(String::from).unwrap_or_default()
    }
}

/// cmd.exe knows only double quotes, and PowerShell takes those too.
fn windows_word(text: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || r"_-.:/\".contains(character);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.into();
    }
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// For output whose loss must not change the exit status.
pub(crate) fn allow_closed_pipe(written: anyhow::Result<()>) -> anyhow::Result<()> {
    match written {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        other => other,
    }
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

#[cfg(test)]
mod tests {
    use super::windows_word;

    #[test]
    fn a_word_for_windows_has_double_quotes_where_it_needs_any() {
        assert_eq!(windows_word(r".\bot.exe"), r".\bot.exe");
        assert_eq!(windows_word("python bot.py"), r#""python bot.py""#);
        assert_eq!(windows_word(r#"node "my bot.cjs""#), r#""node ""my bot.cjs""""#);
    }
}
