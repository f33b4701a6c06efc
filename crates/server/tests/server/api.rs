//! The HTTP routes of the real server.

use std::fmt::Write;
use std::process::Command;
use std::thread;

use anyhow::Result;
use insta::{assert_json_snapshot, assert_snapshot};
use serde_json::{Value, json};
use snake_testkit::Server;
use tempfile::tempdir;

use crate::{PROGRAM, start};

/// Each line is a method, a path and a body. `ID` stands for the last game made, whose token is sent.
fn conversation(script: &str) -> Result<String> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let (mut id, mut token, mut log) = ("none".to_owned(), "none".to_owned(), String::new());
    for line in script.trim().lines().map(str::trim) {
        let (route, body) = line.split_once(" < ").unwrap_or((line, ""));
        let reply = server.send(
            &route.replace("ID", &id),
            &[("authorization", &format!("Bearer {token}"))],
            body,
        )?;
        if let (Some(new_id), Some(new_token)) =
            (reply.json["id"].as_str(), reply.json["token"].as_str())
        {
            (id, token) = (new_id.into(), new_token.into());
        }
        let kind = if reply.status < 400 { "application/json" } else { "application/problem+json" };
        assert_eq!(reply.headers["content-type"], kind, "{line}");
        let shown = if reply.status < 400 { &reply.json } else { &reply.json["detail"] };
        writeln!(
            log,
            "{line}\n  {} {}\n",
            reply.status,
            shown.to_string().replace(&id, "ID").replace(&token, "TOKEN")
        )?;
    }
    Ok(log)
}

#[test]
fn solving() -> Result<()> {
    assert_snapshot!(conversation(
        r#"
        GET /healthz
        GET /v1/options
        POST /v1/jump/solve < {"nums":[2,3,1,1,4]}
        POST /v1/jump/solve < {"text":"nums = [1,0,1]","algorithm":"bfs","trace":true}
        POST /v1/jump/solve < {"text":"nums = [1,0]\nbest = [0,1]"}
        POST /v1/jump/solve < {"text":"nums = [1,0]\nbest = [0,1]","line":2}
        POST /v1/identify < {"text":"[[3,2,[]],[\"R\"]]\nnums = [1,0]\nnot [7,7]","case":2}
        POST /v1/identify < {"text":"[[1,2],[3]]"}
        POST /v1/identify < {"text":"[[3,2,[]],[X]]"}
        POST /v1/snake/run < {"name":"say \"hi\"","width":3,"height":2,"food":[],"moves":"R"}
        GET /v1/jump/puzzle?seed=7&difficulty=medium
        GET /v1/jump/puzzle?seed=7&route=3
        GET /v1/jump/puzzle?seed=7&route=3,4,7,8,9&hints=2
        POST /v1/jump/puzzle < {"seed":7,"record":{"route":"3","hinted":[3]},"action":"restart"}
        POST /v1/jump/puzzle < {"date":"2026-01-31","record":{"undos":1},"action":{"jump":1}}
        POST /v1/jump/puzzle < {"seed":7,"action":{"jump":9}}
        GET /v1/daily?date=2026-01-31
        GET /v1/daily?date=2026-02-30
        POST /v1/jump/solve < {"text":"[1,0] [2,3,1,1,4] [0]","case":2,"algorithm":"dp"}
        POST /v1/jump/solve < {"text":"[1,0]","case":2}
        POST /v1/snake/run < {"text":"[[1,1,[]],[R]]\n[[2,1,[]],[R]]","case":2}
        POST /v1/snake/run < {"width":3,"height":2,"food":[[1,2],[0,1]],"moves":"RDRULU"}
        POST /v1/snake/run < {"width":2,"height":1,"food":[[1,0]],"moves":"UU","trace":true}
    "#
    )?);
    Ok(())
}

