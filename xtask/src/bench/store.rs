//! The programs on 100,000 and 1,000,000 finished games.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use snake_testkit::Server;
use xtask::{root, target};

use super::measure::{peak_mib, release, snake};
use super::table::Table;
use super::table::Target::AtMost;

const ABANDONED_BOARDS: u32 = 900;
const TICK: Duration = Duration::from_millis(100);

pub(super) fn run(table: &mut Table) -> Result<()> {
    let (small, large) = (measure(100_000, table)?, measure(1_000_000, table)?);
    for ((work, small), (_, large)) in small.into_iter().zip(large) {
        let work = format!("{work} at ten times the games ({small:.1} and {large:.1})");
        table.add(&work, large / small, "×", AtMost(2.0));
    }
    Ok(())
}

/// Returns the costs that must not grow with the games, by name.
fn measure(games: u32, table: &mut Table) -> Result<[(&'static str, f64); 5]> {
    // Not the system's temporary folder, which may be in memory.
    let folder = tempfile::tempdir_in(target())?;
    let folder = folder.path();
    fill_version_1(folder, games)?;
    let scores = |arguments: &str| {
        let mut command = snake(arguments);
        command.env("SNAKE_DATA_DIR", folder).stdout(Stdio::null());
        command
    };
    let run = |arguments: &str| {
        ensure!(scores(arguments).status()?.success(), "`snake {arguments}` failed");
        Ok(())
    };
    let started = Instant::now();
    run("scores --limit 5")?;
    eprintln!("migrating {games} games took {:.1} s", started.elapsed().as_secs_f64());

    let start = median_ms(|| Server::start(release("snake-server"), folder).map(drop))?;
    let late = latest_tick_while_expiring(folder)?;
    let work = format!("{games} games, {ABANDONED_BOARDS} boards expiring: the latest tick");
    table.add(&work, late, " ms", AtMost(TICK.as_millis() as f64));
    let server = Server::start(release("snake-server"), folder)?;
    let work = format!("{games} games: loading one behind 20 leaderboard requests");
    table.add(&work, load_behind_leaderboards(&server)?, " ms", AtMost(50.0));
    let record = format!("scores --record {:016x}", 5000);
    Ok([
        ("The server's start, in ms,", start),
        ("`snake scores --limit 5`, in ms,", median_ms(|| run("scores --limit 5"))?),
        ("`snake scores --record`, in ms,", median_ms(|| run(&record))?),
        ("`/v1/scores`, in ms,", median_ms(|| server.get("/v1/scores").map(drop))?),
        ("The MiB of `snake scores`", peak_mib(scores("scores"), |_| Ok(()))?),
    ])
}

/// Games of one move each, on fifty boards.
fn fill_version_1(folder: &Path, games: u32) -> Result<()> {
    let file = folder.join("snake.db");
    fs::copy(root().join("crates/store/tests/fixtures/version-1/snake.db"), &file)?;
    rusqlite::Connection::open(file)?.execute_batch(&format!(
        "BEGIN;
         CREATE TEMP TABLE numbers AS
             WITH RECURSIVE up (n) AS (SELECT 1000 UNION ALL SELECT n + 1 FROM up LIMIT {games})
             SELECT n FROM up;
         INSERT INTO boards SELECT n, n, 7, 0, '[]' FROM numbers LIMIT 50;
         INSERT INTO moves SELECT n, NULL, 'U' FROM numbers;
         INSERT INTO games SELECT n, printf('%016x', n), 1000 + n % 50, n, NULL, 'bench', NULL, n, 1,
             n * 7919 % 97, 'crashed', unixepoch() FROM numbers;
         COMMIT"
    ))?;
    Ok(())
}

/// Abandoned games, each on a board of its own, and one of them 300,000 separate moves long.
fn abandon_games(folder: &Path) -> Result<rusqlite::Connection> {
    let database = rusqlite::Connection::open(folder.join("snake.db"))?;
    database.execute_batch(&format!(
        "BEGIN;
         CREATE TEMP TABLE numbers AS
             WITH RECURSIVE up (n) AS (SELECT 5000000 UNION ALL SELECT n + 1 FROM up LIMIT 300000)
             SELECT n FROM up;
         INSERT INTO boards SELECT n, n - 4999000, 8, 0, '[]' FROM numbers LIMIT {ABANDONED_BOARDS};
         INSERT INTO moves SELECT n, nullif(n - 1, 4999999), 'R' FROM numbers;
         INSERT INTO games SELECT n, printf('%016x', n), n, n, NULL, NULL, x'00',
             iif(n = 5000000, 5299999, NULL), 0, 0, 'playing', 0, 0 FROM numbers LIMIT {ABANDONED_BOARDS};
         COMMIT"
    ))?;
    Ok(database)
}

/// The most that a live game's tick is late, in milliseconds, from the start of a server that has
/// games to expire until they are gone.
fn latest_tick_while_expiring(folder: &Path) -> Result<f64> {
    let database = abandon_games(folder)?;
    let server = Server::start(release("snake-server"), folder)?;
    let mut previous = Instant::now();
    let game =
        server.post("/v1/games", &json!({"width": 9, "height": 9, "wrap": true, "food": []}))?;
    let mut socket =
        server.socket(&format!("/v1/games/{}/live", game["id"].as_str().context("no game")?))?;
    socket.send(&json!({"type": "steer", "token": game["token"]}))?;
    socket.send(&json!({"type": "turn", "direction": "R"}))?;
    let mut latest = Duration::ZERO;
    let sql = "SELECT EXISTS (SELECT 1 FROM moves WHERE id = 5000000)";
    loop {
        socket.receive_a("tick")?;
        latest = latest.max(previous.elapsed().saturating_sub(TICK));
        previous = Instant::now();
        if !database.query_one(sql, [], |row| row.get::<_, bool>(0))? {
            return Ok(latest.as_secs_f64() * 1000.0);
        }
    }
}

fn load_behind_leaderboards(server: &Server) -> Result<f64> {
    let is_over = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| {
                while !is_over.load(Ordering::Relaxed) {
                    let _ = server.get("/v1/scores?limit=100");
                }
            });
        }
        thread::sleep(Duration::from_millis(500));
        let mut number = 1000;
        let time = median_ms(|| {
            number += 1;
            ensure!(server.get(&format!("/v1/games/{number:016x}"))?["turn"] == 1, "no game");
            Ok(())
        });
        is_over.store(true, Ordering::Relaxed);
        time
    })
}

fn median_ms(mut work: impl FnMut() -> Result<()>) -> Result<f64> {
    let mut times = Vec::new();
    for _ in 0..21 {
        let started = Instant::now();
        work()?;
        times.push(started.elapsed());
    }
    times.sort();
    Ok(times[times.len() / 2].as_secs_f64() * 1000.0)
}
