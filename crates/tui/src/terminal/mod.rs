//! The real terminal and the real clock.

mod inbox;
mod screen;
#[cfg(unix)]
mod signals;

use std::env;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Result, ensure};
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::Event;
use snake_core::Day;

use self::inbox::{Inbox, Message};
pub use self::screen::FullScreen;
use crate::{App, Surroundings};

/// Fails unless there is a terminal to draw on.
pub fn surroundings() -> Result<Surroundings> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "snake-tui needs a terminal for both input and output; in a script, use `snake`"
    );
    ensure!(
        setting("TERM").as_deref() != Some("dumb"),
        "TERM is `dumb`, and snake-tui needs a terminal that can move its cursor; \
         open another, or use `snake`, which prints plain text"
    );
    Ok(Surroundings {
        seed: getrandom::u32()?,
        today: today(),
        size: crossterm::terminal::size()?.into(),
        has_colour: setting("NO_COLOR").is_none(),
        has_unicode: cfg!(windows) || is_locale_utf8(),
    })
}

/// An empty one counts as unset.
fn setting(name: &str) -> Option<String> {
    env::var_os(name).filter(|value| !value.is_empty()).map(|value| value.to_string_lossy().into())
}

fn is_locale_utf8() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(setting).unwrap_or_default();
    locale.to_lowercase().replace('-', "").contains("utf8")
}

/// An idle screen wakes then, since it may be the first minute of a new day.
fn next_minute() -> Instant {
    let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    Instant::now() + Duration::from_secs(60 - seconds % 60)
}

fn today() -> Day {
    Day::at(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs())
}

/// Shows `app` and feeds it keys and ticks, until it ends.
pub fn run(app: &mut App) -> Result<()> {
    let mut inbox = Inbox::new();
    #[cfg(unix)]
    signals::watch(&inbox.sender)?;
    let mut screen = FullScreen::enter()?;
    inbox.read_the_terminal();

    let mut due: Option<Instant> = None;
    loop {
        screen.draw(app)?;
        if let Some(text) = app.take_copied() {
            crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?;
        }
        // Keys never put the deadline off, so holding one neither hurries nor delays a tick.
        due = app.tick_interval().map(|interval| {
            let latest = Instant::now() + interval;
            due.map_or(latest, |due| due.min(latest))
        });
        let mut next = inbox.wait(due.or_else(|| Some(next_minute())));
        app.set_today(today());
        if next.is_none() && due.is_some() {
            app.tick();
            // After a stall, carry on from now rather than rush to catch up.
            let next = due.zip(app.tick_interval()).map(|(due, interval)| due + interval);
            due = next.filter(|&next| next > Instant::now());
        }
        while let Some(message) = next {
            if !obey(message, app, &mut inbox, &mut screen)? {
                return Ok(());
            }
            next = inbox.take_waiting();
        }
    }
}

/// Returns whether the program goes on.
#[cfg_attr(not(unix), expect(unused_variables))]
fn obey(
    message: Message,
    app: &mut App,
    inbox: &mut Inbox,
    screen: &mut FullScreen,
) -> Result<bool> {
    Ok(match message {
        #[cfg(unix)]
        Message::Event(event) if signals::is_suspend_key(&event) => {
            app.pause();
            signals::suspend(screen, signals::SignalTarget::Job)?;
            true
        }
        #[cfg(unix)]
        Message::Suspend => {
            app.pause();
            signals::suspend(screen, signals::SignalTarget::Process)?;
            true
        }
        #[cfg(unix)]
        Message::Continued => {
            app.pause();
            screen.take_back()?;
            true
        }
        Message::Event(event) if app.takes_text() && inbox.is_pasted_line_end(&event) => {
            app.handle(Event::Paste("\n".into()))
        }
        Message::Event(event) => app.handle(event),
        Message::End => false,
    })
}
