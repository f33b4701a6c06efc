//! The real terminal and the real clock.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Instant;
use std::{panic, thread};

use anyhow::{Context, Result, ensure};
use crossterm::event::{
    self, DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange, Event,
};
use crossterm::{cursor, execute};
use snake_tui::App;

/// `None` asks the program to end.
type Message = Option<Event>;

pub(crate) fn check() -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "snake-tui needs a terminal for both input and output; in a script, use `snake`"
    );
    Ok(())
}

pub(crate) fn run(app: &mut App) -> Result<()> {
    let (sender, receiver) = mpsc::channel();
    #[cfg(unix)]
    watch_for_the_end(&sender)?;
    let _restore = Restore;
    let mut terminal = ratatui::try_init().context("cannot set up the terminal")?;
    // Ratatui's own hook leaves the extra modes on.
    let ratatui_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        leave_extra_modes();
        ratatui_hook(panic);
    }));
    // Old Windows consoles have neither, and play works without them.
    let _ = execute!(io::stdout(), EnableFocusChange, EnableBracketedPaste);
    thread::spawn(move || while sender.send(event::read().ok()).is_ok() {});

    let mut due: Option<Instant> = None;
    let result = loop {
        if let Err(error) = terminal.draw(|frame| app.draw(frame)) {
            break Err(error.into());
        }
        // Keys never move the deadline, so holding one neither hurries nor delays the next tick.
        due = app.tick_interval().map(|interval| due.unwrap_or_else(|| Instant::now() + interval));
        let message = match due.map(|due| due.checked_duration_since(Instant::now())) {
            None => receiver.recv().map_err(RecvTimeoutError::from),
            Some(None) => Err(RecvTimeoutError::Timeout),
            Some(Some(wait)) => receiver.recv_timeout(wait),
        };
        if message == Err(RecvTimeoutError::Timeout) {
            app.tick();
            // After a stall, carry on from now rather than rush to catch up.
            let next = due.zip(app.tick_interval()).map(|(due, interval)| due + interval);
            due = next.filter(|&next| next > Instant::now());
        } else if !message
            .into_iter()
            .chain(receiver.try_iter())
            .all(|message| message.is_some_and(|event| app.handle(event)))
        {
            break Ok(());
        }
    };
    // Dropping it would print an error, and so panic, if the terminal has gone.
    std::mem::forget(terminal);
    result
}

struct Restore;

impl Drop for Restore {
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
fn watch_for_the_end(sender: &Sender<Message>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let (on_signal, on_hangup) = (sender.clone(), sender.clone());
    thread::spawn(move || signals.forever().try_for_each(|_| on_signal.send(None)));
    thread::spawn(move || {
        let mut input = [PollFd::from_borrowed_fd(rustix::stdio::stdin(), PollFlags::empty())];
        while poll(&mut input, None) == Err(rustix::io::Errno::INTR) {}
        input[0].revents().contains(PollFlags::HUP).then(|| on_hangup.send(None))
    });
    Ok(())
}
