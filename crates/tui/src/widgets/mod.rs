//! Pieces that several screens draw.

pub(crate) mod board;
pub(crate) mod cells;
pub(crate) mod code;
pub(crate) mod miniature;
pub(crate) mod plain;
pub(crate) mod playback;
pub(crate) mod prompt;
pub(crate) mod race;
mod snake;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Wrap};

/// A key and what it does.
pub(crate) type Hint<'a> = (&'a str, &'a str);

pub(crate) fn centred<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).centered().wrap(Wrap { trim: true })
}

/// Labelled values on one line, after a title.
pub(crate) fn facts(title: &str, facts: &[(&str, String)]) -> Line<'static> {
    let mut line = Line::from(title.to_owned().green().bold());
    for (label, value) in facts {
        let label = if label.is_empty() { "  ".into() } else { format!("  {label} ") };
        line.extend([label.dim(), value.clone().bold()]);
    }
    line
}

/// Hints on as many lines as `width` needs.
pub(crate) fn hints(hints: &[Hint], width: u16) -> Text<'static> {
    let mut lines: Vec<Line> = Vec::new();
    for &(key, action) in hints {
        let spans = [Span::raw("  "), key.to_owned().bold(), format!(" {action}").dim()];
        let needed: usize = spans.iter().map(Span::width).sum();
        match lines.last_mut().filter(|line| line.width() + needed <= width.into()) {
            Some(line) => line.extend(spans),
            None => lines.push(spans.into_iter().skip(1).collect()),
        }
    }
    Text::from(lines).centered()
}

/// The hints that end a footer which has no room for all of a screen's keys.
pub(crate) const MORE: [Hint; 2] = [("?", "keys"), ("q", "back")];

/// Draws a header and the key hints, and returns the room between them.
pub(crate) fn page(frame: &mut Frame, area: Rect, title: Line, keys: &[Hint]) -> Rect {
    header(frame, area, title);
    footer(frame, area, keys)
}

/// Draws the first line of a page.
pub(crate) fn header(frame: &mut Frame, area: Rect, line: Line) {
    let is_too_long = line.width() > area.width.into();
    frame.render_widget(if is_too_long { line } else { line.centered() }, area);
}

/// Draws the key hints, and returns the room between them and the header.
pub(crate) fn footer(frame: &mut Frame, area: Rect, keys: &[Hint]) -> Rect {
    let keys = hints(keys, area.width);
    let heights =
        [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(keys.height() as u16)];
    let [_, body, bottom] = Layout::vertical(heights).areas(area);
    frame.render_widget(keys, bottom);
    body
}

/// Draws any warnings at the foot of `area`, and returns the room above them.
pub(crate) fn warnings(frame: &mut Frame, area: Rect, warnings: &[String]) -> Rect {
    const LINES: u16 = 3;
    if warnings.is_empty() {
        return area;
    }
    let [rest, foot] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(LINES)]).areas(area);
    frame.render_widget(centred(warnings.join("; ")).red(), foot);
    rest
}

/// A screen's own keys, and those that work everywhere.
pub(crate) fn keys(frame: &mut Frame, area: Rect, mut keys: Vec<Hint>) {
    keys.extend([("q, Esc", "back"), ("Ctrl-C", "quit")]);
    if cfg!(unix) {
        keys.push(("Ctrl-Z", "suspend"));
    }
    let widest = |part: fn(&Hint) -> usize| keys.iter().map(part).max().unwrap_or(0);
    let key_width = widest(|(key, _)| key.chars().count());
    let action_width = widest(|(_, action)| action.len());
    let line = |(key, action): &Hint| {
        let action = format!("  {action:<action_width$}");
        Line::from_iter([format!("{key:>key_width$}").bold(), action.into()])
    };
    frame.render_widget(Clear, area);
    panel(frame, area, "Keys".green(), keys.iter().map(line).collect());
}

/// A framed message in the middle of `area`, over whatever is there.
pub(crate) fn panel(frame: &mut Frame, area: Rect, title: Span, text: Text) {
    // The frame takes one on each side, and the padding one more on the left and the right.
    let width = text.width().max(title.width()) as u16 + 4;
    let height = text.height() as u16 + 2;
    let area = area.centered(Constraint::Length(width), Constraint::Length(height));
    let title = Line::from_iter([" ".into(), title.bold(), " ".into()]).centered();
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .title(title)
        .padding(Padding::horizontal(1));
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(text).centered().block(block), area);
}
