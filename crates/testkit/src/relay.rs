use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, PoisonError, Weak, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// On their way at once, in one direction of one connection.
const MOST_PACKETS: usize = 64;
/// What a slow line's delay is multiplied by, for each packet in turn.
const JITTER: [f64; 11] = [1.0, 0.7, 1.3, 0.9, 1.2, 0.75, 0.8, 1.3, 1.1, 0.7, 1.25];

/// What a [`Relay`] does with the bytes that reach it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Clear,
    /// Passes them on after half of this round trip, give or take 30% of that.
    Slow(Duration),
    /// Holds them, and keeps every connection open.
    Stalled,
    Cut,
}

/// A bad network between two loopback ports. It stops when it is dropped.
pub struct Relay {
    /// As in `127.0.0.1:3000`.
    pub address: String,
    line: Arc<Mutex<Line>>,
    target: Arc<Mutex<String>>,
}

impl Relay {
    /// Starts with a clear line to `target`.
    pub fn start(target: &str) -> Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let relay = Self {
            address: listener.local_addr()?.to_string(),
            line: Arc::new(Mutex::new(Line::Clear)),
            target: Arc::new(Mutex::new(target.into())),
        };
        let (target, line) = (relay.target.clone(), Arc::downgrade(&relay.line));
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                if line.strong_count() == 0 {
                    break;
                }
                let target = target.lock().unwrap_or_else(PoisonError::into_inner).clone();
                let _ = join(client, &target, &line);
            }
        });
        Ok(relay)
    }

    /// For later connections. A server that starts again then needs no particular port.
    pub fn lead_to(&self, target: &str) {
        *self.target.lock().unwrap_or_else(PoisonError::into_inner) = target.into();
    }

    pub fn set(&self, line: Line) {
        *self.line.lock().unwrap_or_else(PoisonError::into_inner) = line;
    }

    /// After a cut, waits until no connection is left.
    pub fn wait_until_closed(&self) -> Result<()> {
        // The listener has the one reference that stays.
        crate::wait_until("every connection closes", || Ok(Arc::weak_count(&self.line) == 1))
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.line = Arc::new(Mutex::new(Line::Cut));
        // One last connection wakes the listener, which then finds the line gone.
        let _ = TcpStream::connect(&self.address);
    }
}

fn join(client: TcpStream, target: &str, line: &Weak<Mutex<Line>>) -> Result<()> {
    let server = TcpStream::connect(target)?;
    for (from, to) in [(client.try_clone()?, server.try_clone()?), (server, client)] {
        from.set_read_timeout(Some(POLL_INTERVAL))?;
        to.set_nodelay(true)?;
        let (sender, packets) = mpsc::sync_channel(MOST_PACKETS);
        let (near, far) = (line.clone(), line.clone());
        thread::spawn(move || receive(&from, &sender, &near));
        thread::spawn(move || {
            let _ = deliver(&packets, &to, &far);
            let _ = to.shutdown(Shutdown::Both);
        });
    }
    Ok(())
}

struct Packet {
    bytes: Vec<u8>,
    due: Instant,
}

fn now(line: &Weak<Mutex<Line>>) -> Line {
    match line.upgrade() {
        Some(line) => *line.lock().unwrap_or_else(PoisonError::into_inner),
        None => Line::Cut,
    }
}

fn receive(mut from: &TcpStream, packets: &mpsc::SyncSender<Packet>, line: &Weak<Mutex<Line>>) {
    let mut bytes = vec![0; 1 << 20];
    let mut jitter = JITTER.iter().cycle();
    while now(line) != Line::Cut {
        let length = match from.read(&mut bytes) {
            Err(error) if error.kind() == std::io::ErrorKind::WouldBlock => continue,
            read => read.unwrap_or(0),
        };
        let delay = match (now(line), jitter.next()) {
            (Line::Slow(round_trip), Some(&factor)) => round_trip.mul_f64(factor / 2.0),
            _ => Duration::ZERO,
        };
        let packet = Packet { bytes: bytes[..length].into(), due: Instant::now() + delay };
        if length == 0 || packets.send(packet).is_err() {
            break;
        }
    }
}

fn deliver(
    packets: &mpsc::Receiver<Packet>,
    mut to: &TcpStream,
    line: &Weak<Mutex<Line>>,
) -> Result<()> {
    for Packet { bytes, due } in packets {
        thread::sleep(due - Instant::now());
        while now(line) == Line::Stalled {
            thread::sleep(POLL_INTERVAL);
        }
        if now(line) == Line::Cut {
            break;
        }
        to.write_all(&bytes)?;
    }
    Ok(())
}
