//! `--review`: the class's page, served on loopback, which saves each decision at once.

use std::io::{self, IsTerminal, Read, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use snake_core::printable;
use snake_grade::export::review_page;
use tempfile::NamedTempFile;
use tiny_http::{Header, Method, Request, Response, Server};

use super::files::Files;
use super::marking::Marking;
use crate::output;

const MOST_REQUEST_BYTES: usize = 64 << 10;
const POLL_INTERVAL: Duration = Duration::from_millis(100);
const HTML: &str = "Content-Type: text/html; charset=utf-8";
const TEXT: &str = "Content-Type: text/plain; charset=utf-8";
/// The address holds the token, and the page holds the marks.
const PRIVACY: [&str; 3] =
    ["Referrer-Policy: no-referrer", "Cache-Control: no-store", "X-Content-Type-Options: nosniff"];

/// It ends when the teacher finishes on the page, or `stop` is set.
pub(super) fn serve(marking: &mut Marking, files: &mut Files, stop: &AtomicBool) -> Result<()> {
    let server =
        Server::http("127.0.0.1:0").map_err(|error| anyhow!("cannot start the review: {error}"))?;
    let mut token = [0; 16];
    getrandom::fill(&mut token).map_err(|error| anyhow!("cannot make a token: {error}"))?;
    let home = format!("/{:032x}/", u128::from_le_bytes(token));
    let address = format!("http://{}{home}", server.server_addr());
    output::note(format_args!("Review the class at {address}"));
    output::note("Each decision is saved at once. Finish on the page, or press Ctrl-C.");
    let _launch_page = io::stderr().is_terminal().then(|| open_in_browser(&address));

    while !stop.load(Ordering::Relaxed) {
        let Some(mut request) = server.recv_timeout(POLL_INTERVAL)? else { continue };
        let path = request.url().strip_prefix(&home).map(String::from);
        let done = match (request.method(), path.as_deref()) {
            (Method::Get, Some("")) => marking.reload(),
            (Method::Post, Some("decision")) => decide(&mut request, marking),
            (Method::Post, Some("finish")) => {
                respond(request, 200, TEXT, "The review has ended.");
                break;
            }
            _ => {
                respond(request, 404, TEXT, "Open the whole address that snake grade printed.");
                continue;
            }
        };
        match done.and_then(|()| files.write(&marking.rows(), &marking.marker())) {
            Ok(_) => respond(request, 200, HTML, &review_page(&marking.rows(), &marking.marker())),
            Err(error) => respond(request, 409, TEXT, &printable(&format!("{error:#}"))),
        }
    }
    marking.reload()
}

fn decide(request: &mut Request, marking: &mut Marking) -> Result<()> {
    let mut body = Vec::new();
    request.as_reader().take(MOST_REQUEST_BYTES as u64 + 1).read_to_end(&mut body)?;
    ensure!(body.len() <= MOST_REQUEST_BYTES, "the limit on a decision is 64 KiB");
    marking.decide(&serde_json::from_slice(&body)?)
}

/// A browser that has gone away needs no answer.
fn respond(request: Request, status: u16, content_type: &str, body: &str) {
    let mut response = Response::from_data(body).with_status_code(status);
    for header in PRIVACY.iter().chain([&content_type]).flat_map(|line| line.parse::<Header>()) {
        response.add_header(header);
    }
    let _ = request.respond(response);
}

/// It goes by way of a file that only the teacher can read, since other users can see a command's
/// arguments. If it fails, the teacher still has the address.
fn open_in_browser(address: &str) -> io::Result<NamedTempFile> {
    let mut page = tempfile::Builder::new().prefix("snake-review-").suffix(".html").tempfile()?;
    write!(page, r#"<!doctype html><meta http-equiv="refresh" content="0; url={address}">"#)?;
    let opener = if cfg!(target_os = "macos") { "open" } else { "xdg-open" };
    let mut command = Command::new(opener);
    command
        .arg(page.path())
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    Ok(page)
}
