//! The OpenAPI document against the manual's requests, and against what the server replies.

use anyhow::Result;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::start;

fn is_valid(api: &Value, content: &Value, instance: &Value) -> bool {
    let mut schema = content["content"]["application/json"]["schema"].clone();
    schema["components"] = api["components"].clone();
    jsonschema::draft202012::new(&schema).unwrap().is_valid(instance)
}

#[test]
fn the_manuals_requests_and_their_replies_fit_the_schema() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let api = server.get("/openapi.json")?;
    let manual = std::fs::read_to_string("../../docs/api.md")?;
    let mut game = Value::Null;
    let mut requests = 0;
    for line in manual.lines().filter(|line| line.starts_with("curl ")) {
        let Some((command, body)) = line.split_once(" -d ") else { continue };
        let body: Value = serde_json::from_str(body.trim_matches('\''))?;
        let path = command.split(' ').nth(1).unwrap().trim_start_matches("localhost:3000");
        let operation = &api["paths"][path.replace("$ID", "{id}")]["post"];
        assert!(is_valid(&api, &operation["requestBody"], &body), "{line}");
        let reply = if path.contains("$ID") {
            server.play(&game, &body)?
        } else {
            server.send(&format!("POST {path}"), &[], &body.to_string())?
        };
        assert!(reply.status < 300, "{line}");
        let promised = &operation["responses"][reply.status.to_string()];
        assert!(is_valid(&api, promised, &reply.json), "{line}: {}", reply.json);
        if reply.json["token"].is_string() {
            game = reply.json;
        }
        requests += 1;
    }
    assert!(requests >= 6);
    Ok(())
}

#[test]
fn the_schema_refuses_what_the_server_does() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let api = server.get("/openapi.json")?;
    for food in [json!([[1]]), json!([[1, 2, 3]]), json!([[1, 65_536]])] {
        for path in ["/v1/games", "/v1/snake/run"] {
            let mut body = json!({"width": 3, "height": 2, "food": food});
            if path == "/v1/snake/run" {
                body["moves"] = "R".into();
            }
            assert!(!is_valid(&api, &api["paths"][path]["post"]["requestBody"], &body), "{body}");
            assert!(server.send(&format!("POST {path}"), &[], &body.to_string())?.status >= 400);
        }
    }
    Ok(())
}
