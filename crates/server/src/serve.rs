//! The server's life, from start to stop.

use std::sync::Arc;

use snake_store::Store;
use tokio::net::TcpListener;

use crate::server::Server;
use crate::{connections, expiry, limits, routes};

/// Answers requests until `stop`, then lets those in hand finish.
pub async fn serve(server: Server, listener: TcpListener, stop: impl Future<Output = ()>) {
    let server = Arc::new(server);
    tokio::select! {
        () = connections::accept(listener, routes::router(server.clone()), &server) => {}
        () = tidy_for_ever(&server) => {}
        () = stop => tracing::info!("stopping"),
    }
    server.stopping.send_replace(true);
    let _ = tokio::time::timeout(limits::SHUTDOWN, server.stopping.closed()).await;
    server.database.settle().await;
    let _ = server.database.read(Store::checkpoint).await;
}

async fn tidy_for_ever(server: &Server) {
    loop {
        server.games.evict_idle();
        // A failure has been logged, and the next round tries again.
        let _ = expiry::remove_abandoned(&server.database, server.limits.abandoned_game).await;
        tokio::time::sleep(server.limits.idle_game / 2).await;
    }
}
