//! `snake-tui` in a pseudo-terminal.
#![cfg(unix)]

use std::io::Read;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use portable_pty::{PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use snake_store::Store;
use snake_testkit::Terminal;
use tempfile::tempdir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_snake-tui");

#[test]
fn quick_turns_all_happen_and_the_export_replays() -> Result<()> {
    let folder = tempdir()?;
    let mut terminal = Terminal::start(PROGRAM, folder.path(), &["play", "--seed", "3"])?;
    terminal
        .wait_for("to start")?
        .press("\x1b[Csh")?
        .wait_for("Game over")?
        .press("e")?
        .wait_for("snake-3.json")?;
    let exported = snake_store::read_case_file(&folder.path().join("snake-3.json"))?.value;
    assert_eq!(exported.letters(), "RDLL");
    assert_eq!(exported.finish().returned(), -1);
    let scores = Store::open(Some(folder.path()))?
        .scores(None, snake_store::Page { limit: 9, ..Default::default() })?
        .unwrap_or_default();
    assert_eq!(scores[0].table.to_string(), "20×15, normal");
    assert!(terminal.is_quiet_for(Duration::from_millis(300)), "an idle screen is not redrawn");
    Ok(())
}

#[test]
fn resizing_and_losing_focus_pause() -> Result<()> {
    let folder = tempdir()?;
    let mut terminal =
        Terminal::start(PROGRAM, folder.path(), &["play", "--wrap", "--width", "9000"])?;
    terminal.wait_for("to start")?.press("s")?.wait_for("▼")?.resize(30, 10)?.wait_for("50×16")?;
    terminal.resize(80, 24)?.wait_for("Paused")?.press("d")?.wait_for("▶")?;
    assert!(!terminal.screen().contents().contains("Paused"));
    terminal.press("\x1b[O")?.wait_for("Paused")?;
    Ok(())
}

fn is_raw(terminal: &Terminal) -> bool {
    !format!("{:?}", terminal.master.get_termios().unwrap().local_flags).contains("ICANON")
}

fn is_restored(terminal: &Terminal) -> bool {
    let screen = terminal.screen();
    !(screen.alternate_screen()
        || screen.hide_cursor()
        || screen.bracketed_paste()
        || is_raw(terminal))
}

/// No input makes the program panic, so this test runs itself in a terminal and panics there.
#[test]
fn a_panic_restores_the_terminal_and_can_be_read() -> Result<()> {
    const INSIDE: &str = "SNAKE_TEST_PANIC";
    if std::env::var_os(INSIDE).is_some() {
        let _screen = snake_tui::terminal::FullScreen::enter()?;
        panic!("the cause");
    }
    let folder = tempdir()?;
    let arguments = ["a_panic_restores", "--nocapture"];
    let mut command = Terminal::command(std::env::current_exe()?, folder.path(), &arguments);
    command.env(INSIDE, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut terminal = Terminal::spawn(command)?;
    assert_eq!(terminal.finish()?, 101);
    assert!(is_restored(&terminal));
    assert!(terminal.screen().contents().contains("the cause"));
    Ok(())
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() -> Result<()> {
    for keys in [Some("qq"), Some("\x03"), None] {
        let folder = tempdir()?;
        let mut terminal =
            Terminal::start(PROGRAM, folder.path(), &["play", "--wrap", "--width", "9000"])?;
        terminal.wait_for("to start")?.press("s")?.wait_for("▼")?;

        assert!(terminal.screen().alternate_screen() && is_raw(&terminal));
        match keys {
            Some(keys) => _ = terminal.press(keys)?,
            None => kill_process(
                Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap(),
                Signal::TERM,
            )?,
        }
        assert_eq!(terminal.finish()?, 0);
        assert!(is_restored(&terminal));
        Terminal::start(PROGRAM, folder.path(), &[])?.wait_for("Resume")?;
    }
    Ok(())
}

#[test]
fn it_exits_when_its_terminal_goes_away_without_a_signal() -> Result<()> {
    let (folder, pair) = (tempdir()?, native_pty_system().openpty(PtySize::default())?);
    let mut command = Terminal::command(PROGRAM, folder.path(), &[]);
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command)?;
    pair.master.try_clone_reader()?.read_exact(&mut [0; 200])?;
    drop(pair);
    assert!([0, 2].contains(&Terminal::exit_code(&mut *child)?));
    Ok(())
}

#[test]
fn without_a_terminal_it_says_so() -> Result<()> {
    let output = Command::new(PROGRAM).output()?;
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr)?.contains("needs a terminal"));
    Ok(())
}

#[test]
fn a_stopped_game_comes_back_paused_and_steers() -> Result<()> {
    let Some(bash) = snake_testkit::tool(&["bash"], "the test of Ctrl-Z")? else { return Ok(()) };
    let folder = tempdir()?;
    let mut terminal = Terminal::start(bash, folder.path(), &["--norc", "-i"])?;
    terminal.press(&format!("{PROGRAM} play --wrap --width 9000\n"))?;
    terminal.wait_for("to start")?.press("s")?.wait_for("▼")?;
    terminal.press("\x1a")?.wait_for("Stopped")?;
    assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
    terminal.press("fg\n")?.wait_for("Paused")?.press("d")?.wait_for("▶")?;

    let job = Pid::from_raw(terminal.master.process_group_leader().unwrap()).unwrap();
    for (signal, key, head) in [(Signal::TSTP, "s", "▼"), (Signal::STOP, "d", "▶")] {
        kill_process(job, signal)?;
        terminal.wait_for("Stopped")?.press("clear; fg\n")?.wait_for("Paused")?;
        terminal.press(key)?.wait_for(head)?;
    }
    kill_process(job, Signal::TERM)?;
    Ok(())
}

#[test]
fn a_plain_locale_gets_ascii_and_a_dumb_terminal_a_message() -> Result<()> {
    let folder = tempdir()?;
    let with = |name, value| {
        let mut command = Terminal::command(PROGRAM, folder.path(), &["play"]);
        command.env(name, value);
        Terminal::spawn(command)
    };
    assert!(with("LC_ALL", "C")?.wait_for("to start")?.screen().contents().is_ascii());
    assert!(!with("LC_ALL", "de_DE.utf8")?.wait_for("to start")?.screen().contents().is_ascii());
    let mut dumb = with("TERM", "dumb")?;
    assert_eq!(dumb.finish()?, 2);
    assert!(dumb.screen().contents().contains("TERM is `dumb`"));
    Ok(())
}

#[test]
fn a_paste_that_is_not_marked_as_one_is_taken_whole() -> Result<()> {
    let folder = tempdir()?;
    for line_end in ["\r", "\n", "\r\n"] {
        let mut terminal = Terminal::start(PROGRAM, folder.path(), &["explain"])?;
        let column = format!("1{line_end}").repeat(1500);
        terminal.wait_for("Enter")?.press(&format!("{column}0x\x08\r"))?;
        terminal.wait_for("Step 0 of 3,001")?;
    }
    Ok(())
}
