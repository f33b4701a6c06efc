//! A server in this process, with small limits and a clock that moves only when the test moves it.
//! No deadline can then pass because the machine is busy.

use std::io::{ErrorKind, Read};
use std::net::{TcpListener, TcpStream};
use std::ops::Deref;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use snake_server::{Limits, Server, Settings};
use snake_testkit::{Client, wait_until};
use tempfile::TempDir;
use tokio::runtime::{Builder, Handle};

/// It stops when it is dropped.
pub(crate) struct Limited {
    client: Client,
    runtime: Handle,
    _running: mpsc::Sender<()>,
    pub(crate) folder: TempDir,
}

impl Limited {
    pub(crate) fn start(limits: Limits) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let settings = Settings { data_dir: Some(folder.path().into()), ..Settings::default() };
        let server = Server::open(settings, limits)?;
        let listener = TcpListener::bind("127.0.0.1:0")?;
        listener.set_nonblocking(true)?;
        let client = Client::new(&listener.local_addr()?.to_string());

        let runtime = Builder::new_current_thread().enable_all().start_paused(true).build()?;
        let handle = runtime.handle().clone();
        let (running, stopped) = mpsc::channel::<()>();
        // While a blocking task runs, tokio does not move a paused clock by itself.
        let stop = runtime.spawn_blocking(move || stopped.recv());
        runtime.spawn(async move {
            let listener = tokio::net::TcpListener::from_std(listener).unwrap();
            snake_server::serve(server, listener, std::future::pending()).await;
        });
        thread::spawn(move || runtime.block_on(stop));
        Ok(Self { client, runtime: handle, _running: running, folder })
    }

    /// Moves the clock on by `step` before each look.
    pub(crate) fn pass_time_until(
        &self,
        step: Duration,
        what: &str,
        mut is_done: impl FnMut() -> Result<bool>,
    ) -> Result<()> {
        wait_until(what, || {
            self.runtime.block_on(self.runtime.spawn(tokio::time::advance(step)))?;
            is_done()
        })
    }

    /// All that comes until the server closes the connection, while time passes in steps.
    pub(crate) fn rest_of(&self, mut stream: TcpStream, step: Duration) -> Result<String> {
        let mut bytes = Vec::new();
        stream.set_nonblocking(true)?;
        self.pass_time_until(step, "it is closed", || {
            Ok(!stream
                .read_to_end(&mut bytes)
                .is_err_and(|error| error.kind() == ErrorKind::WouldBlock))
        })?;
        Ok(String::from_utf8(bytes)?)
    }
}

impl Deref for Limited {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}
