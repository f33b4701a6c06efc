use std::io::Write;
use std::net::TcpStream;

use anyhow::{Context, Result};
use serde_json::Value;
use ureq::http::{HeaderMap, Request};

use crate::{Socket, TIMEOUT};

const LONGEST_REPLY: u64 = 1 << 28;

pub struct Client {
    /// As in `127.0.0.1:3000`.
    pub address: String,
    agent: ureq::Agent,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    /// Its body, or that as a string if it is not JSON.
    pub json: Value,
}

impl Client {
    /// One that goes through no proxy.
    pub fn new(address: &str) -> Self {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(Some(TIMEOUT));
        Self { address: address.into(), agent: config.build().into() }
    }

    /// Sends a request; `route` is as in `GET /healthz`.
    pub fn send(&self, route: &str, headers: &[(&str, &str)], body: &str) -> Result<Reply> {
        let (method, path) = route.split_once(' ').context("no method")?;
        let mut request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let (head, mut body) = self.agent.run(request.body(body)?)?.into_parts();
        let text = body.with_config().limit(LONGEST_REPLY).read_to_string()?;
        let json = serde_json::from_str(&text).unwrap_or(Value::String(text));
        Ok(Reply { status: head.status.as_u16(), headers: head.headers, json })
    }

    pub fn get(&self, path: &str) -> Result<Value> {
        Ok(self.send(&format!("GET {path}"), &[], "")?.json)
    }

    pub fn post(&self, path: &str, body: &Value) -> Result<Value> {
        Ok(self.send(&format!("POST {path}"), &[], &body.to_string())?.json)
    }

    /// Makes moves in a game, given the reply that created it.
    pub fn play(&self, game: &Value, moves: &Value) -> Result<Reply> {
        let field = |name| game[name].as_str().with_context(|| format!("no {name} in {game}"));
        let route = format!("POST /v1/games/{}/moves", field("id")?);
        let token = format!("Bearer {}", field("token")?);
        self.send(&route, &[("authorization", &token)], &moves.to_string())
    }

    pub fn socket(&self, path: &str) -> Result<Socket> {
        Socket::open(&self.address, path)
    }

    /// Opens a connection and sends `text`, which need not be a whole request.
    pub fn raw(&self, text: &str) -> Result<TcpStream> {
        let mut stream = TcpStream::connect(&self.address)?;
        stream.set_read_timeout(Some(TIMEOUT))?;
        stream.write_all(text.as_bytes())?;
        Ok(stream)
    }
}
