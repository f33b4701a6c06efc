//! JSON replies, which count against the server's memory until the client has read them.

use axum::body::Bytes;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::problem::Problem;
use crate::room::{Room, SMALL, Share};

#[derive(Clone)]
pub(crate) struct Replies(pub(crate) Room);

/// The connection drops it when the last byte is sent, or when the client is given up on.
struct Unread {
    bytes: Vec<u8>,
    _share: Share,
}

impl AsRef<[u8]> for Unread {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Replies {
    pub(crate) fn json(&self, value: &impl Serialize) -> Result<Response, Problem> {
        let bytes = serde_json::to_vec(value).map_err(Problem::internal)?;
        let mut share = Share::default();
        self.reserve(&mut share, bytes.len())?;
        Ok(respond(bytes, share))
    }

    /// `None` if there is no room for them.
    pub(crate) fn hold(&self, bytes: Vec<u8>) -> Option<Bytes> {
        let mut share = Share::default();
        self.reserve(&mut share, bytes.len()).ok()?;
        Some(unread(bytes, share))
    }

    /// Makes room for a reply. A request that changes something does so first, so that it is never
    /// refused after the change.
    pub(crate) fn reserve(&self, share: &mut Share, bytes: usize) -> Result<(), Problem> {
        if bytes > SMALL && !self.0.grow(share, bytes) {
            return Err(Problem::unavailable("too many large replies are unread; try again soon"));
        }
        Ok(())
    }
}

/// A reply for which room was [reserved](Replies::reserve).
pub(crate) fn json_in(share: Share, value: &impl Serialize) -> Result<Response, Problem> {
    Ok(respond(serde_json::to_vec(value).map_err(Problem::internal)?, share))
}

fn respond(bytes: Vec<u8>, share: Share) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], unread(bytes, share)).into_response()
}

fn unread(mut bytes: Vec<u8>, share: Share) -> Bytes {
    if bytes.len() > SMALL {
        bytes.shrink_to_fit();
    }
    Bytes::from_owner(Unread { bytes, _share: share })
}
