//! Every screen, drawn on ratatui's test backend. Ticks are calls, so nothing sleeps.

mod auto;
mod daily;
mod drawing;
mod lessons;
mod menu;
mod play;
mod saves;

use std::path::Path;

use clap::Parser;
use crossterm::event::{Event, KeyCode};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use snake_tui::{App, Arguments, Surroundings};
use tempfile::tempdir;

struct Session {
    app: App,
    terminal: Terminal<TestBackend>,
}

fn start(folder: &Path, line: &str) -> anyhow::Result<App> {
    let words = ["snake-tui", "--data-dir", folder.to_str().unwrap()];
    App::new(
        &Arguments::parse_from(words.into_iter().chain(line.split_whitespace())),
        Surroundings {
            seed: 1,
            today: "2026-01-26".parse()?,
            size: (80, 24).into(),
            has_colour: !line.contains("--ascii"),
            has_unicode: true,
        },
    )
}

impl Session {
    fn new(folder: &Path, line: &str) -> Self {
        Self {
            app: start(folder, line).unwrap(),
            terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(),
        }
    }

    /// A dot is a tick, and anything else a key.
    fn keys(&mut self, script: &str) -> &mut Self {
        for letter in script.chars() {
            self.screen();
            let key = match letter {
                '.' => {
                    self.app.tick();
                    continue;
                }
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '$' => KeyCode::End,
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                _ => KeyCode::Char(letter),
            };
            self.app.handle(Event::Key(key.into()));
        }
        self
    }

    fn send(&mut self, event: Event) -> &mut Self {
        if let Event::Resize(width, height) = event {
            self.terminal.backend_mut().resize(width, height);
        }
        self.app.handle(event);
        self
    }

    fn screen(&mut self) -> String {
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
        let buffer = self.terminal.backend().buffer();
        let lines = buffer.content.chunks(buffer.area.width.max(1).into());
        lines
            .map(|line| {
                line.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned()
                    + "\n"
            })
            .collect()
    }
}

fn screen(line: &str, script: &str) -> String {
    Session::new(tempdir().unwrap().path(), line).keys(script).screen()
}

const LAPS: &str = "→.↓.←.↑.→.↓.←.↑.→.↓.←.↑.";
