//! The marks in a terminal.

use std::collections::BTreeMap;
use std::io::{self, Write};

use console::{Alignment, measure_text_width, pad_str, truncate_str};
use snake_core::{count, printable};
use snake_grade::Columns;
use snake_judge::Verdict;

use crate::output::{BOLD, GREEN, RED, YELLOW};

const WIDEST_NAME: usize = 28;
const WIDTH: usize = 100;
const MOST_MISTAKES: usize = 5;

pub(super) fn print(rows: &[&Columns], out: &mut dyn Write) -> io::Result<()> {
    let widths = rows.iter().map(|row| measure_text_width(&printable(&row.student)));
    let width = widths.fold("Student".len(), usize::max).min(WIDEST_NAME);
    writeln!(out, "{BOLD}{:<width$}  Mark  Verdict        Notes{BOLD:#}", "Student")?;
    for row in rows {
        let name = printable(&row.student);
        let name = truncate_str(&name, width, "…");
        let name = pad_str(&name, width, Alignment::Left, None);
        let (style, mark) = match row.mark {
            Some(mark) => (
                if row.verdict == Verdict::Accepted.name() { GREEN } else { RED },
                mark.to_string(),
            ),
            None => (YELLOW, "-".into()),
        };
        let notes = notes(row);
        let notes = truncate_str(&notes, WIDTH - width - 23, "…");
        let padding = if notes.is_empty() { 0 } else { 15 - row.verdict.len() };
        writeln!(out, "{name}  {mark:>4}  {style}{}{style:#}{:padding$}{notes}", row.verdict, "")?;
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
    notes.extend(row.mistakes.iter().cloned());
    if !row.same_as.is_empty() {
        notes.push(format!("same as {}", row.same_as.join(", ")));
    }
    notes.extend(row.hint.clone().filter(|_| row.mistake.is_none()));
    printable(&notes.join("; "))
}

fn print_summary(rows: &[&Columns], out: &mut dyn Write) -> io::Result<()> {
    let accepted = rows.iter().filter(|row| row.verdict == Verdict::Accepted.name()).count();
    let for_review = rows.iter().filter(|row| row.review.is_some()).count();
    let (review, students) = (count(for_review, "row"), count(rows.len(), "student"));
    let verb = if for_review == 1 { "needs" } else { "need" };
    writeln!(out, "\n{BOLD}{review} {verb} review.{BOLD:#} {accepted} of {students} accepted.")?;
    let mut mistakes: BTreeMap<&str, usize> = BTreeMap::new();
    for row in rows {
        if let Some(review) = &row.review {
            let (name, review) = (printable(&row.student), printable(review));
            writeln!(out, "  {YELLOW}{name}{YELLOW:#}  {review}")?;
        }
        for mistake in &row.mistakes {
            *mistakes.entry(mistake).or_default() += 1;
        }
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
