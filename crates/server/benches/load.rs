//! The real server under a bounded load on loopback. Prints its figures as JSON.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio_tungstenite::tungstenite::Message;
use wait4::Wait4;

const CONNECTIONS: usize = 64;
const GAMES_A_CONNECTION: usize = 8;
const ROUND: Duration = Duration::from_secs(2);
const LIVE_GAMES: usize = 500;
const LIVE_TICKS: u32 = 150;
const TICK: Duration = Duration::from_millis(100);

struct Server {
    child: Option<Child>,
    address: String,
    _folder: tempfile::TempDir,
}

impl Server {
    fn start() -> Self {
        // Not the system's temporary folder, which may be in memory.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_snake-server"));
        let mut child = command
            .args(["--port", "0", "--data-dir"])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            child: Some(child),
            address: line.rsplit('/').next().unwrap().into(),
            _folder: folder,
        }
    }

    /// Returns its peak memory in MiB.
    fn stop(&mut self) -> Option<f64> {
        let mut child = self.child.take()?;
        child.kill().ok()?;
        Some(child.wait4().ok()?.rusage.maxrss as f64 / f64::from(1 << 20))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop();
    }
}

/// As little client as can be, so that the figures are the server's.
struct Client(tokio::io::BufReader<TcpStream>, Vec<u8>);

fn request(route: &str, token: &str, body: &str) -> String {
    let token =
        if token.is_empty() { String::new() } else { format!("authorization: Bearer {token}\r\n") };
    format!(
        "{route} HTTP/1.1\r\nhost: bench\r\n{token}content-length: {}\r\n\r\n{body}",
        body.len()
    )
}

fn moves(game: &Value, letters: &str) -> String {
    let route = format!("POST /v1/games/{}/moves", game["id"].as_str().unwrap());
    request(&route, game["token"].as_str().unwrap(), &json!({"moves": letters}).to_string())
}

impl Client {
    async fn connect(server: &Server) -> Self {
        Self(
            tokio::io::BufReader::new(TcpStream::connect(&server.address).await.unwrap()),
            Vec::new(),
        )
    }

    async fn send(&mut self, request: &str) -> &[u8] {
        let Self(stream, buffer) = self;
        stream.write_all(request.as_bytes()).await.unwrap();
        buffer.clear();
        while !buffer.ends_with(b"\r\n\r\n") {
            assert!(stream.read_until(b'\n', buffer).await.unwrap() > 0);
        }
        let head = str::from_utf8(buffer).unwrap();
        assert!(head.starts_with("HTTP/1.1 20"), "{head}");
        let length = head
            .lines()
            .find_map(|line| line.strip_prefix("content-length: "))
            .unwrap()
            .parse()
            .unwrap();
        buffer.resize(length, 0);
        stream.read_exact(buffer).await.unwrap();
        buffer
    }

    async fn new_game(&mut self) -> Value {
        let request = request("POST /v1/games", "", r#"{"width":30,"height":30,"wrap":true}"#);
        serde_json::from_slice(self.send(&request).await).unwrap()
    }
}

/// Requests a second, with each connection going round its own list.
async fn rate(server: &Server, lists: &[Vec<String>]) -> f64 {
    let (mut clients, started) = (JoinSet::new(), Instant::now());
    for list in lists.iter().cloned() {
        let mut client = Client::connect(server).await;
        clients.spawn(async move {
            let mut done = 0;
            while started.elapsed() < ROUND {
                client.send(&list[done % list.len()]).await;
                done += 1;
            }
            done
        });
    }
    clients.join_all().await.iter().sum::<usize>() as f64 / started.elapsed().as_secs_f64()
}

fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() * percent / 100]
}

/// The median of five rounds of each, taken in turn.
async fn rates(server: &Server) -> [f64; 3] {
    let (mut client, mut games) = (Client::connect(server).await, vec![Vec::new(); CONNECTIONS]);
    for index in 0..CONNECTIONS * GAMES_A_CONNECTION {
        games[index % CONNECTIONS].push(moves(&client.new_game().await, "R"));
    }
    let everywhere = |route, body| vec![vec![request(route, "", body)]; CONNECTIONS];
    let loads = [
        everywhere("GET /healthz", ""),
        everywhere("POST /v1/jump/solve", r#"{"nums":[2,3,1,1,4]}"#),
        games,
    ];
    let mut rates = [const { Vec::new() }; 3];
    for round in 0..15 {
        rates[round % 3].push(rate(server, &loads[round % 3]).await);
    }
    rates.map(|rates| percentile(rates, 50))
}

/// The time of a move in a game of 50,000 separate moves, over that in a new game.
async fn late_over_early(server: &Server) -> f64 {
    let mut client = Client::connect(server).await;
    let old = moves(&client.new_game().await, "R");
    for _ in 0..50_000 {
        client.send(&old).await;
    }
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..200 {
        let game = client.new_game().await;
        client.send(&moves(&game, "RRRR")).await;
        for (request, times) in [&old, &moves(&game, "R")].into_iter().zip(&mut times) {
            let started = Instant::now();
            client.send(request).await;
            times.push(started.elapsed().as_secs_f64());
        }
    }
    let [late, early] = times.map(|times| percentile(times, 50));
    late / early
}

/// How long after it was due each tick reached its player, in milliseconds.
async fn lateness(server: &Server) -> Vec<f64> {
    let (mut client, mut players) = (Client::connect(server).await, JoinSet::new());
    for _ in 0..LIVE_GAMES {
        let game = client.new_game().await;
        let url = format!("ws://{}/v1/games/{}/live", server.address, game["id"].as_str().unwrap());
        let (mut socket, _) =
            tokio_tungstenite::connect_async_with_config(url, None, true).await.unwrap();
        socket
            .send(Message::text(json!({"type": "steer", "token": game["token"]}).to_string()))
            .await
            .unwrap();
        players.spawn(async move {
            let (mut started, mut late) = (Instant::now(), Vec::new());
            while late.len() < LIVE_TICKS as usize {
                let message = socket.next().await.unwrap().unwrap().into_data();
                if message.starts_with(br#"{"type":"steering""#) {
                    started = Instant::now();
                    socket.send(Message::text(r#"{"type":"turn","direction":"R"}"#)).await.unwrap();
                } else if message.starts_with(br#"{"type":"tick""#) {
                    late.push(
                        (started + TICK * (late.len() as u32 + 1)).elapsed().as_secs_f64() * 1000.0,
                    );
                }
            }
            late
        });
    }
    players.join_all().await.concat()
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let server = Server::start();
    let ([healthz, solve, moves], late_over_early) =
        (rates(&server).await, late_over_early(&server).await);
    drop(server);
    let mut server = Server::start();
    let p99_lateness_ms = percentile(lateness(&server).await, 99);
    let live_mib = server.stop();
    let figures = json!({"healthz": healthz, "solve": solve, "moves": moves, "late_over_early": late_over_early,
        "p99_lateness_ms": p99_lateness_ms, "live_mib": live_mib});
    println!("{figures}");
}
