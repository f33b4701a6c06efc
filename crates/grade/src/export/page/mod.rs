//! The class on one page. As a file it works offline, and when it is served it has controls too.
//!
//! An element with `data-live` is one that a decision may change. `review.js` replaces those.

mod student;

use std::collections::BTreeMap;

use html_escape::encode_safe as escaped;
use snake_core::{Problem, count};

use self::student::{card, counted_code, link};
use super::{Members, groups};
use crate::mark::Marker;
use crate::points::Points;
use crate::row::Row;
use crate::rubric::Ruling;

const KEYS: &str = "<p class=\"keys\"><kbd>Enter</kbd> confirms a group's mark and goes to the next. \
    Type a number to give another. <kbd>j</kbd> and <kbd>k</kbd> move, <kbd>u</kbd> undoes, and \
    <kbd>/</kbd> searches. Each decision is saved at once.</p>";

struct Page<'a> {
    rows: &'a [Row<'a>],
    marker: &'a Marker<'a>,
    has_controls: bool,
}

/// `class.html`.
pub fn class_page(rows: &[Row], marker: &Marker) -> String {
    Page { rows, marker, has_controls: false }.html()
}

/// The same, with a form for each group and each student.
pub fn review_page(rows: &[Row], marker: &Marker) -> String {
    Page { rows, marker, has_controls: true }.html()
}

