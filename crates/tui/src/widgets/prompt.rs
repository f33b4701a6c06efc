//! A box to type or paste into.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph};
use snake_core::printable;

use super::{centred, facts, page};

const MAX_MIB: usize = 4;

#[derive(Default)]
pub(crate) struct Prompt {
    /// The text on each side of the cursor.
    before: String,
    after: String,
    pub(crate) error: String,
}

impl Prompt {
    /// Returns the text when Enter is pressed.
    pub(crate) fn key(&mut self, key: KeyEvent) -> Option<String> {
        match key.code {
            KeyCode::Enter => return Some(format!("{}{}", self.before, self.after)),
            KeyCode::Char('u') if key.modifiers == KeyModifiers::CONTROL => *self = Self::default(),
            KeyCode::Char(letter) if key.modifiers != KeyModifiers::CONTROL => {
                self.paste(letter.encode_utf8(&mut [0; 4]))
            }
            KeyCode::Tab => self.paste("\t"),
            KeyCode::Backspace => _ = self.before.pop(),
            KeyCode::Delete if !self.after.is_empty() => _ = self.after.remove(0),
            KeyCode::Left => {
                if let Some(letter) = self.before.pop() {
                    self.after.insert(0, letter);
                }
            }
            KeyCode::Right if !self.after.is_empty() => self.before.push(self.after.remove(0)),
            KeyCode::Home => self.after.insert_str(0, &std::mem::take(&mut self.before)),
            KeyCode::End => self.before += &std::mem::take(&mut self.after),
            _ => {}
        }
        None
    }

    pub(crate) fn paste(&mut self, text: &str) {
        if self.before.len() + self.after.len() + text.len() > MAX_MIB << 20 {
            self.error = format!("That is too long to paste: the limit is {MAX_MIB} MiB.");
        } else {
            self.error.clear();
            self.before += &text.replace("\r\n", "\n").replace('\r', "\n");
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, area: Rect, title: &str, question: &str) {
        let keys = [("Enter", "go"), ("Ctrl-U", "clear"), ("Esc", "back")];
        let body = page(frame, area, facts(title, &[]), &keys);
        let body = body.centered(Constraint::Max(76), Constraint::Max(11));
        let [asked, typed, error] = Layout::vertical([3, 3, 5].map(Constraint::Length)).areas(body);
        let room = usize::from(typed.width.saturating_sub(4));
        let start =
            self.before.char_indices().rev().take(room).last().map_or(0, |(start, _)| start);
        let before = printable(&self.before[start..]);
        let cursor = Line::raw(&before).width() as u16;
        let scroll = cursor.saturating_sub(room as u16);
        let after: String = self.after.chars().take(room).collect();
        let text = before + &printable(&after);
        frame.render_widget(centred(question), asked);
        let block = Block::bordered().border_type(BorderType::Rounded);
        frame.render_widget(Paragraph::new(text).scroll((0, scroll)).block(block), typed);
        frame.render_widget(centred(printable(&self.error)).red(), error);
        frame.set_cursor_position((typed.x + 1 + cursor - scroll, typed.y + 1));
    }
}
