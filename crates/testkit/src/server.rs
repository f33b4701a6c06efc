use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

use crate::Client;

/// `snake-server` on a loopback port, and a client for it. Dropping it kills it without warning.
pub struct Server {
    pub child: Child,
    client: Client,
}

impl Server {
    /// Starts `program` on a free port, storing in `folder`.
    pub fn start(program: impl AsRef<Path>, folder: &Path) -> Result<Self> {
        Self::spawn(Command::new(program.as_ref()).args(["--port", "0"]), folder)
    }

    pub fn spawn(command: &mut Command, folder: &Path) -> Result<Self> {
        command.env("SNAKE_DATA_DIR", folder).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.take().context("no pipe")?).read_line(&mut line)?;
        let address =
            line.trim().strip_prefix("listening on http://").context("the server did not start")?;
        Ok(Self { child, client: Client::new(address) })
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
