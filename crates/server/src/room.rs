//! A budget of memory, shared out in bytes.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// A request or a reply of this size needs no share: the limit on connections bounds them all.
pub(crate) const SMALL: usize = 8 << 10;

#[derive(Clone)]
pub(crate) struct Room(Arc<Semaphore>);

/// Some of a [`Room`], which is given back when this is dropped.
#[derive(Default)]
pub(crate) struct Share(Option<OwnedSemaphorePermit>);

impl Room {
    pub(crate) fn new(bytes: usize) -> Self {
        Self(Arc::new(Semaphore::new(bytes)))
    }

    /// Makes `share` at least `bytes`, and returns whether there was room.
    #[must_use]
    pub(crate) fn grow(&self, share: &mut Share, bytes: usize) -> bool {
        let held = share.0.as_ref().map_or(0, OwnedSemaphorePermit::num_permits);
        if bytes <= held {
            return true;
        }
        let wanted = u32::try_from(bytes - held).unwrap_or(u32::MAX);
        let Ok(more) = self.0.clone().try_acquire_many_owned(wanted) else { return false };
        match &mut share.0 {
            Some(permit) => permit.merge(more),
            None => share.0 = Some(more),
        }
        true
    }

    pub(crate) async fn wait_for(&self, bytes: usize) -> Share {
        let wanted = u32::try_from(bytes).unwrap_or(u32::MAX);
        Share(self.0.clone().acquire_many_owned(wanted).await.ok())
    }
}
