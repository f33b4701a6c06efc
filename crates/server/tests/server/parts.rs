//! What the page asks of the API: traces in parts, names and compression.

use std::io::Read;

use anyhow::Result;
use flate2::read::GzDecoder;
use serde_json::{Value, json};
use snake_server::Limits;

use crate::limited::Limited;
use crate::path_of;

#[test]
fn the_parts_of_a_trace_add_up_to_the_whole() -> Result<()> {
    let server = Limited::start(Limits::default())?;
    let game =
        server.post("/v1/games", &json!({"width": 4, "height": 2, "food": [[0, 1], [0, 2]]}))?;
    server.play(&game, &json!({"moves": "RRRDLD"}))?;
    let mut record = server.get(&format!("{}/record", path_of(&game)))?;
    let part = |query: &str| server.get(&format!("{}/trace?{query}", path_of(&game)));
    record["trace"] = true.into();
    let whole = server.post("/v1/snake/run", &record)?;
    let steps = whole["trace"]["steps"].as_array().unwrap();

    assert_eq!(part("limit=3")?["steps"], json!(steps[..3]));
    let rest = part("from=3")?;
    assert_eq!(rest["steps"], json!(steps[3..]));
    assert_eq!((&rest["body"], &rest["turn"]), (&json!([[0, 3], [0, 2], [0, 1]]), &json!(6)));
    assert_eq!(part("from=18446744073709551615")?["steps"], json!(steps[6..]));
    assert_eq!(part("limit=100001")?["status"], 422);
    Ok(())
}

#[test]
fn only_its_player_can_rename_a_game_and_only_until_it_ends() -> Result<()> {
    let server = Limited::start(Limits::default())?;
    let game = server.post("/v1/games", &json!({"width": 4, "height": 2}))?;
    let rename = |token: &str, name: &str| {
        let headers = [("authorization", &*format!("Bearer {token}"))];
        let route = format!("POST {}/player", path_of(&game));
        server
            .send(&route, &headers, &json!({"player": name}).to_string())
            .map(|reply| reply.status)
    };
    let token = game["token"].as_str().unwrap();
    assert_eq!(
        [rename("guess", "Eve")?, rename(token, "a\nb")?, rename(token, " Ada ")?],
        [403, 422, 200]
    );
    server.play(&game, &json!({"moves": "U"}))?;
    assert_eq!(rename(token, "Late")?, 409);
    assert_eq!(server.get("/v1/scores")?["tables"][0]["scores"][0]["player"], "Ada");
    Ok(())
}

#[test]
fn a_large_reply_is_compressed_for_those_who_ask() -> Result<()> {
    let server = Limited::start(Limits::default())?;
    let body_for = |accepted: &str| -> Result<Vec<u8>> {
        let headers = format!("host: test\r\nconnection: close\r\naccept-encoding: {accepted}");
        let mut reply = Vec::new();
        server
            .raw(&format!("GET /openapi.json HTTP/1.1\r\n{headers}\r\n\r\n"))?
            .read_to_end(&mut reply)?;
        let blank_line = reply.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap();
        Ok(reply.split_off(blank_line + 4))
    };
    let plain: Value = serde_json::from_slice(&body_for("br, gzip;q=0")?)?;
    let unpacked: Value = serde_json::from_reader(GzDecoder::new(&body_for("br, gzip")?[..]))?;
    assert_eq!(unpacked, plain);
    Ok(())
}
