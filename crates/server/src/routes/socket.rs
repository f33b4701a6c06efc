//! A WebSocket within its limits: on number, message size, message rate and silence.

use std::sync::Arc;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use axum::response::Response;
use serde::de::DeserializeOwned;
use tokio::sync::watch;
use tokio::time::{Duration, Instant, Interval, interval_at, timeout};

use crate::problem::Problem;
use crate::wire::Update;
use crate::{Server, limits};

pub(super) struct Socket {
    socket: WebSocket,
    stopping: watch::Receiver<bool>,
    pings: Interval,
    heard: Instant,
    /// When this second began, and the messages in it.
    second: (Instant, u32),
}

/// Why a connection ends.
pub(super) enum End {
    Gone,
    Refused(Problem),
}

impl From<Problem> for End {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

pub(super) fn accept<F>(
    server: &Arc<Server>,
    upgrade: WebSocketUpgrade,
    talk: impl FnOnce(Socket) -> F + Send + 'static,
) -> Result<Response, Problem>
where
    F: Future<Output = ()> + Send + 'static,
{
    let full =
        |_| Problem::unavailable(format!("the limit on live connections is {}", limits::SOCKETS));
    let permit = server.sockets.clone().try_acquire_owned().map_err(full)?;
    let (stopping, now, period) =
        (server.stopping.subscribe(), Instant::now(), limits::SILENT_SOCKET / 3);
    let size = limits::MESSAGE_BYTES;
    let upgrade = upgrade.max_message_size(size).max_frame_size(size).read_buffer_size(size);
    Ok(upgrade.on_upgrade(async move |socket| {
        talk(Socket {
            socket,
            stopping,
            pings: interval_at(now + period, period),
            heard: now,
            second: (now, 0),
        })
        .await;
        drop(permit);
    }))
}

impl Socket {
    /// The next message. Dropping the future loses none.
    pub(super) async fn receive<T: DeserializeOwned>(&mut self) -> Result<T, End> {
        loop {
            let message = tokio::select! {
                message = self.socket.recv() => message,
                _ = self.stopping.changed() => return Err(Problem::unavailable("the server is stopping").into()),
                _ = self.pings.tick() => match self.heard.elapsed() < limits::SILENT_SOCKET {
                    true => { self.transmit(Message::Ping(Default::default())).await?; continue }
                    false => return Err(Problem::invalid("no ping was answered").into()),
                },
            };
            self.count_message()?;
            let unreadable = |why: &dyn std::fmt::Display| {
                End::from(Problem::invalid(format!("cannot read the message: {why}")))
            };
            return match message {
                None | Some(Ok(Message::Close(_))) => Err(End::Gone),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => continue,
                Some(Ok(message)) => {
                    serde_json::from_slice(&message.into_data()).map_err(|error| unreadable(&error))
                }
                Some(Err(error)) => Err(unreadable(&error)),
            };
        }
    }

    fn count_message(&mut self) -> Result<(), Problem> {
        self.heard = Instant::now();
        if self.heard - self.second.0 >= Duration::from_secs(1) {
            self.second = (self.heard, 0);
        }
        self.second.1 += 1;
        match self.second.1 <= limits::MESSAGES_A_SECOND {
            true => Ok(()),
            false => Err(Problem::invalid(format!(
                "the limit on messages is {} a second",
                limits::MESSAGES_A_SECOND
            ))),
        }
    }

    pub(super) async fn send(&mut self, text: Utf8Bytes) -> Result<(), End> {
        self.transmit(Message::Text(text)).await
    }

    async fn transmit(&mut self, message: Message) -> Result<(), End> {
        timeout(limits::SILENT_SOCKET, self.socket.send(message))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(End::Gone)
    }

    /// Says why, if there is anyone to tell.
    pub(super) async fn close(mut self, end: End) {
        if let End::Refused(Problem { status, detail, .. }) = end {
            let _ = self.send(Update::Error { status, detail }.text()).await;
        }
        let _ = self.transmit(Message::Close(None)).await;
        // Closing with messages unread would reset the connection, and could lose the reason.
        let drain = async { while let Some(Ok(_)) = self.socket.recv().await {} };
        let _ = timeout(Duration::from_secs(1), drain).await;
    }
}
