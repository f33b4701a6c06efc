//! Play, pause, step, seek and speed: the same keys wherever there are steps to go through.

use std::time::Duration;

use crossterm::event::KeyCode;
use snake_core::grouped;

/// Steps a second.
const RATES: [usize; 10] = [1, 2, 5, 10, 25, 50, 200, 1000, 5000, 20_000];
/// Faster rates take several steps between frames.
const MOST_FRAMES: usize = 50;
/// The presses of Page Down from start to end.
const PAGES: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct Playback {
    pub(crate) is_playing: bool,
    rate: usize,
}

impl Playback {
    pub(crate) const KEYS: [super::Hint<'static>; 6] = [
        ("← →", "step"),
        ("Space", "play or pause"),
        ("+ -", "speed"),
        ("0-9", "seek by tenths"),
        ("PgUp PgDn", "seek by twentieths"),
        ("Home End", "the start, the end"),
    ];

    pub(crate) fn paused(rate: usize) -> Self {
        Self { is_playing: false, rate }
    }

    pub(crate) fn playing(rate: usize) -> Self {
        Self { is_playing: true, rate }
    }

    pub(crate) fn interval(&self) -> Option<Duration> {
        self.is_playing.then(|| Duration::from_secs(1) / self.rate.min(MOST_FRAMES) as u32)
    }

    pub(crate) fn steps_a_tick(&self) -> usize {
        self.rate.div_ceil(MOST_FRAMES)
    }

    pub(crate) fn rate(&self) -> String {
        format!("{}/s", grouped(self.rate as u64))
    }

    pub(crate) fn toggle_hint(&self) -> super::Hint<'static> {
        ("Space", if self.is_playing { "pause" } else { "play" })
    }

    /// Takes the keys for pause and speed.
    pub(crate) fn adjust(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(' ' | 'p') => self.is_playing = !self.is_playing,
            KeyCode::Char('+' | '=') | KeyCode::Up => {
                self.rate = RATES.into_iter().find(|&rate| rate > self.rate).unwrap_or(self.rate);
            }
            KeyCode::Char('-' | '_') | KeyCode::Down => {
                self.rate = RATES.into_iter().rfind(|&rate| rate < self.rate).unwrap_or(self.rate);
            }
            _ => {}
        }
    }

    /// Takes any playback key, and returns the position to show.
    pub(crate) fn seek(&mut self, key: KeyCode, position: usize, end: usize) -> usize {
        let target = match key {
            KeyCode::Left | KeyCode::Char('h' | 'a') => position.saturating_sub(1),
            KeyCode::Right | KeyCode::Char('l' | 'd') => position + 1,
            KeyCode::PageUp => position.saturating_sub(end.div_ceil(PAGES)),
            KeyCode::PageDown => position + end.div_ceil(PAGES),
            KeyCode::Home => 0,
            KeyCode::End => end,
            KeyCode::Char(digit @ '0'..='9') => end * (digit as usize - '0' as usize) / 10,
            _ => {
                self.adjust(key);
                return if self.is_playing && position == end { 0 } else { position };
            }
        };
        self.is_playing = false;
        target.min(end)
    }

    /// The position one tick later. Playing stops at the end.
    pub(crate) fn advance(&mut self, position: usize, end: usize) -> usize {
        let next = end.min(position + self.steps_a_tick());
        if next == end {
            self.is_playing = false;
        }
        next
    }
}
