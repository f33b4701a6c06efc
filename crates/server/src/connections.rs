//! The accept loop, which caps connections and gives each its timeouts.

use std::pin::pin;
use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};

use crate::limits::{self, Limits};
use crate::server::Server;
use crate::stream::{Phase, TimedStream};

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
    let stream = TimedStream::new(stream, limits);
    let phase = stream.phase.clone();
    let routes = TowerToHyperService::new(router);
    let service = service_fn(move |request| {
        phase.set(Phase::Busy);
        let phase = phase.clone();
        let response = routes.call(request);
        async move {
            let response = response.await;
            let is_upgrade = response
                .as_ref()
                .is_ok_and(|reply| reply.status() == StatusCode::SWITCHING_PROTOCOLS);
            if !is_upgrade {
                phase.set(Phase::Idle);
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
        _ = stopping.changed() => {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
}
