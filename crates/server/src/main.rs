//! `snake-server`: the HTTP API and the page.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use snake_core::printable;
use snake_server::{Limits, Server, Settings};
use tokio::net::TcpListener;

/// An HTTP API for Snake bots, and a page to play in a browser. The API is described at /docs.
#[derive(Parser)]
#[command(name = "snake-server", version)]
struct Arguments {
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 3000)]
    port: u16,
    #[command(flatten)]
    settings: Settings,
    /// New games are refused once the saved ones take up this much
    #[arg(long, value_name = "MIB", default_value_t = Limits::default().data_mib)]
    max_data_mib: u32,
    /// error, warn, info, or debug for a line a request
    #[arg(long, default_value = "info", value_name = "LEVEL")]
    log: tracing::Level,
}

#[tokio::main]
async fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse()).await else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
    ExitCode::from(2)
}

async fn run(arguments: Arguments) -> Result<()> {
    let Arguments { host, port, settings, max_data_mib, log } = arguments;
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_max_level(log)
        .log_internal_errors(false)
        .init();
    let listener =
        TcpListener::bind((host.as_str(), port)).await.map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => {
                anyhow!("port {port} is already in use; choose another with --port")
            }
            _ => anyhow!("cannot listen on {host}, port {port}: {error}"),
        })?;
    let limits = Limits { data_mib: max_data_mib, ..Limits::default() };
    let server = Server::open(settings, limits)
        .context("games can't be saved; choose another folder with --data-dir")?;
    let stop = prepare_process()?;
    let _ = writeln!(io::stdout(), "listening on http://{}", listener.local_addr()?);
    snake_server::serve(server, listener, stop).await;
    Ok(())
}

/// Returns the request to stop.
#[cfg(unix)]
fn prepare_process() -> io::Result<impl Future<Output = ()>> {
    use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};
    use tokio::signal::unix::{SignalKind, signal};

    // The usual soft limit on open files is below the limit on connections.
    const MOST_FILES_ON_MACOS: u64 = 10_240;
    let files = getrlimit(Resource::Nofile);
    let current = Some(files.maximum.unwrap_or(MOST_FILES_ON_MACOS));
    let _ = setrlimit(Resource::Nofile, Rlimit { current, ..files });
    // Once this is handled, a file size limit fails the write rather than ending the process.
    let _ = signal(SignalKind::from_raw(Signal::XFSZ.as_raw()))?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    // Under `nohup` a hang-up must stay ignored.
    let is_under_nohup = ignores_hangups();
    let mut hangup = signal(SignalKind::hangup())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = hangup.recv(), if !is_under_nohup => {}
        }
    })
}

/// A child inherits that, so it lives through a hang-up of its own. Safe Rust has no other way to
/// ask that works on both Linux and macOS.
#[cfg(unix)]
fn ignores_hangups() -> bool {
    let status = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    status.is_ok_and(|status| status.success())
}

#[cfg(windows)]
fn prepare_process() -> io::Result<impl Future<Output = ()>> {
    let mut close = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = close.recv() => {}
        }
    })
}