#[test]
fn playing_hides_the_seed_and_the_food_to_come() -> Result<()> {
    let log = conversation(
        r#"
        POST /v1/games < {"width":3,"height":2,"food":[[0,1],[1,1],[1,0]]}
        POST /v1/games/ID/moves < {"moves":"R","turn":0}
        POST /v1/games/ID/moves < {"moves":"R","turn":0}
        POST /v1/games/ID/moves < {"moves":"DX"}
        GET /v1/games/ID/record
        POST /v1/games/ID/moves < {"moves":"UU"}
        POST /v1/games < {"width":3,"height":2,"seed":5,"player":" <b>Ann "}
        GET /v1/games/ID/record
        GET /v1/games/ID/summary
        POST /v1/games/ID/moves < {"moves":"RRR"}
        GET /v1/games/ID/summary
        GET /v1/games/ID/record
        GET /v1/scores?width=3&height=2
        GET /v1/scores?kind=live
        GET /v1/scores?player=%3Cb%3Eann
        GET /v1/scores?player=Ann
    "#,
    )?;
    insta::with_settings!({filters => [(r"\d{4}-[-\dT:]+Z", "DATE")]}, { assert_snapshot!(log) });
    Ok(())
}

#[test]
fn every_failure_is_problem_json() -> Result<()> {
    assert_snapshot!(conversation(
        r#"
        GET /nowhere
        GET /docs/nothing.js
        DELETE /v1/games
        POST /v1/jump/solve < [1,2]
        POST /v1/jump/solve < {"nums":[1,
        POST /v1/jump/solve < {"nums":[1,-2]}
        POST /v1/jump/solve < {"nums":[]}
        POST /v1/jump/solve < {"num":[1]}
        POST /v1/jump/solve < {"nums":[1],"text":"1"}
        POST /v1/jump/solve < {"nums":[1],"algorithm":"fast"}
        GET /v1/jump/puzzle?seed=-1
        GET /v1/jump/puzzle?seed=7&route=9
        POST /v1/snake/run < {"version":9}
        POST /v1/games < {"width":0,"height":2}
        POST /v1/games < {"width":3}
        POST /v1/games < {"width":3,"height":2,"food":[],"seed":1}
        POST /v1/games < {"width":3,"height":2,"walls":[[0,0]]}
        POST /v1/games < {"width":3,"height":2,"player":"\u001b[2J"}
        GET /v1/games/missing
        GET /v1/games/%FF
        GET /v1/games/missing/live
        GET /v1/scores?limit=101
    "#
    )?);
    Ok(())
}

#[test]
fn openapi() -> Result<()> {
    let folder = tempdir()?;
    assert_json_snapshot!(start(folder.path())?.get("/openapi.json")?);
    Ok(())
}

#[test]
fn only_the_token_moves_a_game_and_other_sites_are_refused() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let [game, other] =
        [(); 2].map(|()| server.post("/v1/games", &json!({"width": 9, "height": 9})).unwrap());
    let (id, token) = (game["id"].as_str().unwrap(), game["token"].as_str().unwrap());
    assert_eq!(
        server.play(&json!({"id": id, "token": other["token"]}), &json!({"moves": "R"}))?.status,
        403
    );
    assert_eq!(
        server.send(&format!("POST /v1/games/{id}/moves"), &[], r#"{"moves":"R"}"#)?.status,
        401
    );
    assert_eq!(
        server
            .send(&format!("GET /v1/games/{id}/live"), &[("origin", "http://other.example")], "")?
            .status,
        403
    );
    assert_eq!(server.get(&format!("/v1/games/{id}"))?["turn"], 0);
    assert!(
        server.send("GET /", &[], "")?.headers["content-security-policy"]
            .to_str()?
            .starts_with("default-src 'none'")
    );
    for file in std::fs::read_dir(folder.path())? {
        assert!(!String::from_utf8_lossy(&std::fs::read(file?.path())?).contains(token));
    }
    Ok(())
}

#[test]
fn racing_moves_count_once_and_survive_a_kill() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let game = server.post("/v1/games", &json!({"width": 500, "height": 500}))?;
    let race = || {
        (0..20)
            .filter(|turn| {
                server.play(&game, &json!({"moves": "RD", "turn": 2 * turn})).unwrap().status == 200
            })
            .count()
    };
    let acknowledged: usize = thread::scope(|scope| {
        [(); 8].map(|()| scope.spawn(race)).into_iter().map(|racer| racer.join().unwrap()).sum()
    });
    assert_eq!(acknowledged, 20);
    let path = format!("/v1/games/{}", game["id"].as_str().unwrap());
    let before = server.get(&path)?;
    drop(server);
    let server = start(folder.path())?;
    assert_eq!(server.get(&path)?, before);
    assert_eq!(
        server.play(&game, &json!({"moves": "R", "turn": 40}))?.json["body"][0],
        json!([20, 21])
    );
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_full_disk_gives_503_and_acknowledges_nothing() -> Result<()> {
    let folder = tempdir()?;
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -f 600 && exec \"$0\" --port 0"]).arg(PROGRAM);
    let server = Server::spawn(&mut limited, folder.path())?;
    let game = server
        .post("/v1/games", &json!({"width": 60_000, "height": 60_000, "wrap": true, "food": []}))?;
    let statuses: Vec<u16> = (0..20)
        .map(|_| server.play(&game, &json!({"moves": "R".repeat(40_000)})).unwrap().status)
        .collect();
    assert_eq!((statuses[0], statuses[19]), (200, 503));
    let turns = 40_000 * statuses.iter().filter(|&&status| status == 200).count();
    let path = format!("/v1/games/{}", game["id"].as_str().unwrap());
    assert_eq!(server.get(&path)?["turn"], turns);
    drop(server);
    assert_eq!(start(folder.path())?.get(&path)?["turn"], turns);
    Ok(())
}

