//! Ending, stopping and going on, as a shell expects.

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::Event;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::FullScreen;
use super::inbox::Message;
use crate::screens::is_control;

/// What a suspension stops.
pub(super) enum SignalTarget {
    /// Also any script that started the program, as the terminal's own Ctrl-Z would.
    Job,
    Process,
}

/// Passes signals on, and ends the program if the terminal hangs up without sending one.
pub(super) fn watch(sender: &Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let on_signal = sender.clone();
    thread::spawn(move || {
        for signal in signals.forever() {
            let _ = on_signal.send(match signal {
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Continued,
                _ => Message::End,
            });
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

pub(super) fn is_suspend_key(event: &Event) -> bool {
    matches!(event, Event::Key(key) if is_control(key, 'z'))
}

/// Gives the terminal back and stops, until the shell lets the program go on.
pub(super) fn suspend(screen: &mut FullScreen, target: SignalTarget) -> io::Result<()> {
    // A terminal that started the program itself has no shell that could wake it.
    if process::getsid(None)? == process::getpgrp() {
        return Ok(());
    }
    screen.give_back();
    match target {
        SignalTarget::Job => process::kill_current_process_group(Signal::STOP)?,
        SignalTarget::Process => process::kill_process(process::getpid(), Signal::STOP)?,
    }
    screen.take_back()
}
