//! The stack of open screens, and what is true of them all.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Size};
use ratatui::style::Stylize;
use ratatui::widgets::{Paragraph, Wrap};
use snake_core::{Day, Random};

use crate::Arguments;
use crate::saves::Saves;
use crate::screens::{Menu, Next, Screen, Shared, is_control};
use crate::widgets::{self, plain};

const SMALLEST: Size = Size::new(50, 16);
/// Between tries to save a game that another program's lock kept out.
const SAVE_AGAIN: Duration = Duration::from_secs(1);
/// The most lines for saying why nothing is being saved.
const PROBLEM_LINES: u16 = 3;

/// What the program is told of the world outside it.
#[derive(Clone, Copy)]
pub struct Surroundings {
    /// New games get their seeds from this one.
    pub seed: u32,
    /// For the daily board and river.
    pub today: Day,
    pub size: Size,
    pub has_colour: bool,
    pub has_unicode: bool,
}

pub struct App {
    /// The last is showing. It is empty once the menu has been left.
    screens: Vec<Box<dyn Screen>>,
    shared: Shared,
    has_colour: bool,
    fits: bool,
    shows_keys: bool,
}

impl App {
    /// Opens the menu, and over it any screen that the arguments name.
    pub fn new(arguments: &Arguments, surroundings: Surroundings) -> Result<Self> {
        let Surroundings { seed, today, size, has_colour, has_unicode } = surroundings;
        let mut saves = Saves::new(arguments.data_dir.clone());
        let mut shared = Shared {
            settings: saves.settings(),
            saves,
            random: Random::new(seed),
            today,
            window: size,
            is_ascii: arguments.ascii || !has_unicode,
            copied: None,
        };
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu::new(&mut shared))];
        if let Some(command) = &arguments.command {
            screens.push(command.screen(&mut shared)?);
        }
        Ok(Self { screens, shared, has_colour, fits: true, shows_keys: false })
    }

    /// For a program that is open past midnight.
    pub fn set_today(&mut self, today: Day) {
        let before = std::mem::replace(&mut self.shared.today, today);
        if let Some(screen) = self.screens.last_mut().filter(|_| before != today) {
            screen.refresh(&mut self.shared);
        }
    }

    /// Whether letters are text rather than commands.
    pub fn takes_text(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.takes_text())
    }

    /// What the player has asked to copy since the last call.
    pub fn take_copied(&mut self) -> Option<String> {
        self.shared.copied.take()
    }

    pub fn pause(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.pause();
        }
    }

    /// Returns whether the program goes on.
    pub fn handle(&mut self, event: Event) -> bool {
        let Some(screen) = self.screens.last_mut() else { return false };
        match event {
            Event::Key(key) if is_control(&key, 'c') => return false,
            Event::Key(key) => self.press(key),
            Event::Paste(text) => {
                let next = screen.paste(&text);
                self.go_to(next);
            }
            Event::FocusLost | Event::Resize(..) => screen.pause(),
            Event::FocusGained | Event::Mouse(_) => {}
        }
        !self.screens.is_empty()
    }

    fn press(&mut self, mut key: KeyEvent) {
        let Some(screen) = self.screens.last_mut() else { return };
        let is_typing = screen.takes_text();
        if self.shows_keys {
            self.shows_keys = false;
            return;
        }
        if key.code == KeyCode::Char('?') && !is_typing {
            screen.pause();
            self.shows_keys = true;
            return;
        }
        if !is_typing && let KeyCode::Char(letter) = &mut key.code {
            letter.make_ascii_lowercase();
        }
        let is_back = key.code == KeyCode::Esc || key.code == KeyCode::Char('q') && !is_typing;
        let next = if is_back {
            screen.back(&mut self.shared)
        } else if self.fits {
            screen.key(key, &mut self.shared)
        } else {
            Next::Stay
        };
        self.go_to(next);
    }

    fn go_to(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Open { closes, screen } => {
                self.screens.truncate(self.screens.len() - closes);
                self.screens.push(screen);
            }
            Next::Close => {
                self.screens.pop();
                if let Some(screen) = self.screens.last_mut() {
                    screen.refresh(&mut self.shared);
                }
            }
        }
    }

    /// The time between ticks; `None` while nothing moves and nothing waits to be saved.
    pub fn tick_interval(&self) -> Option<Duration> {
        match self.screen_interval() {
            None if self.shared.saves.is_waiting() => Some(SAVE_AGAIN),
            interval => interval,
        }
    }

    fn screen_interval(&self) -> Option<Duration> {
        if self.fits && !self.shows_keys { self.screens.last()?.tick_interval() } else { None }
    }

    /// Lets one interval pass.
    pub fn tick(&mut self) {
        if self.screen_interval().is_none() {
            self.shared.saves.save_waiting();
        } else if let Some(screen) = self.screens.last_mut() {
            screen.tick(&mut self.shared);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area();
        self.fits = area.width >= SMALLEST.width && area.height >= SMALLEST.height;
        self.shared.window = area.as_size();
        let Some(screen) = self.screens.last() else { return };
        if !self.fits {
            let [size, needed] =
                [area.as_size(), SMALLEST].map(|it| format!("{}×{}", it.width, it.height));
            let text = format!("The terminal is {size}, and {needed} is needed. Nothing is lost.");
            frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), area);
        } else if let Some(problem) = self.shared.saves.problem() {
            let text = format!("Not saving: {problem}");
            let lines = (text.len() as u16 / area.width + 2).min(PROBLEM_LINES);
            let [page, footer] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(lines)]).areas(area);
            screen.draw(frame, page, &self.shared);
            frame.render_widget(widgets::centred(text).red(), footer);
        } else {
            screen.draw(frame, area, &self.shared);
        }
        if self.fits && self.shows_keys {
            widgets::keys(frame, area, screen.keys());
        }
        plain::restrict(frame.buffer_mut(), self.shared.is_ascii, self.has_colour);
    }

    /// Saves any game in progress. Returns why saving failed, if it did.
    pub fn close(mut self) -> Option<String> {
        for screen in &mut self.screens {
            screen.back(&mut self.shared);
        }
        self.shared.saves.close()
    }
}
