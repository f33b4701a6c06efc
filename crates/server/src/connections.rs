//! The accept loop, which caps connections and gives each its timeouts.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;
use tokio_io_timeout::TimeoutWriter;
use tokio_util::io::InspectReader;

use crate::limits::{self, Limits};
use crate::server::Server;

/// Where a connection is in its request. hyper has one timeout for both of the first two.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Idle,
    Headers,
    /// The request is being answered, or has become a WebSocket.
    Busy,
}

pub(crate) async fn accept(mut listener: TcpListener, router: Router, server: &Server) {
    let places = Arc::new(Semaphore::new(server.limits.connections));
    while let Ok(place) = places.clone().acquire_owned().await {
        let (stream, _) = Listener::accept(&mut listener).await;
        let answering = answer(stream, router.clone(), server.limits, server.stopping.subscribe());
        tokio::spawn(async move {
            answering.await;
            drop(place);
        });
    }
}

async fn answer(
    stream: TcpStream,
    router: Router,
    limits: Limits,
    mut stopping: watch::Receiver<bool>,
) {
    let _ = stream.set_nodelay(true);
    let (phase, phases) = watch::channel(Phase::Headers);
    let (reader, writer) = stream.into_split();
    let on_read = phase.clone();
    let reader = InspectReader::new(reader, move |_: &[u8]| {
        if *on_read.borrow() == Phase::Idle {
            on_read.send_replace(Phase::Headers);
        }
    });
    let mut writer = TimeoutWriter::new(writer);
    writer.set_timeout(Some(limits.silent_client));
    let stream = tokio::io::join(reader, Box::pin(writer));
    let routes = TowerToHyperService::new(router);
    let service = service_fn(move |request| {
        phase.send_replace(Phase::Busy);
        let phase = phase.clone();
        let response = routes.call(request);
        async move {
            let response = response.await;
            let status = response.as_ref().map(|reply| reply.status());
            if status != Ok(StatusCode::SWITCHING_PROTOCOLS) {
                phase.send_replace(Phase::Idle);
            }
            response
        }
    });
    let mut builder = http1::Builder::new();
    builder
        .timer(TokioTimer::new())
        .header_read_timeout(limits.keep_alive)
        .max_buf_size(limits::HEADER_BYTES);
    let mut connection =
        pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = connection.as_mut() => {}
        () = until_headers_are_late(phases, limits.slow_request) => {}
        _ = stopping.changed() => {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
}

async fn until_headers_are_late(mut phases: watch::Receiver<Phase>, limit: Duration) {
    while phases.wait_for(|&phase| phase == Phase::Headers).await.is_ok()
        && timeout(limit, phases.changed()).await.is_ok()
    {}
}
