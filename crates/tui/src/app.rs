//! The stack of open screens, and what is true of them all.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Size};
use ratatui::style::Stylize;
use ratatui::widgets::{Paragraph, Wrap};
use snake_core::Random;

use crate::Arguments;
use crate::saves::Saves;
use crate::screens::{Menu, Next, Screen, Shared};
use crate::widgets::{self, plain};

const SMALLEST: Size = Size::new(50, 16);

/// The whole program, apart from its terminal.
pub struct App {
    /// The last is showing. It is empty once the menu has been left.
    screens: Vec<Box<dyn Screen>>,
    shared: Shared,
    ascii: bool,
    has_colour: bool,
    fits: bool,
}

impl App {
    /// Opens the menu, and over it any screen that the arguments name. New games get their seeds
    /// from `seed`.
    pub fn new(arguments: &Arguments, seed: u32, has_colour: bool) -> Result<Self> {
        let mut saves = Saves::new(arguments.data_dir.clone());
        let mut shared = Shared { settings: saves.settings(), saves, random: Random::new(seed) };
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu::new(&mut shared))];
        screens.extend(
            arguments.command.as_ref().map(|command| command.screen(&mut shared)).transpose()?,
        );
        Ok(Self { screens, shared, ascii: arguments.ascii, has_colour, fits: true })
    }

    /// Returns whether the program goes on.
    pub fn handle(&mut self, event: Event) -> bool {
        let Some(screen) = self.screens.last_mut() else { return false };
        match event {
            Event::Key(key) if key.is_release() => {}
            Event::Key(KeyEvent {
                code: KeyCode::Char('c'),
                modifiers: KeyModifiers::CONTROL,
                ..
            }) => return false,
            Event::Key(key) => self.press(key),
            Event::Paste(text) => screen.paste(&text),
            Event::FocusLost | Event::Resize(..) => screen.pause(),
            Event::FocusGained | Event::Mouse(_) => {}
        }
        !self.screens.is_empty()
    }

    fn press(&mut self, mut key: KeyEvent) {
        let Some(screen) = self.screens.last_mut() else { return };
        if let (KeyCode::Char(letter), false) = (&mut key.code, screen.takes_text()) {
            letter.make_ascii_lowercase();
        }
        let is_back =
            key.code == KeyCode::Esc || key.code == KeyCode::Char('q') && !screen.takes_text();
        let next = match is_back {
            true => screen.back(&mut self.shared),
            false if self.fits => screen.key(key, &mut self.shared),
            false => Next::Stay,
        };
        match next {
            Next::Stay => {}
            Next::Open(screen) => self.screens.push(screen),
            Next::Close => {
                self.screens.pop();
                self.screens
                    .last_mut()
                    .into_iter()
                    .for_each(|screen| screen.refresh(&mut self.shared));
            }
        }
    }

    /// The time between ticks; `None` while nothing moves.
    pub fn tick_interval(&self) -> Option<Duration> {
        self.screens.last().filter(|_| self.fits)?.tick_interval()
    }

    /// Lets one interval pass.
    pub fn tick(&mut self) {
        if let (Some(_), Some(screen)) = (self.tick_interval(), self.screens.last_mut()) {
            screen.tick(&mut self.shared);
        }
    }

    /// Draws the screen that is showing.
    pub fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area();
        self.fits = area.width >= SMALLEST.width && area.height >= SMALLEST.height;
        let Some(screen) = self.screens.last() else { return };
        if self.fits {
            let problem =
                self.shared.saves.problem().map(|problem| format!("Not saving: {problem}"));
            let lines =
                problem.as_ref().map_or(0, |text| (text.len() as u16 / area.width + 2).min(3));
            let [page, footer] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(lines)]).areas(area);
            screen.draw(frame, page, &self.shared);
            frame.render_widget(widgets::centred(problem.unwrap_or_default()).red(), footer);
        } else {
            let (needed, now) = (format!("{}×{}", SMALLEST.width, SMALLEST.height), area.as_size());
            let text = format!(
                "The terminal is {}×{}, and {needed} is needed. Nothing is lost.",
                now.width, now.height
            );
            frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), area);
        }
        plain::restrict(frame.buffer_mut(), self.ascii, self.has_colour);
    }

    /// Saves any game in progress. Returns why saving failed, if it ever did.
    pub fn close(mut self) -> Option<String> {
        for screen in &mut self.screens {
            screen.back(&mut self.shared);
        }
        self.shared.saves.problem().map(|problem| format!("not saved: {problem}"))
    }
}
