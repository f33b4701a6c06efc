//! A live game. The connection that steers also keeps the clock, so without it the game is paused.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use snake_core::snake::Steering;
use tokio::sync::{MutexGuard, broadcast};
use tokio::time::{Instant, sleep_until};

use super::socket::{self, End, Socket};
use crate::Shared;
use crate::games::{Running, Slot};
use crate::messages::Command;
use crate::problem::Problem;
use crate::request::bearer_token;
use crate::wire::Update;

/// Watch or steer a game over a WebSocket
///
/// The server sends `state` first, then a `tick` for each move. To steer, send
/// `{"type":"steer","token":"…"}`, then `{"type":"turn","direction":"R"}`, `{"type":"pause"}` or
/// `{"type":"resume"}`.
#[utoipa::path(
    get,
    path = "/v1/games/{id}/live",
    tag = "games",
    responses((status = 101, description = "The WebSocket is open"))
)]
pub(super) async fn live(
    State(server): Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Problem> {
    let slot = server.games.find(&id).await?;
    let steer =
        bearer_token(&headers).map(|token| Command::Steer { token: token.into(), paused: false });
    socket::accept(&server, upgrade, async move |mut socket| {
        let mut connection = Connection { slot, driver: None };
        let Err(end) = connection.talk(&mut socket, steer).await;
        if let Some(driver) = &mut connection.driver
            && let Ok(running) = driver.lock(&connection.slot).await
        {
            driver.pause(&running);
        }
        socket.close(end).await;
    })
}

struct Connection {
    slot: Arc<Slot>,
    driver: Option<Driver>,
}

struct Driver {
    number: u64,
    steering: Steering,
    period: Duration,
    /// The next tick; `None` while paused.
    due: Option<Instant>,
}

impl Connection {
    async fn talk(
        &mut self,
        socket: &mut Socket,
        first: Option<Command>,
    ) -> Result<Infallible, End> {
        let mut updates = self.catch_up(socket).await?;
        if let Some(command) = first {
            self.obey(command, socket).await?;
        }
        loop {
            let due = self.driver.as_ref().and_then(|driver| driver.due);
            tokio::select! {
                biased;
                update = updates.recv() => match update {
                    Ok(text) => socket.send(text).await?,
                    Err(_) => updates = self.catch_up(socket).await?,
                },
                command = socket.receive() => self.obey(command?, socket).await?,
                () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => {
                    if let Some(driver) = &mut self.driver {
                        driver.tick(&self.slot).await?;
                    }
                }
            }
        }
    }

    /// Sends the whole state, and returns the changes that follow it.
    async fn catch_up(&self, socket: &mut Socket) -> Result<broadcast::Receiver<Utf8Bytes>, End> {
        let mut running = self.slot.lock().await?;
        let (state, updates) = (Update::State(running.state()), running.watch());
        drop(running);
        socket.send(state.text()).await?;
        Ok(updates)
    }

    async fn obey(&mut self, command: Command, socket: &mut Socket) -> Result<(), End> {
        if let Command::Steer { token, paused } = command {
            self.driver = Some(Driver::take_over(&self.slot, &token, paused).await?);
            return socket.send(Update::Steering.text()).await;
        }
        let watching = || Problem::invalid("only the token's holder can steer; send `steer` first");
        let driver = self.driver.as_mut().ok_or_else(watching)?;
        let running = driver.lock(&self.slot).await?;
        match command {
            Command::Turn { direction } => {
                driver.steering.turn(direction, &running.game);
                driver.resume(&running);
            }
            Command::Resume if running.game.turn() > 0 => driver.resume(&running),
            Command::Pause => driver.pause(&running),
            _ => {}
        }
        Ok(())
    }
}

impl Driver {
    async fn take_over(slot: &Slot, token: &str, paused: bool) -> Result<Self, Problem> {
        let mut running = slot.lock().await?;
        running.authorise(Some(token))?;
        let period = slot.go_live(&mut running).await?.tick();
        running.driver += 1;
        let mut driver = Self {
            number: running.driver,
            steering: Steering::new(&running.game),
            period,
            due: None,
        };
        if running.game.turn() > 0 && !paused {
            driver.resume(&running);
        }
        Ok(driver)
    }

    async fn lock<'a>(&self, slot: &'a Slot) -> Result<MutexGuard<'a, Running>, Problem> {
        let running = Some(slot.lock().await?).filter(|running| running.driver == self.number);
        running.ok_or_else(|| Problem::conflict("another connection is now steering this game"))
    }

    fn resume(&mut self, running: &Running) {
        if self.due.is_none() && !running.game.is_over() {
            self.due = Some(Instant::now() + self.period);
            running.announce(&Update::Resumed);
        }
    }

    fn pause(&mut self, running: &Running) {
        if self.due.take().is_some() {
            running.announce(&Update::Paused);
        }
    }

    async fn tick(&mut self, slot: &Slot) -> Result<(), Problem> {
        let mut running = self.lock(slot).await?;
        let direction = self.steering.next_move(&running.game);
        slot.play(&mut running, direction.as_slice()).await?;
        // After a stall, carry on from now rather than rush to catch up.
        let next = |due: Instant| (due + self.period).max(Instant::now() + self.period / 4);
        self.due = self.due.map(next).filter(|_| !running.game.is_over());
        Ok(())
    }
}
