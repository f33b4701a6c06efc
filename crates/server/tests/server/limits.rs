//! The caps, each made small, and the timeouts, on a clock that the test moves.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};
use snake_server::Limits;
use snake_testkit::wait_until;

use crate::limited::Limited;
use crate::{path_of, watch};

/// How long to look for a reply that must not come. A busy machine only makes that more likely.
const GLANCE: Duration = Duration::from_millis(300);
const NEVER: Duration = Duration::from_secs(1 << 24);
const HEALTH: &str = "GET /healthz HTTP/1.1\r\nhost: test\r\n\r\n";

fn read_health(stream: &mut TcpStream) -> Result<()> {
    let mut reply = Vec::new();
    while !reply.ends_with(br#"{"status":"ok"}"#) {
        let mut byte = [0];
        stream.read_exact(&mut byte)?;
        reply.push(byte[0]);
    }
    Ok(())
}

fn small_game() -> Value {
    json!({"width": 9, "height": 9})
}

#[test]
fn slow_headers_and_slow_bodies_time_out_but_an_idle_connection_is_kept() -> Result<()> {
    let server = Limited::start(Limits { keep_alive: NEVER, ..Limits::default() })?;
    let rest = |stream| server.rest_of(stream, Limits::default().slow_request);
    let mut thinker = server.raw(HEALTH)?;
    read_health(&mut thinker)?;
    assert_eq!(rest(server.raw("")?)?, "");
    assert_eq!(rest(server.raw("GET /healthz HT")?)?, "");
    let head = "POST /v1/games HTTP/1.1\r\nhost: test\r\nexpect: 100-continue\r\ncontent-length: 9\r\n\r\n";
    let mut unsent = server.raw(head)?;
    unsent.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()])?;
    assert!(rest(unsent)?.starts_with("HTTP/1.1 408"));
    thinker.write_all(HEALTH.as_bytes())?;
    read_health(&mut thinker)?;
    thinker.write_all(b"GET /healthz HT")?;
    assert_eq!(rest(thinker)?, "", "a later request's headers are timed too");
    Ok(())
}

#[test]
fn an_idle_connection_is_closed_in_the_end() -> Result<()> {
    let limits = Limits { slow_request: NEVER, ..Limits::default() };
    assert!(limits.keep_alive >= Duration::from_secs(75));
    let server = Limited::start(limits)?;
    let mut idle = server.raw(HEALTH)?;
    read_health(&mut idle)?;
    assert_eq!(server.rest_of(idle, limits.keep_alive)?, "");
    Ok(())
}

#[test]
fn a_connection_past_the_cap_waits_for_a_place() -> Result<()> {
    let server = Limited::start(Limits { connections: 1, ..Limits::default() })?;
    let mut first = server.raw(HEALTH)?;
    read_health(&mut first)?;
    let mut second = server.raw(HEALTH)?;
    second.set_read_timeout(Some(GLANCE))?;
    assert!(read_health(&mut second).is_err());
    drop(first);
    second.set_read_timeout(Some(snake_testkit::TIMEOUT))?;
    read_health(&mut second)
}

#[test]
fn an_unread_reply_takes_up_memory_until_its_client_goes_or_is_given_up_on() -> Result<()> {
    let mut case = json!({"width": 2, "height": 1, "wrap": true, "food": [], "trace": true});
    case["moves"] = "R".repeat(100_000).into();
    let body = case.to_string();
    let head =
        format!("POST /v1/snake/run HTTP/1.1\r\nhost: test\r\ncontent-length: {}", body.len());
    for goes in [true, false] {
        let limits = Limits { reply_bytes: 20 << 20, ..Limits::default() };
        let server = Limited::start(limits)?;
        let mut deaf = server.raw(&format!("{head}\r\n\r\n{body}"))?;
        deaf.read_exact(&mut [0; 12])?;
        let status = || -> Result<String> {
            let mut start = [0; 12];
            server.raw(&format!("{head}\r\n\r\n{body}"))?.read_exact(&mut start)?;
            Ok(String::from_utf8(start.into())?)
        };
        assert_eq!(status()?, "HTTP/1.1 503");
        assert_eq!(server.post("/v1/jump/solve", &json!({"nums": [1, 1]}))?["jumps"], 1);
        let _deaf = (!goes).then_some(deaf);
        let step = if goes { Duration::ZERO } else { limits.silent_client };
        server.pass_time_until(step, "the unread reply is dropped", || {
            Ok(status()? == "HTTP/1.1 200")
        })?;
    }
    Ok(())
}

