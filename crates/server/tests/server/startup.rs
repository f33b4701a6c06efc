//! Why the server would not start, and how it stops.

use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

fn refusal(port: u16, folder: &Path) -> String {
    let mut command = Command::new(crate::PROGRAM);
    let output =
        command.args(["--port", &port.to_string(), "--data-dir"]).arg(folder).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    assert!(
        refusal(port, tempfile::tempdir().unwrap().path())
            .contains(&format!("port {port} is already in use"))
    );
}

#[test]
fn a_damaged_database_is_named() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("snake.db"), "my notes").unwrap();
    assert!(refusal(0, folder.path()).contains("snake.db: it is damaged"));
}

#[cfg(unix)]
#[test]
fn nothing_is_written_once_damage_is_found() -> anyhow::Result<()> {
    use rustix::process::{Pid, Signal, kill_process};
    use serde_json::json;
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("snake.db");
    let stop = |mut server: snake_testkit::Server| {
        kill_process(Pid::from_child(&server.child), Signal::TERM)?;
        anyhow::Ok(server.child.wait()?)
    };
    let server = crate::start(folder.path())?;
    let body = json!({"width": 9, "height": 9, "player": "Ada"});
    let games: Vec<_> = (0..200).map(|_| server.post("/v1/games", &body).unwrap()).collect();
    stop(server)?;

    // The first leaf page of a table that holds many games.
    let mut bytes = std::fs::read(&file)?;
    let holds_games = |page: &&mut [u8]| {
        page[0] == 0x0d && page.windows(3).filter(|name| name == b"Ada").count() > 5
    };
    bytes.chunks_mut(4096).find(holds_games).unwrap().fill(0);
    std::fs::write(&file, &bytes)?;

    let server = crate::start(folder.path())?;
    let status = |route: &str, body: &str| server.send(route, &[], body).unwrap().status;
    assert!(games.iter().any(|game| status(&format!("GET {}", crate::path_of(game)), "") >= 500));
    assert!(
        status("POST /v1/games", &body.to_string()) >= 500 && status("GET /healthz", "") >= 500
    );
    stop(server)?;
    assert!(std::fs::read(&file)? == bytes);
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_hang_up_stops_it_with_every_game_in_the_main_file_unless_it_is_ignored() -> anyhow::Result<()>
{
    use rustix::process::{Pid, Signal, kill_process};
    use serde_json::json;

    // If the tests run under `nohup`, a child inherits that. A handled signal starts afresh in a child.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Default::default())?;
    for is_ignored in [false, true] {
        let (folder, copy) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let script =
            format!("{} exec \"$0\" --port 0", if is_ignored { "trap '' HUP;" } else { "" });
        let mut shell = Command::new("sh");
        let mut server = snake_testkit::Server::spawn(
            shell.args(["-c", &script, crate::PROGRAM]),
            folder.path(),
        )?;
        let id = Pid::from_child(&server.child);
        if is_ignored {
            kill_process(id, Signal::HUP)?;
        }
        for _ in 0..30 {
            let game = server.post("/v1/games", &json!({"width": 5, "height": 5}))?;
            server.play(&game, &json!({"moves": "U"}))?;
        }
        kill_process(id, if is_ignored { Signal::TERM } else { Signal::HUP })?;
        assert!(server.child.wait()?.success());
        std::fs::copy(folder.path().join("snake.db"), copy.path().join("snake.db"))?;
        let database = rusqlite::Connection::open(copy.path().join("snake.db"))?;
        assert_eq!(database.query_one("SELECT count(*) FROM games", [], |row| row.get(0)), Ok(30));
    }
    Ok(())
}

/// A limit on the size of files stands in for a full disk.
#[cfg(unix)]
#[test]
fn health_fails_when_no_game_can_be_saved() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let script = "trap '' XFSZ; ulimit -f 1000; exec \"$0\" --port 0";
    let mut shell = Command::new("sh");
    let server =
        snake_testkit::Server::spawn(shell.args(["-c", script, crate::PROGRAM]), folder.path())?;
    let health = || anyhow::Ok(server.send("GET /healthz", &[], "")?.status);
    assert_eq!(health()?, 200);
    let create = || server.send("POST /v1/games", &[], r#"{"level":"rooms"}"#).unwrap().status;
    assert!((0..1000).any(|_| create() == 503));
    snake_testkit::wait_until("it is unhealthy", || Ok(health()? == 503))
}
