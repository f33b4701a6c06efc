use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use serde_json::Value;
use tungstenite::{Message, WebSocket};
use ureq::http::{HeaderMap, Request};

use crate::PATIENCE;

/// `snake-server` on a loopback port. Dropping it kills it without warning.
pub struct Server {
    /// The program.
    pub child: Child,
    /// As in `127.0.0.1:3000`.
    pub address: String,
    client: ureq::Agent,
}

/// An HTTP response.
#[derive(Debug)]
pub struct Reply {
    /// Its status code.
    pub status: u16,
    /// Its headers.
    pub headers: HeaderMap,
    /// Its body, or that as a string if it is not JSON.
    pub json: Value,
}

impl Server {
    /// Starts it on a free port, storing in `folder`.
    pub fn start(folder: &Path) -> Result<Self> {
        Self::spawn(Command::new(crate::program("snake-server")?).args(["--port", "0"]), folder)
    }

    /// Runs a command that starts it.
    pub fn spawn(command: &mut Command, folder: &Path) -> Result<Self> {
        let mut child = command
            .env("SNAKE_DATA_DIR", folder)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.take().context("no pipe")?).read_line(&mut line)?;
        let address =
            line.trim().strip_prefix("listening on http://").context("the server did not start")?;
        let client = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(Some(PATIENCE));
        Ok(Self { child, address: address.into(), client: client.build().into() })
    }

    /// Sends a request; `route` is as in `GET /healthz`.
    pub fn send(&self, route: &str, headers: &[(&str, &str)], body: &str) -> Result<Reply> {
        let (method, path) = route.split_once(' ').context("no method")?;
        let request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let (head, mut body) = self.client.run(request.body(body)?)?.into_parts();
        let text = body.with_config().limit(1 << 28).read_to_string()?;
        let json = serde_json::from_str(&text).unwrap_or(Value::String(text));
        Ok(Reply { status: head.status.as_u16(), headers: head.headers, json })
    }

    /// The body of a GET.
    pub fn get(&self, path: &str) -> Result<Value> {
        Ok(self.send(&format!("GET {path}"), &[], "")?.json)
    }

    /// The body of the reply to a POST.
    pub fn post(&self, path: &str, body: &Value) -> Result<Value> {
        Ok(self.send(&format!("POST {path}"), &[], &body.to_string())?.json)
    }

    /// Makes moves in a game, given the reply that created it.
    pub fn play(&self, game: &Value, moves: &Value) -> Result<Reply> {
        let field = |name| game[name].as_str().with_context(|| format!("no {name} in {game}"));
        let token = format!("Bearer {}", field("token")?);
        self.send(
            &format!("POST /v1/games/{}/moves", field("id")?),
            &[("authorization", &token)],
            &moves.to_string(),
        )
    }

    /// Opens a WebSocket.
    pub fn socket(&self, path: &str) -> Result<Socket> {
        Socket::open(&self.address, path)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A WebSocket that speaks JSON.
pub struct Socket(WebSocket<TcpStream>);

impl Socket {
    pub(crate) fn open(address: &str, path: &str) -> Result<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        Ok(Self(tungstenite::client(format!("ws://{address}{path}"), stream)?.0))
    }

    /// Sends a message.
    pub fn send(&mut self, message: &Value) -> Result<&mut Self> {
        self.0.send(Message::text(message.to_string()))?;
        Ok(self)
    }

    /// The next message.
    pub fn receive(&mut self) -> Result<Value> {
        let started = std::time::Instant::now();
        while started.elapsed() < PATIENCE {
            if let Message::Text(text) = self.0.read()? {
                return Ok(serde_json::from_str(&text)?);
            }
        }
        anyhow::bail!("no message came")
    }

    /// The next message of this `type`.
    pub fn receive_a(&mut self, kind: &str) -> Result<Value> {
        loop {
            let message = self.receive()?;
            if message["type"] == kind {
                return Ok(message);
            }
        }
    }
}
