//! A WebSocket within its limits: on number, message size, message rate, memory and silence.

use std::fmt::Display;
use std::sync::Arc;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use axum::http::StatusCode;
use axum::response::Response;
use serde::de::DeserializeOwned;
use tokio::sync::watch;
use tokio::time::{Duration, Instant, sleep_until, timeout};

use crate::budget::Permit;
use crate::error::ApiError;
use crate::limits;
use crate::reply::Replies;
use crate::server::Server;
use crate::wire::Update;

/// The pings that a client may leave unanswered.
const PINGS: u32 = 3;
/// For saying goodbye, so that a client who has stopped reading is not waited for twice.
const CLOSING: Duration = Duration::from_secs(1);

pub(super) struct Socket {
    socket: WebSocket,
    stopping: watch::Receiver<bool>,
    silence_limit: Duration,
    heard: Instant,
    pinged: Instant,
    rate: Rate,
    replies: Replies,
    /// The socket's buffer stays as large as its largest message.
    buffer: Permit,
}

struct Rate {
    second_began: Instant,
    messages: u32,
}

/// Why a connection ends.
pub(super) enum End {
    /// The client closed it, or can't be reached.
    Gone,
    Stopping,
    Refused(ApiError),
}

impl From<ApiError> for End {
    fn from(problem: ApiError) -> Self {
        Self::Refused(problem)
    }
}

pub(super) fn accept<F>(
    server: &Arc<Server>,
    upgrade: WebSocketUpgrade,
    talk: impl FnOnce(Socket) -> F + Send + 'static,
) -> Result<Response, ApiError>
where
    F: Future<Output = ()> + Send + 'static,
{
    let Ok(place) = server.sockets.clone().try_acquire_owned() else {
        let most = server.limits.sockets;
        return Err(ApiError::unavailable(format!("the limit on live connections is {most}")));
    };
    let stopping = server.stopping.subscribe();
    let replies = server.replies.clone();
    let silence_limit = server.limits.silent_client;
    let size = limits::MESSAGE_BYTES;
    let upgrade = upgrade.max_message_size(size).max_frame_size(size).read_buffer_size(size);
    Ok(upgrade.on_upgrade(async move |socket| {
        let now = Instant::now();
        let rate = Rate { second_began: now, messages: 0 };
        let buffer = Permit::default();
        talk(Socket {
            socket,
            stopping,
            silence_limit,
            heard: now,
            pinged: now,
            rate,
            replies,
            buffer,
        })
        .await;
        drop(place);
    }))
}

impl Socket {
    /// The next message. Dropping the future loses none.
    pub(super) async fn receive<T: DeserializeOwned>(&mut self) -> Result<T, End> {
        loop {
            let next_ping = self.pinged.max(self.heard) + self.silence_limit / PINGS;
            let message = tokio::select! {
                biased;
                _ = self.stopping.changed() => return Err(End::Stopping),
                message = self.socket.recv() => message,
                () = sleep_until(self.heard + self.silence_limit) => {
                    return Err(ApiError::invalid("no ping was answered").into());
                }
                () = sleep_until(next_ping) => {
                    self.pinged = Instant::now();
                    self.transmit(Message::Ping(Default::default())).await?;
                    continue;
                }
            };
            self.heard = Instant::now();
            self.rate.count(self.heard)?;
            match message {
                None | Some(Ok(Message::Close(_))) => return Err(End::Gone),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                Some(Ok(message)) => {
                    return serde_json::from_slice(&message.into_data()).map_err(unreadable);
                }
                Some(Err(error)) => return Err(unreadable(error)),
            }
        }
    }

    pub(super) async fn send(&mut self, text: Utf8Bytes) -> Result<(), End> {
        // Once for the message, and once for the buffer that it is copied into.
        self.replies.grow(&mut self.buffer, 2 * text.len())?;
        self.transmit(Message::Text(text)).await
    }

    /// The stream under it fails if the client stops reading.
    async fn transmit(&mut self, message: Message) -> Result<(), End> {
        self.socket.send(message).await.map_err(|_| End::Gone)
    }

    /// Says why, if there is anyone to tell.
    pub(super) async fn close(mut self, end: End) {
        let (code, problem) = match end {
            End::Gone => (close_code::NORMAL, None),
            End::Stopping => {
                (close_code::AWAY, Some(ApiError::unavailable("the server is stopping")))
            }
            End::Refused(problem) => (code_for(&problem), Some(problem)),
        };
        let goodbye = async {
            if let Some(ApiError { status, detail, .. }) = problem {
                self.send(Update::Error { status, detail }.text()).await?;
            }
            let frame = CloseFrame { code, reason: Utf8Bytes::default() };
            // This fails if the client closed first, and reading on then sends the answer to that.
            let _ = self.transmit(Message::Close(Some(frame))).await;
            // Closing with messages unread would reset the connection, and could lose the reason.
            while let Some(Ok(_)) = self.socket.recv().await {}
            Ok::<(), End>(())
        };
        let _ = timeout(CLOSING, goodbye).await;
    }
}

impl Rate {
    fn count(&mut self, now: Instant) -> Result<(), ApiError> {
        if now - self.second_began >= Duration::from_secs(1) {
            *self = Self { second_began: now, messages: 0 };
        }
        self.messages += 1;
        if self.messages > limits::MESSAGES_A_SECOND {
            let most = limits::MESSAGES_A_SECOND;
            return Err(ApiError::invalid(format!("the limit on messages is {most} a second")));
        }
        Ok(())
    }
}

fn unreadable(why: impl Display) -> End {
    ApiError::invalid(format!("cannot read the message: {why}")).into()
}

fn code_for(problem: &ApiError) -> u16 {
    match StatusCode::from_u16(problem.status) {
        Ok(StatusCode::SERVICE_UNAVAILABLE) => close_code::AGAIN,
        Ok(status) if status.is_client_error() => close_code::POLICY,
        _ => close_code::ERROR,
    }
}
