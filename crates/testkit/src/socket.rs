use std::net::TcpStream;
use std::time::Instant;

use anyhow::{Result, bail};
use serde_json::Value;
use tungstenite::{Message, WebSocket};

use crate::TIMEOUT;

/// A WebSocket that speaks JSON. It answers pings only while it is receiving.
pub struct Socket(WebSocket<TcpStream>);

impl Socket {
    pub(crate) fn open(address: &str, path: &str) -> Result<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_read_timeout(Some(TIMEOUT))?;
        Ok(Self(tungstenite::client(format!("ws://{address}{path}"), stream)?.0))
    }

    pub fn send(&mut self, message: &Value) -> Result<&mut Self> {
        self.0.send(Message::text(message.to_string()))?;
        Ok(self)
    }

    pub fn receive(&mut self) -> Result<Value> {
        let started = Instant::now();
        while started.elapsed() < TIMEOUT {
            if let Message::Text(text) = self.0.read()? {
                return Ok(serde_json::from_str(&text)?);
            }
        }
        bail!("no message came")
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

    /// Reads until the server closes, and returns the code that it gave.
    pub fn close_code(&mut self) -> Result<Option<u16>> {
        loop {
            if let Message::Close(frame) = self.0.read()? {
                return Ok(frame.map(|frame| frame.code.into()));
            }
        }
    }
}
