//! Deleting abandoned games, a few in each write so that live games keep their time.

use std::time::Duration;

use snake_store::Batch;

use crate::database::Database;
use crate::error::ApiError;

const GAMES_A_SEARCH: u32 = 4096;
const GAMES_A_WRITE: usize = 16;
/// Between writes, so that another program can take the lock.
const REST: Duration = Duration::from_millis(5);

pub(crate) async fn remove_abandoned(database: &Database, idle: Duration) -> Result<(), ApiError> {
    loop {
        let ids = database.read(move |store| store.abandoned(idle, GAMES_A_SEARCH)).await?;
        for some in ids.chunks(GAMES_A_WRITE) {
            let some = some.to_vec();
            let remove = move |batch: &Batch| batch.remove_abandoned(&some, idle);
            database.write(remove).await?;
            tokio::time::sleep(REST).await;
        }
        while database.write(|batch| batch.clear_some_moves()).await? {
            tokio::time::sleep(REST).await;
        }
        if ids.len() < GAMES_A_SEARCH as usize {
            return Ok(());
        }
    }
}
