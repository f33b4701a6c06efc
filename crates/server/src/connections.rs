//! The accept loop. `axum::serve` can neither time out slow headers nor cap connections.

use std::sync::Arc;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};

use crate::limits;

pub(crate) async fn accept(
    mut listener: TcpListener,
    router: Router,
    stopping: &watch::Sender<bool>,
) {
    let room = Arc::new(Semaphore::new(limits::CONNECTIONS));
    while let Ok(permit) = room.clone().acquire_owned().await {
        let (stream, _) = Listener::accept(&mut listener).await;
        let _ = stream.set_nodelay(true);
        let (service, mut stopping) =
            (TowerToHyperService::new(router.clone()), stopping.subscribe());
        tokio::spawn(async move {
            let mut builder = http1::Builder::new();
            builder.timer(TokioTimer::new()).header_read_timeout(limits::SLOW_REQUEST);
            let mut connection = std::pin::pin!(
                builder.serve_connection(TokioIo::new(stream), service).with_upgrades()
            );
            tokio::select! {
                _ = connection.as_mut() => {}
                _ = stopping.changed() => {
                    connection.as_mut().graceful_shutdown();
                    let _ = connection.await;
                }
            }
            drop(permit);
        });
    }
}
