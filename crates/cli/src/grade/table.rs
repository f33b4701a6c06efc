//! The marks in a terminal.

use std::collections::BTreeMap;
use std::io::{self, Write};

use console::{Alignment, measure_text_width, pad_str, truncate_str};
use snake_core::{count, printable};
use snake_grade::{Columns, RowVerdict};
use snake_judge::Verdict;

use crate::output::{BOLD, GREEN, RED, YELLOW};

const WIDEST_NAME: usize = 28;
const WIDTH: usize = 100;
const MOST_MISTAKES: usize = 5;
const ACCEPTED: RowVerdict = RowVerdict::Judged(Verdict::Accepted);
/// The columns from the end of the name to the start of the notes.
const MIDDLE_WIDTH: usize = 34;

pub(super) fn print(rows: &[&Columns], out: &mut dyn Write) -> io::Result<()> {
    let widths = rows.iter().map(|row| measure_text_width(&printable(&row.student)));
    let width = widths.fold("Student".len(), usize::max).min(WIDEST_NAME);
    writeln!(out, "{BOLD}{:<width$}  Mark  Suggested  Verdict        Notes{BOLD:#}", "Student")?;
    for row in rows {
        let name = printable(&row.student);
        let name = truncate_str(&name, width, "…");
        let name = pad_str(&name, width, Alignment::Left, None);
        let style = match row.mark {
            None => YELLOW,
            Some(_) if row.verdict == ACCEPTED => GREEN,
            Some(_) => RED,
        };
        let mark = row.mark.map_or("-".into(), |mark| mark.to_string());
        let suggested = row.suggested.filter(|_| row.mark.is_none());
        let suggested = suggested.map(|figure| figure.to_string()).unwrap_or_default();
        let (verdict, notes) = (row.verdict.to_string(), notes(row));
        let notes = truncate_str(&notes, WIDTH - width - MIDDLE_WIDTH, "…");
        let padding =
            if notes.is_empty() { 0 } else { 15_usize.saturating_sub(verdict.len()).max(1) };
        writeln!(
            out,
            "{name}  {mark:>4}  {suggested:>9}  {style}{verdict}{style:#}{:padding$}{notes}",
            ""
        )?;
    }
    print_summary(rows, out)
}

fn notes(row: &Columns) -> String {
    let mut notes = Vec::new();
    if row.review.is_some() {
        notes.push("REVIEW".into());
    }
    if row.late {
        notes.push("late".into());
    }
    if row.files.len() > 1 {
        notes.extend(row.judged.as_ref().map(|file| format!("judged {file}")));
    }
    notes.extend(row.mistakes.iter().map(|mistake| mistake.id().into()));
    if !row.same_as.is_empty() {
        notes.push(format!("same as {}", row.same_as.join(", ")));
    }
    notes.extend(row.hint.clone().filter(|_| row.mistake.is_none()));
    printable(&notes.join("; "))
}

fn print_summary(rows: &[&Columns], out: &mut dyn Write) -> io::Result<()> {
    let accepted = rows.iter().filter(|row| row.verdict == ACCEPTED).count();
    let waiting = rows.iter().filter(|row| row.mark.is_none()).count();
    let verb = if waiting == 1 { "is" } else { "are" };
    let (marks, students) = (count(waiting, "mark"), count(rows.len(), "student"));
    writeln!(
        out,
        "\n{BOLD}{marks} {verb} waiting for you.{BOLD:#} {accepted} of {students} accepted."
    )?;
    let mut reviews: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    let mut mistakes: BTreeMap<&str, usize> = BTreeMap::new();
    for row in rows {
        if let Some(review) = &row.review {
            reviews.entry(review).or_default().push(&row.student);
        }
        for mistake in &row.mistakes {
            *mistakes.entry(mistake.id()).or_default() += 1;
        }
    }
    for (review, names) in reviews {
        writeln!(
            out,
            "  {YELLOW}{}{YELLOW:#}  {}",
            printable(&names.join("; ")),
            printable(review)
        )?;
    }
    let mut mistakes = Vec::from_iter(mistakes);
    mistakes.sort_by_key(|&(_, students)| std::cmp::Reverse(students));
    if !mistakes.is_empty() {
        writeln!(out, "\n{BOLD}The commonest mistakes{BOLD:#}")?;
    }
    for (mistake, students) in mistakes.iter().take(MOST_MISTAKES) {
        writeln!(out, "{students:>4}  {mistake}")?;
    }
    Ok(())
}
