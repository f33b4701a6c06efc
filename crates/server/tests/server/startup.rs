//! Why the server would not start.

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
