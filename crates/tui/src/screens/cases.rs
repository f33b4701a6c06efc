//! The lesson for one of a text's cases, with a list from which to pick another.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{List, ListState};
use snake_core::text::{AnyCase, Case, Reading, read_any};
use snake_core::{count, printable};
use snake_store::read_text;

use super::{Explorer, Next, ReplayScreen, Screen, Shared};
use crate::widgets::{Hint, centred, facts, page};

pub(crate) struct Cases {
    text: String,
    reading: Reading<AnyCase>,
    /// An index into the cases, and then on into the lists that were passed over.
    shown: usize,
    /// The lesson, or why there is none.
    lesson: Result<Box<dyn Screen>>,
    /// The row that is highlighted, while the list is open.
    selected: Option<usize>,
}

/// The explorer for an array, or the replay for a Snake case.
pub(crate) fn lesson_for(text: &str) -> Result<Box<dyn Screen>> {
    let reading = read_any(text, None)?;
    let lesson = lesson_of(reading.cases[0].clone());
    if reading.cases.len() == 1 && reading.cases[0].mention.is_none() {
        return lesson;
    }
    Ok(Box::new(Cases { text: text.into(), reading, shown: 0, lesson, selected: None }))
}

pub(crate) fn lesson_for_file(path: &Path) -> Result<Box<dyn Screen>> {
    lesson_for(&read_text(path)?).with_context(|| path.display().to_string())
}

fn lesson_of(case: Case<AnyCase>) -> Result<Box<dyn Screen>> {
    Ok(match case.value {
        AnyCase::Jump(nums) => Box::new(Explorer::new(nums, case.warnings)?),
        AnyCase::Snake(record) => Box::new(ReplayScreen::of_case(*record, case.warnings)),
    })
}

impl Cases {
    fn rows(&self) -> usize {
        self.reading.cases.len() + self.reading.passed_over.len()
    }

    fn show(&mut self, row: usize) {
        self.shown = row;
        self.lesson = self.case_at(row).and_then(lesson_of);
    }

    fn case_at(&self, row: usize) -> Result<Case<AnyCase>> {
        let Reading { cases, passed_over } = &self.reading;
        let Some(index) = row.checked_sub(cases.len()) else { return Ok(cases[row].clone()) };
        let line = passed_over[index].line;
        let earlier = passed_over[..index].iter().filter(|other| other.line == line).count();
        let mut on_the_line = read_any(&self.text, Some(line))?.cases;
        Ok(on_the_line.swap_remove(earlier.min(on_the_line.len() - 1)))
    }

    fn describe(&self, row: usize) -> String {
        let Reading { cases, passed_over } = &self.reading;
        let Some(case) = cases.get(row) else {
            return format!("Passed over: {}", passed_over[row - cases.len()]);
        };
        let number = format!("Case {} of {}", row + 1, cases.len());
        match &case.mention {
            Some(mention) => format!("{number}: {mention}"),
            None => number,
        }
    }

    /// Which case is on show, and how to reach the others.
    fn status(&self) -> [Line<'static>; 2] {
        let mut hints = Vec::new();
        if self.reading.cases.len() > 1 {
            hints.extend(["[ ]".bold(), " other cases  ".dim()]);
        }
        let passed_over = self.reading.passed_over.len();
        if passed_over > 0 {
            hints
                .extend(["t".bold(), format!(" {} passed over", count(passed_over, "list")).dim()]);
        } else if self.rows() > 1 {
            hints.extend(["t".bold(), " list them".dim()]);
        }
        [Line::from(self.describe(self.shown)).cyan(), Line::from(hints)].map(Line::centered)
    }

    fn draw_list(&self, frame: &mut Frame, area: Rect, selected: usize) {
        let keys = [("↑↓", "choose"), ("Enter", "open"), ("q", "back")];
        let body = page(frame, area, facts("In this text", &[]), &keys);
        let body = body.centered_horizontally(Constraint::Max(100));
        // Only the rows in view are worded, since a file may have very many.
        let first = selected - selected % usize::from(body.height.max(1));
        let rows = (first..self.rows()).take(body.height.into()).map(|row| self.describe(row));
        let list = List::new(rows).highlight_symbol("> ").highlight_style(Style::new().bold());
        let mut state = ListState::default().with_selected(Some(selected - first));
        frame.render_stateful_widget(list, body, &mut state);
    }
}

impl Screen for Cases {
    fn key(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        let last_case = self.reading.cases.len() - 1;
        match (self.selected, key.code) {
            (Some(row), KeyCode::Up) => self.selected = Some(row.saturating_sub(1)),
            (Some(row), KeyCode::Down) => self.selected = Some((row + 1).min(self.rows() - 1)),
            (Some(row), KeyCode::Enter) => {
                self.selected = None;
                self.show(row);
            }
            (Some(_), _) => {}
            (None, KeyCode::Char('t')) => self.selected = Some(self.shown),
            (None, KeyCode::Char('[')) => self.show(self.shown.saturating_sub(1).min(last_case)),
            (None, KeyCode::Char(']')) => self.show((self.shown + 1).min(last_case)),
            (None, _) => return self.lesson.as_mut().map_or(Next::Stay, |it| it.key(key, shared)),
        }
        Next::Stay
    }

    fn keys(&self) -> Vec<Hint<'static>> {
        let mut keys = self.lesson.as_ref().map_or(Vec::new(), |lesson| lesson.keys());
        keys.extend([("[ ]", "the case before, the next"), ("t", "list what the text holds")]);
        keys
    }

    fn back(&mut self, _: &mut Shared) -> Next {
        if self.selected.take().is_some() { Next::Stay } else { Next::Close }
    }

    fn paste(&mut self, text: &str) -> Next {
        self.lesson.as_mut().map_or(Next::Stay, |lesson| lesson.paste(text))
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.lesson.as_ref().ok().filter(|_| self.selected.is_none())?.tick_interval()
    }

    fn tick(&mut self, shared: &mut Shared) {
        if let Ok(lesson) = &mut self.lesson {
            lesson.tick(shared);
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        if let Some(selected) = self.selected {
            return self.draw_list(frame, area, selected);
        }
        let [title, hints] = self.status();
        let hint_lines = u16::from(self.rows() > 1);
        let heights = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(hint_lines)];
        let [top, body, foot] = Layout::vertical(heights).areas(area);
        frame.render_widget(title, top);
        frame.render_widget(hints, foot);
        match &self.lesson {
            Ok(lesson) => lesson.draw(frame, body, shared),
            Err(error) => {
                let middle = body.centered_vertically(Constraint::Length(4));
                frame.render_widget(centred(printable(&error.to_string())).red(), middle);
            }
        }
    }
}
