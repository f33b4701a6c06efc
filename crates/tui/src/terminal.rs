//! The real terminal and the real clock.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;
use std::{panic, thread};

use anyhow::{Context, Result, ensure};
use crossterm::event::{
    self, DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange, Event,
};
use crossterm::{cursor, execute};
use ratatui::DefaultTerminal;

use crate::App;

enum Message {
    Event(Event),
    /// A signal came, or the terminal has gone.
    End,
}

/// Fails unless there is a terminal to draw on.
pub fn check() -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "snake-tui needs a terminal for both input and output; in a script, use `snake`"
    );
    Ok(())
}

/// Shows `app` and feeds it keys and ticks, until it ends.
pub fn run(app: &mut App) -> Result<()> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    watch_for_the_end(&sender)?;
    let mut screen = FullScreen::enter()?;
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let _ = sender.send(Message::Event(event));
        }
        let _ = sender.send(Message::End);
    });

    let mut due: Option<Instant> = None;
    loop {
        screen.0.draw(|frame| app.draw(frame))?;
        // Keys never put the deadline off, so holding one neither hurries nor delays a tick.
        due = app.tick_interval().map(|interval| {
            let latest = Instant::now() + interval;
            due.map_or(latest, |due| due.min(latest))
        });
        let Some(first) = wait(&messages, due) else {
            app.tick();
            // After a stall, carry on from now rather than rush to catch up.
            let next = due.zip(app.tick_interval()).map(|(due, interval)| due + interval);
            due = next.filter(|&next| next > Instant::now());
            continue;
        };
        for message in [first].into_iter().chain(messages.try_iter()) {
            let goes_on = match message {
                Message::Event(event) => app.handle(event),
                Message::End => false,
            };
            if !goes_on {
                return Ok(());
            }
        }
    }
}

/// The next message; `None` once a tick is due, even if some are waiting.
fn wait(messages: &Receiver<Message>, due: Option<Instant>) -> Option<Message> {
    let Some(due) = due else { return Some(messages.recv().unwrap_or(Message::End)) };
    match messages.recv_timeout(due.checked_duration_since(Instant::now())?) {
        Ok(message) => Some(message),
        Err(RecvTimeoutError::Timeout) => None,
        Err(RecvTimeoutError::Disconnected) => Some(Message::End),
    }
}

/// The terminal in raw mode. It is restored when this is dropped, and before a panic is printed.
// Ratatui's own drop would print an error, and so panic, if the terminal has gone.
pub struct FullScreen(ManuallyDrop<DefaultTerminal>);

impl FullScreen {
    /// Takes the terminal over.
    pub fn enter() -> Result<Self> {
        let terminal = ratatui::try_init()
            .inspect_err(|_| _ = ratatui::try_restore())
            .context("cannot set up the terminal")?;
        // Ratatui's own hook leaves the extra modes on.
        let ratatui_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            leave_extra_modes();
            ratatui_hook(panic);
        }));
        // Old Windows consoles have neither, and play works without them.
        let _ = execute!(io::stdout(), EnableFocusChange, EnableBracketedPaste);
        Ok(Self(ManuallyDrop::new(terminal)))
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        if !thread::panicking() {
            leave_extra_modes();
            let _ = ratatui::try_restore();
        }
    }
}

fn leave_extra_modes() {
    let _ = execute!(io::stdout(), DisableFocusChange, DisableBracketedPaste, cursor::Show);
}

/// Ends the program on a signal, or when the terminal hangs up without sending one.
#[cfg(unix)]
fn watch_for_the_end(sender: &mpsc::Sender<Message>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let on_signal = sender.clone();
    thread::spawn(move || {
        for _ in signals.forever() {
            let _ = on_signal.send(Message::End);
        }
    });
    let on_hangup = sender.clone();
    thread::spawn(move || {
        let mut input = [PollFd::from_borrowed_fd(rustix::stdio::stdin(), PollFlags::empty())];
        while poll(&mut input, None) == Err(rustix::io::Errno::INTR) {}
        if input[0].revents().contains(PollFlags::HUP) {
            let _ = on_hangup.send(Message::End);
        }
    });
    Ok(())
}
