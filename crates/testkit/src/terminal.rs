use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{TIMEOUT, wait_until};

/// How long to wait for the rest of a frame.
const FRAME_GAP: Duration = Duration::from_millis(500);

/// A program running in an 80×24 pseudo-terminal.
pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    /// The terminal's side of the line.
    pub master: Box<dyn MasterPty>,
    keyboard: Box<dyn Write>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    /// The command for a run of `program` that works and stores in `folder`.
    pub fn command(program: impl AsRef<Path>, folder: &Path, arguments: &[&str]) -> CommandBuilder {
        let mut command = CommandBuilder::new(program.as_ref());
        command.args(arguments);
        command.cwd(folder);
        command.env("SNAKE_DATA_DIR", folder);
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        command.env_remove("NO_COLOR");
        command
    }

    pub fn start(program: impl AsRef<Path>, folder: &Path, arguments: &[&str]) -> Result<Self> {
        Self::spawn(Self::command(program, folder, arguments))
    }

    pub fn spawn(command: CommandBuilder) -> Result<Self> {
        let pair = native_pty_system().openpty(PtySize::default())?;
        let child = pair.slave.spawn_command(command)?;
        let mut reader = pair.master.try_clone_reader()?;
        let keyboard = pair.master.take_writer()?;
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let parser = vt100::Parser::new(24.try_into()?, 80.try_into()?, 0);
        Ok(Self { child, master: pair.master, keyboard, output, parser })
    }

    /// Types `keys`, all at once.
    pub fn press(&mut self, keys: &str) -> Result<&mut Self> {
        self.keyboard.write_all(keys.as_bytes())?;
        Ok(self)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> Result<&mut Self> {
        self.parser.screen_mut().set_size(rows.try_into()?, columns.try_into()?);
        self.master.resize(PtySize { rows, cols: columns, ..PtySize::default() })?;
        Ok(self)
    }

    /// Reads until a whole frame shows `text`.
    pub fn wait_for(&mut self, text: &str) -> Result<&mut Self> {
        let started = Instant::now();
        while !self.screen().contents().contains(text) {
            let bytes = self.output.recv_timeout(TIMEOUT.saturating_sub(started.elapsed()));
            let bytes =
                bytes.with_context(|| format!("no `{text}` on:\n{}", self.screen().contents()))?;
            self.take_frame(bytes);
        }
        Ok(self)
    }

    /// Ratatui ends each frame by hiding or placing the cursor.
    fn take_frame(&mut self, mut bytes: Vec<u8>) {
        while !bytes.ends_with(b"\x1b[?25l")
            && let Ok(more) = self.output.recv_timeout(FRAME_GAP)
        {
            bytes.extend(more);
        }
        self.parser.process(&bytes);
    }

    /// Whether the program writes nothing for `time`.
    pub fn is_quiet_for(&mut self, time: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(time) else { return true };
        self.take_frame(bytes);
        false
    }

    /// Reads to the end of the program, and returns its exit code.
    pub fn finish(&mut self) -> Result<u32> {
        while let Ok(bytes) = self.output.recv_timeout(TIMEOUT) {
            self.parser.process(&bytes);
        }
        Self::exit_code(&mut *self.child)
    }

    /// Waits for a program that should be ending.
    pub fn exit_code(child: &mut dyn Child) -> Result<u32> {
        let ended = wait_until("the program ends", || Ok(child.try_wait()?.is_some()));
        ended.inspect_err(|_| _ = child.kill())?;
        Ok(child.wait()?.exit_code())
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}
