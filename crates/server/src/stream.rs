//! A TCP stream that gives up on a client who sends headers slowly or stops reading.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep_until};

use crate::limits::Limits;

/// Where a connection is in its request. hyper has one timeout for both of the first two.
#[derive(Clone, Copy)]
pub(crate) enum Phase {
    Idle,
    Headers {
        since: Instant,
    },
    /// The request is being answered, or has become a WebSocket.
    Busy,
}

/// The stream starts the headers' clock, and whoever is handed the request stops it.
#[derive(Clone)]
pub(crate) struct SharedPhase(Arc<Mutex<Phase>>);

impl SharedPhase {
    pub(crate) fn set(&self, phase: Phase) {
        *self.lock() = phase;
    }

    fn lock(&self) -> MutexGuard<'_, Phase> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct TimedStream {
    stream: TcpStream,
    limits: Limits,
    pub(crate) phase: SharedPhase,
    read_alarm: Alarm,
    write_alarm: Alarm,
    blocked_since: Option<Instant>,
}

#[derive(Default)]
struct Alarm(Option<Pin<Box<Sleep>>>);

impl Alarm {
    /// Pending until `deadline`, and then an error.
    fn poll<T>(&mut self, context: &mut Context, deadline: Instant) -> Poll<io::Result<T>> {
        let sleep = self.0.get_or_insert_with(|| Box::pin(sleep_until(deadline)));
        if sleep.deadline() != deadline {
            sleep.as_mut().reset(deadline);
        }
        sleep.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
    }
}

impl TimedStream {
    pub(crate) fn new(stream: TcpStream, limits: Limits) -> Self {
        Self {
            stream,
            limits,
            phase: SharedPhase(Arc::new(Mutex::new(Phase::Headers { since: Instant::now() }))),
            read_alarm: Alarm::default(),
            write_alarm: Alarm::default(),
            blocked_since: None,
        }
    }
}

impl AsyncRead for TimedStream {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let this = self.get_mut();
        let read = Pin::new(&mut this.stream).poll_read(context, buffer);
        let mut phase = this.phase.lock();
        match *phase {
            Phase::Idle if read.is_ready() => *phase = Phase::Headers { since: Instant::now() },
            Phase::Headers { since } if read.is_pending() => {
                return this.read_alarm.poll(context, since + this.limits.slow_request);
            }
            _ => {}
        }
        read
    }
}

impl AsyncWrite for TimedStream {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let this = self.get_mut();
        let written = Pin::new(&mut this.stream).poll_write_vectored(context, slices);
        if written.is_ready() {
            this.blocked_since = None;
            return written;
        }
        let since = *this.blocked_since.get_or_insert_with(Instant::now);
        this.write_alarm.poll(context, since + this.limits.silent_client)
    }

    /// Otherwise hyper would copy each reply into a buffer of its own.
    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.get_mut().stream).poll_flush(context)
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.get_mut().stream).poll_shutdown(context)
    }
}
