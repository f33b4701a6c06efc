//! A live game. The connection that steers also keeps the clock, so without it the game is paused.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use snake_core::snake::Speed;
use tokio::sync::broadcast;
use tokio::time::{Instant, sleep_until};

use super::socket::{self, End, Socket};
use crate::error::ApiError;
use crate::games::{Locked, Slot};
use crate::messages::Command;
use crate::pace::{Mode, Pace};
use crate::request::game_token;
use crate::running::{News, Running};
use crate::server::{Server, Shared};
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
) -> Result<Response, ApiError> {
    let slot = server.games.find(&id).await?;
    let token = game_token(&headers).map(String::from);
    socket::accept(&server.clone(), upgrade, async move |mut socket| {
        let mut connection = Connection { server, slot, driver: None };
        let Err(end) = connection.talk(&mut socket, token).await;
        let _ = connection.leave().await;
        socket.close(end).await;
    })
}

struct Connection {
    server: Arc<Server>,
    slot: Slot,
    /// Set once it has steered.
    driver: Option<Driver>,
}

/// A connection's hold on the game.
struct Driver {
    number: u32,
    speed: Speed,
    pace: Pace,
}

impl Connection {
    async fn talk(
        &mut self,
        socket: &mut Socket,
        token: Option<String>,
    ) -> Result<Infallible, End> {
        let mut outside_writes = self.server.database.outside_writes();
        self.refresh().await?;
        let mut news = self.catch_up(socket).await?;
        if let Some(token) = token {
            socket.send(self.steer(&token, false, Mode::Turns).await?.text()).await?;
        }
        loop {
            let pace = self.driver.as_ref().map(|driver| &driver.pace);
            let alarm = pace.and_then(Pace::alarm);
            // Later messages wait behind a move, so that all are obeyed in order.
            let holds_move = pace.is_some_and(|pace| pace.holds_move);
            tokio::select! {
                biased;
                item = news.recv() => match item {
                    Ok(News::Message(text)) => socket.send(text).await?,
                    Ok(News::NewDriver) => self.refresh().await?,
                    Ok(News::Changed) | Err(_) => news = self.catch_up(socket).await?,
                },
                command = socket.receive(), if !holds_move => self.obey(command?, socket).await?,
                () = sleep_until(alarm.unwrap_or_else(Instant::now)), if alarm.is_some() => {
                    self.tick().await?;
                }
                Ok(()) = outside_writes.changed() => self.refresh().await?,
            }
        }
    }

    /// Sends the whole state, and returns the changes that follow it.
    async fn catch_up(&self, socket: &mut Socket) -> Result<broadcast::Receiver<News>, End> {
        let mut running = self.server.games.lock(&self.slot).await?;
        let state = Update::State(Box::new(running.state())).text();
        let news = running.watch();
        drop(running);
        socket.send(state).await?;
        Ok(news)
    }

    /// Finds out whether another server has moved the game, or taken over from this connection.
    async fn refresh(&self) -> Result<(), ApiError> {
        let running = self.server.games.lock_latest(&self.slot).await?;
        match &self.driver {
            Some(driver) => driver.check(&running),
            None => Ok(()),
        }
    }

