//! The class on one page, which works offline and has no script.

use html_escape::encode_safe as escaped;
use snake_core::count;

use super::{Group, groups};
use crate::finding::Outcome;
use crate::mark::shortened;
use crate::row::Row;

const MOST_LINES: usize = 400;

/// The rows for review, the spread of marks, and the students by mistake.
pub fn class_page(rows: &[Row]) -> String {
    let for_review: Vec<&Row> = rows.iter().filter(|row| row.columns.review.is_some()).collect();
    let mut body = format!(
        "<h1>{}, {} for review</h1><h2>For review</h2>",
        count(rows.len(), "student"),
        for_review.len()
    );
    body += &students(&for_review);
    body += &format!("<h2>The spread of marks</h2>{}<h2>By mistake</h2>", spread(rows));
    for Group { item, members } in groups(rows) {
        let (id, size) = (&item.id, count(members.len(), "student"));
        body += &format!("<h3><code>{id}</code> {size}</h3><p>{}</p>", escaped(&item.description));
        body += &students(&members);
    }
    let rest: Vec<&Row> = rows.iter().filter(|row| row.mark.items.is_empty()).collect();
    body += &format!("<h2>Everyone else</h2>{}", students(&rest));
    include_str!("class.html").replace("<!-- class -->", &body)
}

fn spread(rows: &[Row]) -> String {
    let mut bands = vec![("No mark".to_owned(), None), ("100".into(), Some(10))];
    bands.extend(
        (0..10).rev().map(|tens| (format!("{} to {}", 10 * tens, 10 * tens + 9), Some(tens))),
    );
    let mut table = String::from("<table>");
    for (label, tens) in bands {
        let size = rows.iter().filter(|row| row.columns.mark.map(|mark| mark / 10) == tens).count();
        let width = 90 * size / rows.len();
        table +=
            &format!(r#"<tr><th>{label}</th><td><i style="width:{width}%"></i>{size}</td></tr>"#);
    }
    table + "</table>"
}

fn students(rows: &[&Row]) -> String {
    if rows.is_empty() {
        return "<p>Nobody.</p>".into();
    }
    rows.iter().map(|row| student(row)).collect()
}

fn student(row: &Row) -> String {
    let columns = &row.columns;
    let mark = columns.mark.map_or("–".into(), |mark| mark.to_string());
    let gist = columns.review.clone().unwrap_or_else(|| columns.verdict.replace('_', " "));
    let mut facts = vec![("Mark", row.mark.reasons.join(" "))];
    if let Outcome::Failed { evidence, .. } = &row.finding.outcome {
        facts.push(("Input", evidence.input.lines().map(shortened).collect::<Vec<_>>().join("\n")));
        facts.push(("Expected", shortened(&evidence.expected)));
        facts.push(("Got", shortened(&evidence.got)));
    }
    facts.extend(columns.hint.clone().map(|hint| ("Hint", hint)));
    facts.extend([("Files", columns.files.join(", ")), ("Same as", columns.same_as.join(", "))]);
    let mut list = String::new();
    for (name, text) in facts.iter().filter(|(_, text)| !text.is_empty()) {
        list += &format!("<dt>{name}</dt><dd>{}</dd>", escaped(text));
    }
    let code = row.finding.solution.as_ref().map_or("", |solution| &solution.code);
    let mut lines = String::new();
    for line in code.lines().take(MOST_LINES) {
        lines += &format!("<span>{}</span>\n", escaped(line));
    }
    if code.lines().nth(MOST_LINES).is_some() {
        lines += "…";
    }
    format!(
        "<details><summary><b>{mark}</b> <strong>{}</strong> {}{}</summary>\
         <div><pre>{lines}</pre><dl>{list}</dl></div></details>\n",
        escaped(&row.student.full_name()),
        if columns.late { "Late. " } else { "" },
        escaped(&gist)
    )
}
