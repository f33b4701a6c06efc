//! Taking the terminal over, and giving it back.

use std::io;
use std::mem::ManuallyDrop;
use std::{panic, thread};

use anyhow::{Context, Result};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
};
use crossterm::{cursor, execute};
use ratatui::DefaultTerminal;

use crate::App;

/// The terminal in raw mode. It is restored when this is dropped, and before a panic is printed.
// Ratatui's own drop would print an error, and so panic, if the terminal has gone.
pub struct FullScreen(ManuallyDrop<DefaultTerminal>);

impl FullScreen {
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
        enter_extra_modes();
        Ok(Self(ManuallyDrop::new(terminal)))
    }

    pub(super) fn draw(&mut self, app: &mut App) -> io::Result<()> {
        self.0.draw(|frame| app.draw(frame)).map(drop)
    }

    pub(super) fn give_back(&mut self) {
        leave_extra_modes();
        let _ = ratatui::try_restore();
    }

    /// Takes the terminal over again, whatever has been done to it meanwhile.
    #[cfg(unix)]
    pub(super) fn take_back(&mut self) -> io::Result<()> {
        use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen};

        // Crossterm does nothing while it believes that the mode is still raw.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        enter_extra_modes();
        // This forgets the last frame, so that the next is drawn whole.
        self.0.swap_buffers();
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        if !thread::panicking() {
            self.give_back();
        }
    }
}

/// Old Windows consoles have neither, and play works without them.
fn enter_extra_modes() {
    let _ = execute!(io::stdout(), EnableFocusChange, EnableBracketedPaste);
}

fn leave_extra_modes() {
    let _ = execute!(io::stdout(), DisableFocusChange, DisableBracketedPaste, cursor::Show);
}
