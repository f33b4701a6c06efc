//! One file for each screen.

mod auto;
mod bot;
mod cases;
mod explorer;
mod frog;
mod menu;
mod paste;
mod play;
mod replay;
mod resume;
mod scores;
mod shared;

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::Frame;
use ratatui::layout::Rect;

use snake_core::snake::Direction;

pub(crate) use auto::Auto;
pub(crate) use bot::BotScreen;
pub(crate) use cases::{lesson_for, lesson_for_file};
pub(crate) use explorer::Explorer;
pub(crate) use frog::Frog;
pub(crate) use menu::Menu;
pub(crate) use paste::PasteScreen;
pub(crate) use play::Play;
pub(crate) use replay::ReplayScreen;

pub(crate) use shared::Shared;

use crate::widgets::Hint;

pub(crate) trait Screen {
    fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared);

    fn key(&mut self, key: KeyEvent, shared: &mut Shared) -> Next;

    /// All of its keys, for `?`.
    fn keys(&self) -> Vec<Hint<'static>>;

    /// `q` or Esc was pressed, or the program is ending.
    fn back(&mut self, _: &mut Shared) -> Next {
        Next::Close
    }

    /// The screen over this one has closed.
    fn refresh(&mut self, _: &mut Shared) {}

    /// Whether letters are text rather than commands.
    fn takes_text(&self) -> bool {
        false
    }

    fn paste(&mut self, _: &str) -> Next {
        Next::Stay
    }

    /// The terminal lost focus or changed size.
    fn pause(&mut self) {}

    fn tick_interval(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _: &mut Shared) {}
}

pub(crate) enum Next {
    Stay,
    /// Closes this many screens, and opens another.
    Open {
        closes: usize,
        screen: Box<dyn Screen>,
    },
    Close,
}

impl Next {
    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open { closes: 0, screen: Box::new(screen) }
    }
}

/// Arrows, WASD and hjkl.
fn direction(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::Up | KeyCode::Char('w' | 'k') => Some(Direction::Up),
        KeyCode::Down | KeyCode::Char('s' | 'j') => Some(Direction::Down),
        KeyCode::Left | KeyCode::Char('a' | 'h') => Some(Direction::Left),
        KeyCode::Right | KeyCode::Char('d' | 'l') => Some(Direction::Right),
        _ => None,
    }
}

pub(crate) fn is_control(key: &KeyEvent, letter: char) -> bool {
    key.code == KeyCode::Char(letter) && key.modifiers == KeyModifiers::CONTROL
}