#[test]
fn each_limit_lets_the_most_through_and_refuses_one_more() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let cells = |count: usize| (1..=count).map(|column| [0, column]).collect::<Vec<_>>();
    let run = |moves: usize, trace| json!({"width": 2, "height": 1, "wrap": true, "food": [], "moves": "R".repeat(moves), "trace": trace});
    type BodyOfSize<'a> = &'a dyn Fn(usize) -> Value;
    let limits: [(&str, usize, BodyOfSize); 7] = [
        (
            "/v1/games",
            10_000,
            &|count| json!({"width": 20_000, "height": 2, "walls": cells(count)}),
        ),
        ("/v1/games", 10_000, &|count| json!({"width": 20_000, "height": 2, "food": cells(count)})),
        ("/v1/games", 32, &|count| json!({"width": 2, "height": 2, "player": "é".repeat(count)})),
        (
            "/v1/jump/solve",
            10_000,
            &|count| json!({"nums": vec![u32::MAX; count], "algorithm": "bfs"}),
        ),
        ("/v1/jump/solve", 4 << 20, &|bytes| json!({"text": "1 ".repeat(bytes / 2)[..bytes - 11]})),
        ("/v1/snake/run", 1_000_000, &|moves| run(moves, false)),
        ("/v1/snake/run", 100_000, &|moves| run(moves, true)),
    ];
    for (path, most, body) in limits {
        assert_eq!(server.post(path, &body(most))?["detail"], Value::Null, "{path} {most}");
        assert!(
            server.post(path, &body(most + 1))?["detail"].to_string().contains("the limit on"),
            "{path} {most}"
        );
    }
    let game =
        server.post("/v1/games", &json!({"width": 2, "height": 1, "wrap": true, "food": []}))?;
    let play =
        |moves: usize| server.play(&game, &json!({"moves": "R".repeat(moves)})).unwrap().status;
    assert_eq!((play(100_001), [100_000; 10].map(play), play(1)), (422, [200; 10], 422));
    Ok(())
}

#[test]
fn the_example_bot_plays_a_whole_game() -> Result<()> {
    let Some(python) = snake_testkit::tool(&["python3"], "the example bot's test")? else {
        return Ok(());
    };
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let mut bot = Command::new(python);
    bot.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/bot.py"))
        .arg(format!("http://{}", server.address));
    let output = bot.env("no_proxy", "*").output()?;
    assert!(
        String::from_utf8(output.stdout)?.starts_with("won with 35"),
        "{}",
        String::from_utf8(output.stderr)?
    );
    let table = &server.get("/v1/scores")?["tables"][0];
    assert!(table["name"] == "6×6, bot" && table["scores"][0]["player"] == "example bot");
    Ok(())
}
