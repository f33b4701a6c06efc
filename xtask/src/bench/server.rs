use std::io::Read;
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use snake_testkit::Server;
use xtask::cargo;

use super::measure::{Figures, release};
use super::table::Table;
use super::table::Target::{AtLeast, AtMost};

pub(super) fn run(table: &mut Table) -> Result<()> {
    let figures = Figures::of(&mut cargo("bench --locked --package snake-server"))?;
    let healthz = figures.get("healthz")?;
    let work = "A small `/v1/jump/solve`: share of `/healthz` requests a second";
    table.add(work, 100.0 * figures.get("solve")? / healthz, "%", AtLeast(70.0));
    let work = "Durable single moves: share of `/healthz` requests a second";
    table.add(work, 100.0 * figures.get("moves")? / healthz, "%", AtLeast(25.0));
    let work = "A move on turn 50,000: time over turn 5";
    table.add(work, figures.get("late_over_early")?, "×", AtMost(1.25));
    let work = "500 live games: p99 tick lateness";
    table.add(work, figures.get("p99_lateness_ms")?, " ms", AtMost(20.0));
    table.add("500 live games: peak memory", figures.get("live_mib")?, " MiB", AtMost(100.0));
    under_siege(table)
}

/// Fills every budget at once, with legal requests whose replies are never read.
fn under_siege(table: &mut Table) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let server = Server::start(release("snake-server"), folder.path())?;
    let mut held = Vec::new();
    for _ in 0..40 {
        held.push(server.socket("/v1/auto?width=128&height=128")?);
    }
    let endless = json!({"width": 2, "height": 1, "wrap": true, "food": []});
    for _ in 0..200 {
        let game = server.post("/v1/games", &endless)?;
        if game["status"] == 503 {
            break;
        }
        for _ in 0..10 {
            server.play(&game, &json!({"moves": "R".repeat(100_000)}))?;
        }
    }
    let mut traced = endless;
    (traced["trace"], traced["moves"]) = (true.into(), "R".repeat(100_000).into());
    let costly = [
        ("/v1/snake/run", traced),
        ("/v1/jump/solve", json!({"nums": vec![1; 2_000_000], "algorithm": "dfs"})),
        ("/v1/snake/run", json!({"text": format!("[[9,9,[{}]]]", "[0,1],".repeat(690_000))})),
    ];
    let requests = costly.map(|(path, body)| request(path, &body));
    let is_over = AtomicBool::new(false);
    let slowest = thread::scope(|scope| {
        let probe = scope.spawn(|| slowest_small_solve(&server, &is_over));
        let senders: Vec<_> = (0..120)
            .map(|index| {
                let (server, request) = (&server, &requests[index % requests.len()]);
                scope.spawn(move || send_and_stall(server, request))
            })
            .collect();
        let stalled: Vec<_> = senders.into_iter().map(|sender| sender.join()).collect();
        let headers = format!("GET / HTTP/1.1\r\nx: {}", "x".repeat(30_000));
        let slow: Vec<_> = (0..3800).map_while(|_| server.raw(&headers).ok()).collect();
        thread::sleep(Duration::from_secs(2));
        is_over.store(true, Ordering::Relaxed);
        eprintln!("{} stalled requests, {} slow headers", stalled.len(), slow.len());
        probe.join().ok().context("the probe failed")?
    })?;
    let work = "Every memory budget filled at once: peak memory";
    table.add(work, peak_mib(&server)?, " MiB", AtMost(1024.0));
    table.add("The slowest 10,000-cell solve meanwhile", slowest, " ms", AtMost(360.0));
    Ok(())
}

fn request(path: &str, body: &Value) -> String {
    let body = body.to_string();
    format!("POST {path} HTTP/1.1\r\nhost: bench\r\ncontent-length: {}\r\n\r\n{body}", body.len())
}

fn send_and_stall(server: &Server, request: &str) -> Result<TcpStream> {
    let mut stream = server.raw(request)?;
    stream.read_exact(&mut [0])?;
    Ok(stream)
}

/// In milliseconds.
fn slowest_small_solve(server: &Server, is_over: &AtomicBool) -> Result<f64> {
    let body = json!({"nums": vec![1000; 10_000]});
    let mut slowest = Duration::ZERO;
    while !is_over.load(Ordering::Relaxed) {
        let started = Instant::now();
        ensure!(server.post("/v1/jump/solve", &body)?["jumps"] == 10, "a small solve failed");
        slowest = slowest.max(started.elapsed());
        thread::sleep(Duration::from_millis(20));
    }
    Ok(slowest.as_secs_f64() * 1000.0)
}

fn peak_mib(server: &Server) -> Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id()))?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no peak")?;
    Ok(line.trim().trim_end_matches(" kB").parse::<f64>()? / 1024.0)
}