impl Page<'_> {
    fn html(&self) -> String {
        let title = if self.marker.problem == Problem::Jump { "Jump Game II" } else { "Snake" };
        let mut body = self.header(title);
        body += &format!("<main>{}{}", self.new_work(), self.groups());
        body +=
            &format!("{}{}{}{}</main>", self.others(), self.names(), self.copies(), self.spread());
        let mut script = String::from(include_str!("search.js"));
        if self.has_controls {
            script += include_str!("review.js");
        }
        let style = include_str!("class.css");
        format!(
            "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\">\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
             connect-src 'self'; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\
             <title>{title}: your class's marks</title><style>{style}</style>\n\
             {body}\n<script>{script}</script></html>\n"
        )
    }

    fn header(&self, title: &str) -> String {
        let waiting = self.rows.iter().filter(|row| row.mark.confirmed.is_none()).count();
        let state = match waiting {
            0 => "Every mark is confirmed.".into(),
            1 => "1 mark is waiting for you.".into(),
            _ => format!("{waiting} marks are waiting for you."),
        };
        let (advice, finish) = match (self.has_controls, waiting) {
            (true, _) => (KEYS, "<button id=\"finish\">Finish</button>"),
            (false, 0) => ("", ""),
            (false, _) => (
                "<p>To confirm them here, run your command again with <code>--review</code>.</p>",
                "",
            ),
        };
        format!(
            "<header><h1>{title}: {}</h1><p id=\"state\" data-live role=\"status\">{state}</p>{advice}\
             <nav><a href=\"#groups\">Groups</a> <a href=\"#others\">Everyone else</a> \
             <a href=\"#names\">By name</a> <a href=\"#copies\">Copies</a> \
             <a href=\"#spread\">The spread</a> {finish}</nav></header>\
             <p id=\"failure\" role=\"alert\" hidden></p>",
            count(self.rows.len(), "student")
        )
    }

    /// Their groups' marks can't confirm them, so they come first.
    fn new_work(&self) -> String {
        let links: Vec<String> = self.rows.iter().filter(|row| row.is_new_work).map(link).collect();
        let hidden = if links.is_empty() { " hidden" } else { "" };
        format!(
            "<p id=\"new-work\" class=\"doubt\" data-live{hidden}>These students have handed in new work since you \
             gave them a mark of their own: {}</p>",
            links.join(", ")
        )
    }

    fn groups(&self) -> String {
        let mut html = String::from("<h2 id=\"groups\">Groups</h2>");
        let groups = groups(self.rows);
        if groups.is_empty() {
            html += "<p>No work needs you.</p>";
        }
        for members in &groups {
            let cards: String =
                members.rows.iter().map(|row| card(row, self.has_controls, true)).collect();
            html += &format!(
                "<section>{}<div class=\"cards\">{cards}</div></section>",
                self.heading(members)
            );
        }
        html
    }

    fn heading(&self, Members { group, rows }: &Members) -> String {
        let mark = self.marker.mark(rows[0].finding);
        let is_waiting = rows.iter().any(|row| row.mark.confirmed.is_none() && !row.is_new_work);
        let standing = match (mark.confirmed, mark.suggestion) {
            (Some(mark), _) => format!("Confirmed: {mark}"),
            _ if !is_waiting => "Marked one by one".into(),
            (None, Some(suggestion)) => format!("Suggested: {suggestion}"),
            (None, None) => "No suggestion".into(),
        };
        let id = escaped(&group.id);
        let mut controls = String::new();
        if self.has_controls {
            let ruling = self.marker.rubric.on_group(&group.id);
            controls = form("group", &group.id, &ruling, mark.figure(), is_waiting);
        }
        format!(
            "<div class=\"heading{}\" id=\"group-{id}\" data-live><h3>{} <small><code>{id}</code></small></h3>\
             <p>{}</p><b class=\"standing\">{standing}</b>{controls}</div>",
            if is_waiting { " waiting" } else { "" },
            count(rows.len(), "student"),
            escaped(&group.description),
        )
    }

    fn others(&self) -> String {
        let mut rows: Vec<&Row> = self.rows.iter().filter(|row| row.mark.group.is_none()).collect();
        rows.sort_by_key(|row| row.assessment.doubts.is_empty());
        let cards: String = rows.iter().map(|row| card(row, self.has_controls, false)).collect();
        let cards = if cards.is_empty() { "<p>Nobody.</p>" } else { &cards };
        format!("<h2 id=\"others\">Everyone else</h2><div class=\"list\">{cards}</div>")
    }

    fn names(&self) -> String {
        let mut lines = String::new();
        for row in self.rows {
            let verdict = row.columns.verdict.to_string().replace('_', " ");
            let (name, mark) = (link(row), student::standing(row));
            lines +=
                &format!("<tr><th scope=\"row\">{name}</th><td>{mark}</td><td>{verdict}</td></tr>");
        }
        format!(
            "<h2 id=\"names\">By name</h2><label class=\"search\">Search <input id=\"search\" type=\"search\"></label>\
             <table class=\"names\"><thead><tr><th>Student</th><th>Mark</th><th>Verdict</th></tr></thead>\
             <tbody id=\"name-rows\" data-live>{lines}</tbody></table>"
        )
    }

    fn copies(&self) -> String {
        let mut sets: BTreeMap<u64, Vec<&Row>> = BTreeMap::new();
        for row in self.rows {
            if let Some(fingerprint) = row.fingerprint() {
                sets.entry(fingerprint).or_default().push(row);
            }
        }
        let mut sets: Vec<Vec<&Row>> = sets.into_values().filter(|set| set.len() > 1).collect();
        sets.sort_by_key(|set| &set[0].address);
        let mut html = String::from("<h2 id=\"copies\">Copies</h2>");
        html += if sets.is_empty() {
            "<p>No two students have the same code.</p>"
        } else {
            "<p>This code is the same but for comments and spacing. That changes no mark.</p>"
        };
        for set in sets {
            let side = |row: &&Row| {
                format!("<article><h4>{}</h4>{}</article>", link(row), counted_code(row))
            };
            let sides: String = set.iter().map(side).collect();
            let names: Vec<String> = set.iter().map(|row| row.student.full_name()).collect();
            html += &format!(
                "<details><summary>{}</summary><div class=\"cards\">{sides}</div></details>",
                escaped(&names.join(", "))
            );
        }
        html
    }

    fn spread(&self) -> String {
        let band_of =
            |row: &Row| row.mark.confirmed.map(|mark| f64::from(mark.points()) as u32 / 10);
        let mut bands = vec![("Waiting".to_owned(), None), ("100".into(), Some(10))];
        for tens in (0..10).rev() {
            bands.push((format!("{} to {}", 10 * tens, 10 * tens + 9), Some(tens)));
        }
        let mut lines = String::new();
        for (label, band) in bands {
            let size = self.rows.iter().filter(|row| band_of(row) == band).count();
            let width = 90 * size / self.rows.len();
            lines += &format!(
                "<tr><th>{label}</th><td><i style=\"width:{width}%\"></i>{size}</td></tr>"
            );
        }
        format!(
            "<h2 id=\"spread\">The spread of marks</h2><table id=\"bands\" class=\"spread\" data-live>{lines}</table>"
        )
    }
}

/// `kind` and `key` say whom it decides for. Its box starts with `figure`.
fn form(
    kind: &str,
    key: &str,
    ruling: &Ruling,
    figure: Option<Points>,
    is_waiting: bool,
) -> String {
    let text = |points: Option<Points>| points.map(|points| points.to_string()).unwrap_or_default();
    let (saved, figure) = (text(ruling.mark), text(figure));
    let comment = escaped(ruling.comment.as_deref().unwrap_or_default());
    let undo = if saved.is_empty() && comment.is_empty() {
        ""
    } else {
        "<button type=\"reset\">Undo</button>"
    };
    let (waiting, action) = if is_waiting { (" data-waiting", "Confirm") } else { ("", "Save") };
    let label = if kind == "group" { "Mark" } else { "Own mark" };
    format!(
        "<form data-kind=\"{kind}\" data-key=\"{}\" data-saved=\"{saved}\"{waiting}>\
         <label>{label} <input name=\"mark\" value=\"{figure}\" inputmode=\"decimal\" autocomplete=\"off\"></label>\
         <label class=\"comment\">Comment <textarea name=\"comment\" rows=\"1\" maxlength=\"2000\">{comment}</textarea></label>\
         <button>{action}</button>{undo}</form>",
        escaped(key)
    )
}
