//! The WebSockets of the real server.

use anyhow::Result;
use serde_json::{Value, json};
use tempfile::tempdir;
use xtask::{Server, Socket};

fn watch(server: &Server, game: &Value) -> Result<Socket> {
    let mut socket = server.socket(&format!("/v1/games/{}/live", game["id"].as_str().unwrap()))?;
    socket.receive_a("state")?;
    Ok(socket)
}

fn steer(server: &Server, game: &Value, turns: &str) -> Result<Socket> {
    let mut socket = watch(server, game)?;
    socket.send(&json!({"type": "steer", "token": game["token"]}))?;
    for direction in turns.chars() {
        socket.send(&json!({"type": "turn", "direction": direction}))?;
    }
    Ok(socket)
}

#[test]
fn a_watcher_sees_each_change_and_the_score_is_a_live_one() -> Result<()> {
    let folder = tempdir()?;
    let server = Server::start(folder.path())?;
    let game = server.post("/v1/games", &json!({"width": 4, "height": 3, "seed": 5}))?;
    let (mut watcher, _player) = (watch(&server, &game)?, steer(&server, &game, "RDL")?);
    let seen: Vec<String> = (0..6).map(|_| watcher.receive().unwrap().to_string()).collect();
    insta::assert_snapshot!(seen.join("\n").replace(game["id"].as_str().unwrap(), "ID"));
    assert_eq!(server.get("/v1/scores?kind=live")?["tables"][0]["scores"][0]["id"], game["id"]);
    assert_eq!(server.play(&game, &json!({"moves": "R"}))?.status, 409);
    Ok(())
}

#[test]
fn a_dropped_connection_pauses_and_a_new_one_resumes_even_after_a_kill() -> Result<()> {
    let folder = tempdir()?;
    let server = Server::start(folder.path())?;
    let game = server.post("/v1/games", &json!({"width": 9000, "height": 9, "speed": "turbo"}))?;
    let mut watcher = watch(&server, &game)?;
    steer(&server, &game, "R")?.receive_a("tick")?;
    watcher.receive_a("paused")?;
    let (mut first, _) = (steer(&server, &game, "")?, watcher.receive_a("resumed")?);
    let mut second = steer(&server, &game, "")?;
    assert_eq!(first.receive_a("error")?["status"], 409);
    let seen = second.receive_a("tick")?["turn"].as_u64();
    drop(server);
    let server = Server::start(folder.path())?;
    assert!(steer(&server, &game, "")?.receive_a("tick")?["turn"].as_u64() > seen);
    Ok(())
}

#[test]
fn a_watcher_who_never_reads_holds_nothing_up() -> Result<()> {
    let folder = tempdir()?;
    let server = Server::start(folder.path())?;
    let walls: Vec<_> = (0..10_000).map(|column| [1, column]).collect();
    let game = server
        .post("/v1/games", &json!({"width": 60_000, "height": 2, "walls": walls, "food": []}))?;
    let mut watcher = watch(&server, &game)?;
    for _ in 0..100 {
        assert_eq!(server.play(&game, &json!({"moves": "R".repeat(40)}))?.status, 200);
    }
    while watcher.receive()?["turn"] != 4000 {}
    Ok(())
}

#[test]
fn bad_messages_are_answered_with_their_cause() -> Result<()> {
    let folder = tempdir()?;
    let server = Server::start(folder.path())?;
    let game = server.post("/v1/games", &json!({"width": 9, "height": 9}))?;
    let mut causes = Vec::new();
    for message in [
        json!({"type": "pause"}),
        json!({"type": "steer", "token": "x"}),
        json!({"type": "turn", "direction": "X"}),
        json!("x".repeat(1023)),
    ] {
        causes
            .push(watch(&server, &game)?.send(&message)?.receive_a("error")?["detail"].to_string());
    }
    let mut flood = steer(&server, &game, "")?;
    (0..400).try_for_each(|_| flood.send(&json!({"type": "pause"})).map(drop)).ok();
    causes.push(flood.receive_a("error")?["detail"].to_string());
    causes
        .push(server.socket("/v1/auto?level=rooms&agent=cycle")?.receive()?["detail"].to_string());
    insta::assert_snapshot!(causes.join("\n"));
    Ok(())
}

#[test]
fn autopilots_are_capped_and_leave_no_score() -> Result<()> {
    let folder = tempdir()?;
    let server = Server::start(folder.path())?;
    let open = || {
        server
            .socket("/v1/auto?width=5&height=5&seed=1")
            .map(|mut socket| (socket.receive().unwrap(), socket))
    };
    let mut pilots = (0..9).map(|_| open()).collect::<Result<Vec<_>>>()?;
    assert_eq!((&pilots[7].0["type"], &pilots[8].0["status"]), (&json!("frame"), &json!(503)));
    while pilots[0].1.send(&json!({"moves": 10_000}))?.receive()?["outcome"]
        .as_str()
        .inspect(|outcome| assert_eq!(*outcome, "won"))
        .is_none()
    {}
    assert_eq!(server.get("/v1/scores")?, json!({"tables": []}));
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_signal_stops_the_server_cleanly() -> Result<()> {
    use rustix::process::{Pid, Signal, kill_process};
    for signal in [Signal::TERM, Signal::INT] {
        let folder = tempdir()?;
        let mut server = Server::start(folder.path())?;
        let game = server.post("/v1/games", &json!({"width": 9000, "height": 9}))?;
        let mut player = steer(&server, &game, "R")?;
        player.receive_a("tick")?;
        kill_process(Pid::from_child(&server.child), signal)?;
        assert_eq!(player.receive_a("error")?["detail"], "the server is stopping");
        drop(player);
        assert!(server.child.wait()?.success());
    }
    Ok(())
}