    async fn obey(&mut self, command: Command, socket: &mut Socket) -> Result<(), End> {
        if let Command::Steer { token, paused, beats, runs_ahead } = command {
            let mode = match (runs_ahead, beats) {
                (true, _) => Mode::RunsAhead,
                (false, true) => Mode::Beats,
                (false, false) => Mode::Turns,
            };
            return socket.send(self.steer(&token, paused, mode).await?.text()).await;
        }
        let Some(driver) = &mut self.driver else {
            let advice = "only the token's holder can steer; send `steer` first";
            return Err(ApiError::invalid(advice).into());
        };
        driver.pace.hear(Instant::now());
        let runs_ahead = driver.pace.mode == Mode::RunsAhead;
        let mut running = driver.lock(&self.server, &self.slot).await?;
        match command {
            Command::Turn { direction } if !runs_ahead => running.session.turn(direction),
            Command::Move { turn, direction } if runs_ahead => {
                let session = &mut running.session;
                // Moves that were on their way when the game paused are dropped.
                if turn == session.game().turn() && (session.is_running() || !session.has_begun()) {
                    session.turn(direction);
                    driver.pace.holds_move = session.is_running();
                }
            }
            Command::Turn { .. } | Command::Move { .. } => {
                let advice = "send `move` if you steered with `runs_ahead`, and otherwise `turn`";
                return Err(ApiError::invalid(advice).into());
            }
            Command::Resume => running.session.resume(),
            Command::Pause => running.session.pause(),
            Command::Steer { .. } | Command::Beat => {}
        }
        driver.follow(&running);
        Ok(())
    }

    /// Pauses the game that it was steering, and tells the watchers that nobody is.
    async fn leave(&mut self) -> Result<(), ApiError> {
        let Some(driver) = &mut self.driver else { return Ok(()) };
        let mut running = driver.lock(&self.server, &self.slot).await?;
        running.session.pause();
        driver.follow(&running);
        running.is_steered = false;
        if !running.session.game().is_over() {
            running.tell(News::Changed);
        }
        Ok(())
    }

    async fn steer(&mut self, token: &str, paused: bool, mode: Mode) -> Result<Update, ApiError> {
        let driver = match self.take_over(token, paused, mode).await {
            Err(error) if error.is_overtaken() => self.take_over(token, paused, mode).await,
            taken => taken,
        };
        self.driver = Some(driver?);
        Ok(Update::Steering)
    }

    async fn take_over(&self, token: &str, paused: bool, mode: Mode) -> Result<Driver, ApiError> {
        let games = &self.server.games;
        let mut running = games.lock(&self.slot).await?;
        running.authorise(Some(token))?;
        games.refresh(&mut running).await?;
        let speed = games.take_over(&mut running).await?;
        running.tell(News::NewDriver);
        if !paused {
            running.session.resume();
        } else if !running.is_steered {
            // No move will tell the watchers that the player is back.
            running.tell(News::Changed);
        }
        running.is_steered = true;
        let mut driver =
            Driver { number: running.driver, speed, pace: Pace::new(mode, Instant::now()) };
        driver.follow(&running);
        Ok(driver)
    }

    async fn tick(&mut self) -> Result<(), ApiError> {
        let Some(driver) = &mut self.driver else { return Ok(()) };
        let mut running = driver.lock(&self.server, &self.slot).await?;
        if driver.pace.is_player_late(Instant::now()) {
            running.session.pause();
        } else if let Err(unsaved) = self.server.games.tick(&mut running).await {
            drop(running);
            // Being taken over is the likely cause, and the better one to name.
            drop(driver.lock(&self.server, &self.slot).await?);
            return Err(unsaved);
        }
        let period = driver.speed.tick_at(running.session.game().score());
        driver.pace.after_move(Instant::now(), period);
        driver.follow(&running);
        Ok(())
    }
}

impl Driver {
    async fn lock(&self, server: &Server, slot: &Slot) -> Result<Locked, ApiError> {
        let running = server.games.lock(slot).await?;
        self.check(&running)?;
        Ok(running)
    }

    fn check(&self, running: &Running) -> Result<(), ApiError> {
        if running.driver != self.number {
            return Err(ApiError::conflict("another connection is now steering this game"));
        }
        Ok(())
    }

    /// Starts or stops the clock if the session has, and tells the watchers.
    fn follow(&mut self, running: &Running) {
        let session = &running.session;
        if session.is_running() && !self.pace.is_running() {
            self.pace.start(Instant::now(), self.speed.tick_at(session.game().score()));
            running.announce(&Update::Resumed);
        } else if !session.is_running() && self.pace.is_running() {
            self.pace.stop();
            if !session.game().is_over() {
                running.announce(&Update::Paused);
            }
        }
    }
}
