//! Asks for a case, and opens the lesson for whichever problem it is.

use std::path::PathBuf;

use anyhow::Result;
use crossterm::event::KeyEvent;
use ratatui::Frame;
use ratatui::layout::Rect;
use snake_core::Problem;

use super::{Next, ReplayScreen, Screen, Shared, lesson_for};
use crate::widgets::Hint;
use crate::widgets::prompt::Prompt;

const EXAMPLE: &str = "2 3 1 1 4";

pub(crate) struct PasteScreen {
    /// The one that it asks for. It takes the other too.
    problem: Problem,
    prompt: Prompt,
    /// The screens that the lesson takes the place of, this one first.
    closes: usize,
}

impl PasteScreen {
    pub(crate) fn for_array() -> Self {
        Self { problem: Problem::Jump, prompt: Prompt::default(), closes: 1 }
    }

    /// Over an explorer, which stays unless a new array is given.
    pub(super) fn for_another_array(pasted: &str) -> Self {
        let mut screen = Self { closes: 2, ..Self::for_array() };
        screen.prompt.paste(pasted);
        screen
    }

    pub(super) fn for_game() -> Self {
        Self { problem: Problem::Snake, prompt: Prompt::default(), closes: 0 }
    }

    fn open(&self, text: &str, shared: &mut Shared) -> Result<Box<dyn Screen>> {
        match self.problem {
            Problem::Jump if text.trim().is_empty() => lesson_for(EXAMPLE),
            Problem::Jump => lesson_for(text),
            Problem::Snake => match file_named(text) {
                Some(path) => ReplayScreen::named(&path, shared),
                None => lesson_for(text),
            },
        }
    }
}

/// The file or the stored game that `text` names, unless it reads as a case.
fn file_named(text: &str) -> Option<PathBuf> {
    let name = text.trim().trim_matches(['"', '\'']);
    let path = match (name.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(name),
    };
    let is_case = !name.contains(char::is_alphabetic) || name.contains(['[', '{', '=', '\n']);
    let is_id = name.len() == 16 && name.chars().all(|digit| digit.is_ascii_hexdigit());
    if is_case && !is_id && !path.is_file() { None } else { Some(path) }
}

impl Screen for PasteScreen {
    /// Here `?` is text, and the footer has every key.
    fn keys(&self) -> Vec<Hint<'static>> {
        Vec::new()
    }

    fn key(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        let Some(text) = self.prompt.key(key) else { return Next::Stay };
        match self.open(&text, shared) {
            Ok(screen) => {
                self.prompt = Prompt::default();
                Next::Open { closes: self.closes, screen }
            }
            Err(error) => {
                self.prompt.error = format!("{error:#}");
                Next::Stay
            }
        }
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn paste(&mut self, text: &str) -> Next {
        self.prompt.paste(text);
        Next::Stay
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Shared) {
        match self.problem {
            Problem::Jump => {
                let question = format!(
                    "Type or paste an array: the longest jump from each cell.\n\
                     Enter alone takes {EXAMPLE}."
                );
                self.prompt.draw(frame, area, "Explorer", &question);
            }
            Problem::Snake => {
                let question = "Paste a LeetCode 353 case, or type a file's name or a game's id.\n\
                                Your own games are under Scores.";
                self.prompt.draw(frame, area, "Replay", question);
            }
        }
    }
}
