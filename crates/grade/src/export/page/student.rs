//! One student on the class's page: their code, beside what went wrong.

use html_escape::encode_safe as escaped;
use snake_judge::{Evidence, FailedCase};

use super::form;
use crate::finding::{Outcome, Shown, ShownFile};
use crate::row::Row;

fn anchor(row: &Row) -> String {
    // An address has no `*`, so no two anchors are the same.
    escaped(&format!("student-{}", row.address.replace(' ', "*"))).into_owned()
}

pub(super) fn link(row: &Row) -> String {
    format!("<a href=\"#{}\">{}</a>", anchor(row), escaped(&row.student.full_name()))
}

pub(super) fn standing(row: &Row) -> String {
    match (row.mark.confirmed, row.mark.suggestion) {
        (Some(mark), _) => format!("<b>{mark}</b>"),
        (None, Some(suggestion)) => format!("<em>{suggestion} suggested</em>"),
        (None, None) => "<em>waiting</em>".into(),
    }
}

pub(super) fn card(row: &Row, has_controls: bool, is_open: bool) -> String {
    let anchor = anchor(row);
    let doubts: String =
        row.doubts().iter().map(|it| format!("<p class=\"doubt\">{}</p>", escaped(it))).collect();
    let mut controls = String::new();
    if has_controls {
        let figure = if row.is_new_work { row.mark.figure() } else { row.own.mark };
        controls = form("student", &row.address, &row.own, figure, row.is_new_work);
    }
    let late = if row.student.is_late { " <small>late</small>" } else { "" };
    let open = if is_open || !doubts.is_empty() { " open" } else { "" };
    format!(
        "<details id=\"{anchor}\"{open}><summary><strong>{}</strong>{late} \
         <span id=\"mark-of-{anchor}\" data-live>{}</span></summary>\
         <div id=\"form-of-{anchor}\" data-live>{doubts}{controls}</div>{}<dl>{}</dl></details>\n",
        escaped(&row.student.full_name()),
        standing(row),
        files(row),
        facts(row),
    )
}

/// The one that counted comes first.
fn files(row: &Row) -> String {
    let solution = row.finding.solution.as_ref();
    let counted = |file: &ShownFile| solution.filter(|solution| solution.file == file.name);
    let mut files: Vec<&ShownFile> = row.assessment.files.iter().collect();
    files.sort_by_key(|file| counted(file).is_none());
    let mut html = String::new();
    for file in files {
        let remark = match (counted(file), &file.content) {
            (Some(solution), _) => match &solution.place {
                Some(place) => format!("{place} counted"),
                None => "counted".into(),
            },
            (None, Shown::Text(_)) => String::new(),
            (None, Shown::AsHandedOut) => "as it was handed out".into(),
            (None, Shown::NotText) => "not text, so open it in the download".into(),
            (None, Shown::TooLong) => "too long to show, so open it in the download".into(),
        };
        let (name, remark) = (escaped(&file.name), escaped(&remark));
        html += &format!("<p class=\"file\"><code>{name}</code> {remark}</p>{}", listing(file));
    }
    html
}

pub(super) fn counted_code(row: &Row) -> String {
    let is_counted = |file: &&ShownFile| Some(&file.name) == row.columns.judged.as_ref();
    row.assessment.files.iter().find(is_counted).map(listing).unwrap_or_default()
}

fn listing(file: &ShownFile) -> String {
    let Shown::Text(text) = &file.content else { return String::new() };
    let lines: String =
        text.trim_end().lines().map(|it| format!("<span>{}</span>", escaped(it))).collect();
    format!("<pre class=\"code\">{lines}</pre>")
}

fn facts(row: &Row) -> String {
    let mut facts = Vec::new();
    if let Outcome::Failed { evidence: Evidence::FailedCase(failed), .. } = &row.finding.outcome {
        facts.push(("Input", failed.input.lines().last().unwrap_or_default().to_owned()));
        facts.extend([("Expected", failed.expected.clone()), ("Got", failed.got.clone())]);
        facts.extend(first_difference(failed).map(|difference| ("Differs", difference)));
    }
    facts.extend(row.finding.error.clone().map(|error| ("Error", error)));
    // Where a mistake is named, the group's heading has said the same.
    if row.columns.mistakes.is_empty() && row.finding.error.is_none() {
        facts.extend(row.columns.hint.clone().map(|hint| ("Note", hint)));
    }
    facts.push(("Same as", row.columns.same_as.join(", ")));
    let mut html = String::new();
    for (name, text) in facts.iter().filter(|(_, text)| !text.is_empty()) {
        html += &format!("<dt>{name}</dt><dd>{}</dd>", escaped(text.trim_end()));
    }
    html
}

/// For a game's scores.
fn first_difference(failed: &FailedCase) -> Option<String> {
    let [expected, got] = [&failed.expected, &failed.got]
        .map(|scores| Some(scores.strip_prefix("[null,")?.strip_suffix(']')?.split(',')));
    let (index, (expected, got)) =
        expected?.zip(got?).enumerate().find(|(_, (expected, got))| expected != got)?;
    Some(format!("on move {}, which should return {expected} but returns {got}", index + 1))
}
