//! Keys and signals, in the order that they came.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};

use crate::screens::is_control;

/// Nobody types a key this soon after Enter, and the next line of a paste comes sooner.
const PASTE_GAP: Duration = Duration::from_millis(30);

pub(super) enum Message {
    Event(Event),
    /// Another program asks this one to stop for now.
    #[cfg(unix)]
    Suspend,
    /// It was stopped, and the shell may have had the terminal.
    #[cfg(unix)]
    Continued,
    /// A signal came, or the terminal has gone.
    End,
}

pub(super) struct Inbox {
    pub(super) sender: Sender<Message>,
    messages: Receiver<Message>,
    /// One that was looked at, and is still to be taken.
    held: Option<Message>,
}

impl Inbox {
    pub(super) fn new() -> Self {
        let (sender, messages) = mpsc::channel();
        Self { sender, messages, held: None }
    }

    pub(super) fn read_the_terminal(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            let mut is_after_enter = false;
            while let Ok(mut event) = event::read() {
                if let Event::Key(key) = &mut event {
                    let is_line_feed = is_control(key, 'j');
                    // A carriage return and a line feed are one line end.
                    if key.is_release() || is_line_feed && std::mem::take(&mut is_after_enter) {
                        continue;
                    }
                    is_after_enter = key.code == KeyCode::Enter;
                    if is_line_feed {
                        *key = KeyCode::Enter.into();
                    } else if is_control(key, 'h') {
                        *key = KeyCode::Backspace.into();
                    }
                }
                let _ = sender.send(Message::Event(event));
            }
            let _ = sender.send(Message::End);
        });
    }

    /// The next message; `None` once a tick is due, even if some are waiting.
    pub(super) fn wait(&mut self, due: Option<Instant>) -> Option<Message> {
        // A process that was stopped wakes long after its tick, and must hear why before it moves.
        const LONG_OVERDUE: Duration = Duration::from_millis(250);
        const TIME_TO_HEAR: Duration = Duration::from_millis(50);

        let Some(due) = due else { return self.messages.recv().ok() };
        if let Some(left) = due.checked_duration_since(Instant::now())
            && let Ok(message) = self.messages.recv_timeout(left)
        {
            return Some(message);
        }
        if due.elapsed() > LONG_OVERDUE {
            self.messages.recv_timeout(TIME_TO_HEAR).ok()
        } else {
            None
        }
    }

    pub(super) fn take_waiting(&mut self) -> Option<Message> {
        self.held.take().or_else(|| self.messages.try_recv().ok())
    }

    /// Whether `event` is an Enter with more text right behind it. That is how a paste of several
    /// lines looks from a terminal that does not mark pastes.
    pub(super) fn is_pasted_line_end(&mut self, event: &Event) -> bool {
        if !matches!(event, Event::Key(key) if key.code == KeyCode::Enter) {
            return false;
        }
        self.held = self.messages.recv_timeout(PASTE_GAP).ok();
        let Some(Message::Event(Event::Key(next))) = &self.held else { return false };
        matches!(next.code, KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab)
            && next.modifiers != KeyModifiers::CONTROL
    }
}
