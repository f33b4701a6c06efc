//! The server beside other programs that use its folder.

use std::thread;

use anyhow::Result;
use serde_json::json;
use snake_store::Store;
use tempfile::tempdir;

use crate::{path_of, start, steer, watch};

#[test]
fn two_servers_both_see_every_move() -> Result<()> {
    let folder = tempdir()?;
    let servers = [start(folder.path())?, start(folder.path())?];
    let game = servers[0].post("/v1/games", &json!({"width": 99, "height": 9}))?;
    let mut watcher = watch(&servers[1], &game)?;
    for turn in 0..6 {
        let mover = &servers[turn % 2];
        let moves =
            if turn < 4 { json!({"moves": "R", "turn": turn}) } else { json!({"moves": "R"}) };
        assert_eq!(mover.play(&game, &moves)?.json["turn"], turn + 1);
    }
    assert_eq!(servers[0].play(&game, &json!({"moves": "R", "turn": 5}))?.status, 409);
    servers[0].play(&game, &json!({"moves": "D"}))?;
    while watcher.receive()?["turn"] != 7 {}
    servers[1].play(&game, &json!({"moves": "D"}))?;
    assert_eq!(servers[0].get(&format!("{}/record", path_of(&game)))?["moves"], "RRRRRRDD");
    Ok(())
}

#[test]
fn steering_on_one_server_takes_over_from_the_other() -> Result<()> {
    let folder = tempdir()?;
    let servers = [start(folder.path())?, start(folder.path())?];
    let game = servers[0].post("/v1/games", &json!({"width": 9000, "height": 9}))?;
    let mut waiting = steer(&servers[1], &game, "")?;
    waiting.receive_a("steering")?;
    assert_eq!(servers[0].play(&game, &json!({"moves": "R"}))?.status, 409, "it is now live");
    let mut running = steer(&servers[0], &game, "R")?;
    running.receive_a("tick")?;
    let mut last = steer(&servers[1], &game, "")?;
    for ousted in [&mut waiting, &mut running] {
        assert_eq!(
            ousted.receive_a("error")?["detail"],
            "another connection is now steering this game"
        );
    }
    last.receive_a("tick")?;
    Ok(())
}

#[test]
fn a_game_can_be_read_while_its_move_waits_for_a_lock() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let game = server.post("/v1/games", &json!({"width": 9, "height": 9}))?;
    let mut other = Store::open(Some(folder.path()))?;
    let lock = other.batch()?;
    thread::scope(|scope| {
        let mover = scope.spawn(|| server.play(&game, &json!({"moves": "R"})));
        for _ in 0..10 {
            assert_eq!(server.get(&path_of(&game))?["turn"], 0);
            assert_eq!(server.get("/v1/scores")?, json!({"tables": []}));
        }
        drop(lock);
        assert_eq!(
            mover.join().unwrap()?.status,
            200,
            "had the reads waited, it would have failed"
        );
        Ok(())
    })
}
