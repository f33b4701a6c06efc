//! The WebSockets of the real server.

use anyhow::Result;
use serde_json::json;
use tempfile::tempdir;

use crate::{start, steer, watch};

#[test]
fn a_watcher_sees_each_change_and_the_score_is_a_live_one() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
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
    let server = start(folder.path())?;
    let game = server.post("/v1/games", &json!({"width": 9000, "height": 9, "speed": "turbo"}))?;
    let mut watcher = watch(&server, &game)?;
    steer(&server, &game, "R")?.receive_a("tick")?;
    watcher.receive_a("paused")?;
    let (mut first, _) = (steer(&server, &game, "")?, watcher.receive_a("resumed")?);
    let mut second = steer(&server, &game, "")?;
    assert_eq!(first.receive_a("error")?["status"], 409);
    let seen = second.receive_a("tick")?["turn"].as_u64();
    drop(server);
    let server = start(folder.path())?;
    assert!(steer(&server, &game, "")?.receive_a("tick")?["turn"].as_u64() > seen);
    Ok(())
}

#[test]
fn a_player_who_asked_for_beats_is_paused_without_them() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let game = server.post("/v1/games", &json!({"width": 9000, "height": 9, "speed": "turbo"}))?;
    let mut player = watch(&server, &game)?;
    player.send(&json!({"type": "steer", "token": game["token"], "beats": true}))?;
    player.send(&json!({"type": "turn", "direction": "R"}))?;
    player.receive_a("paused")?;
    assert_eq!(server.get(&crate::path_of(&game))?["status"], "playing");
    Ok(())
}

#[test]
fn a_paused_player_is_told_that_another_has_the_controls() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let game = server.post("/v1/games", &json!({"width": 9, "height": 9}))?;
    let steering = json!({"type": "steer", "token": game["token"], "paused": true});
    let (mut first, mut second) = (watch(&server, &game)?, watch(&server, &game)?);
    first.send(&steering)?.receive_a("steering")?;
    second.send(&steering)?.receive_a("steering")?;
    assert_eq!(first.receive_a("error")?["status"], 409);
    Ok(())
}

#[test]
fn a_client_that_runs_ahead_is_judged_by_the_server() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let game = json!({"width": 9, "height": 9, "speed": "turbo", "food": [[0, 1]]});
    let game = server.post("/v1/games", &game)?;
    let mut player = watch(&server, &game)?;
    player.send(&json!({"type": "steer", "token": game["token"], "runs_ahead": true}))?;
    // The second is stale, and the third would turn the snake back on its body.
    for (turn, direction) in [(0, "R"), (0, "D"), (1, "L"), (2, "D")] {
        player.send(&json!({"type": "move", "turn": turn, "direction": direction}))?;
    }
    // With no more moves it pauses, and one that comes then is dropped.
    player.receive_a("paused")?;
    player.send(&json!({"type": "move", "turn": 3, "direction": "D"}))?;
    player.send(&json!({"type": "turn", "direction": "D"}))?;
    assert_eq!(player.receive()?["status"], 422);
    let path = crate::path_of(&game);
    assert_eq!(server.get(&format!("{path}/record"))?["moves"], "RRD");
    assert_eq!(server.get(&path)?["heading"], "D");
    Ok(())
}

#[test]
fn a_watcher_who_never_reads_holds_nothing_up() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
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
    let server = start(folder.path())?;
    let game = server.post("/v1/games", &json!({"width": 9, "height": 9}))?;
    let mut causes = Vec::new();
    for message in [
        json!({"type": "pause"}),
        json!({"type": "steer", "token": "x"}),
        json!({"type": "turn", "direction": "X"}),
        json!("x".repeat(1023)),
    ] {
        let mut socket = watch(&server, &game)?;
        causes.push(socket.send(&message)?.receive_a("error")?["detail"].to_string());
        assert_eq!(socket.close_code()?, Some(1008));
    }
    let mut flood = steer(&server, &game, "")?;
    for _ in 0..400 {
        let _ = flood.send(&json!({"type": "pause"}));
    }
    causes.push(flood.receive_a("error")?["detail"].to_string());
    causes.push(
        server.socket("/v1/auto?width=9&height=1&agent=cycle")?.receive()?["detail"].to_string(),
    );
    insta::assert_snapshot!(causes.join("\n"));
    Ok(())
}

#[test]
fn paused_autopilots_shut_nobody_out_and_leave_no_score() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let mut paused = Vec::new();
    for _ in 0..20 {
        let mut socket = server.socket("/v1/auto?width=5&height=5&seed=1")?;
        assert_eq!(socket.receive()?["type"], "frame");
        paused.push(socket);
    }
    for _ in 0..2 {
        assert_eq!(paused[0].send(&json!({"moves": 9, "until": 1}))?.receive()?["turn"], 1);
    }
    let mut outcome = json!(null);
    while outcome.is_null() {
        outcome = paused[19].send(&json!({"moves": 10_000}))?.receive_a("frame")?["outcome"].take();
    }
    assert_eq!(outcome, "won");
    assert_eq!(server.get("/v1/scores")?, json!({"tables": []}));
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_signal_stops_the_server_cleanly() -> Result<()> {
    use rustix::process::{Pid, Signal, kill_process};
    for signal in [Signal::TERM, Signal::INT] {
        let folder = tempdir()?;
        let mut server = start(folder.path())?;
        let game = server.post("/v1/games", &json!({"width": 9000, "height": 9}))?;
        let mut player = steer(&server, &game, "R")?;
        player.receive_a("tick")?;
        kill_process(Pid::from_child(&server.child), signal)?;
        assert_eq!(player.receive_a("error")?["detail"], "the server is stopping");
        assert_eq!(player.close_code()?, Some(1001));
        drop(player);
        assert!(server.child.wait()?.success());
    }
    Ok(())
}