#[test]
fn a_large_body_waits_for_room_and_a_small_one_does_not() -> Result<()> {
    let server = Limited::start(Limits { body_bytes: 410_000, ..Limits::default() })?;
    let body = json!({"nums": vec![1; 200_000]}).to_string();
    let head = format!(
        "POST /v1/jump/solve HTTP/1.1\r\nhost: test\r\nexpect: 100-continue\r\ncontent-length: {}\r\n\r\n",
        body.len()
    );
    let mut go_ahead = [0; "HTTP/1.1 100".len()];
    let mut first = server.raw(&head)?;
    first.read_exact(&mut go_ahead)?;
    let mut second = server.raw(&head)?;
    second.set_read_timeout(Some(GLANCE))?;
    assert!(second.read_exact(&mut go_ahead).is_err());
    assert_eq!(server.post("/v1/jump/solve", &json!({"nums": vec![1000; 10_000]}))?["jumps"], 10);
    drop(first);
    second.set_read_timeout(Some(snake_testkit::TIMEOUT))?;
    second.read_exact(&mut go_ahead)?;
    assert_eq!(&go_ahead, b"HTTP/1.1 100");
    Ok(())
}

#[test]
fn websockets_are_capped_and_a_silent_one_gives_up_its_place() -> Result<()> {
    let limits = Limits { sockets: 1, ..Limits::default() };
    let server = Limited::start(limits)?;
    let game = server.post("/v1/games", &small_game())?;
    let _silent = watch(&server, &game)?;
    assert!(watch(&server, &game).is_err_and(|error| error.to_string().contains("503")));
    server.pass_time_until(limits.silent_client, "the silent one is closed", || {
        Ok(watch(&server, &game).is_ok())
    })
}

#[test]
fn games_in_use_are_capped_by_number_and_by_bytes_and_others_make_way() -> Result<()> {
    let usual = Limits::default();
    for limits in [Limits { games: 2, ..usual }, Limits { game_bytes: 20 << 10, ..usual }] {
        let server = Limited::start(limits)?;
        let games: Vec<Value> =
            (0..5).map(|_| server.post("/v1/games", &small_game())).collect::<Result<_>>()?;
        let watchers = [watch(&server, &games[0])?, watch(&server, &games[1])?];
        let refusal = server.send(&format!("GET {}", path_of(&games[2])), &[], "")?;
        assert!(refusal.status == 503 && refusal.headers["retry-after"] == "2");
        drop(watchers);
        wait_until("there is room", || Ok(server.get(&path_of(&games[2]))?["turn"] == 0))?;
    }
    Ok(())
}

#[test]
fn past_the_limit_on_data_new_games_are_refused_and_old_ones_go_on() -> Result<()> {
    let server = Limited::start(Limits { data_mib: 1, ..Limits::default() })?;
    let endless = json!({"width": 2, "height": 1, "wrap": true, "food": []});
    let games = [server.post("/v1/games", &endless)?, server.post("/v1/games", &endless)?];
    for game in &games {
        for _ in 0..6 {
            assert_eq!(server.play(game, &json!({"moves": "R".repeat(100_000)}))?.status, 200);
        }
    }
    let refusal = server.post("/v1/games", &endless)?;
    assert_eq!(refusal["status"], 507);
    assert!(refusal["detail"].to_string().contains("--max-data-mib"));
    assert_eq!(server.get(&path_of(&games[0]))?["turn"], 600_000);
    Ok(())
}

#[test]
fn an_abandoned_game_is_deleted_and_a_finished_one_kept() -> Result<()> {
    let server = Limited::start(Limits::default())?;
    let [abandoned, finished, fresh] =
        [(); 3].map(|()| server.post("/v1/games", &small_game()).unwrap());
    server.play(&finished, &json!({"moves": "U"}))?;
    let database = rusqlite::Connection::open(server.folder.path().join("snake.db"))?;
    database.execute("UPDATE games SET updated = 0 WHERE id != ?", [fresh["id"].as_str()])?;
    server.pass_time_until(Limits::default().idle_game, "it is deleted", || {
        Ok(server.get(&path_of(&abandoned))?["status"] == 404)
    })?;
    assert_eq!(server.get(&path_of(&finished))?["status"], "crashed");
    assert_eq!(server.get(&path_of(&fresh))?["status"], "playing");
    Ok(())
}
