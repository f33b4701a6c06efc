//! The code beside a lesson's picture.

use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use snake_core::lesson::Focus;

/// Room for the lines that get lit, and their mark.
pub(crate) const WIDTH: u16 = 50;

/// As many lines as fit, up to the one after that which is lit.
pub(crate) fn listing(code: &'static str, focus: Option<&Focus>, height: u16) -> Text<'static> {
    let mut lines = Vec::new();
    let mut lit = 0;
    for (number, text) in (1..).zip(code.lines()) {
        if focus.is_some_and(|focus| focus.line == number) {
            lit = lines.len();
            lines.push(Line::from(format!("▶ {text}")).yellow().bold());
        } else if !text.is_empty() {
            lines.push(Line::from(format!("  {text}")));
        }
    }
    let height = usize::from(height);
    let first =
        (lit + height.min(2)).saturating_sub(height).min(lines.len().saturating_sub(height));
    lines.into_iter().skip(first).collect()
}

pub(crate) fn variables(focus: Option<&Focus>) -> Vec<String> {
    focus.iter().flat_map(|focus| &focus.variables).map(ToString::to_string).collect()
}
