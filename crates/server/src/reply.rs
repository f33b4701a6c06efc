//! JSON replies, which count against the server's memory until the client has read them.

use axum::body::Bytes;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::budget::{MemoryBudget, Permit, SMALL};
use crate::error::ApiError;

#[derive(Clone)]
pub(crate) struct Replies(pub(crate) MemoryBudget);

/// The connection drops it when the last byte is sent, or when the client is given up on.
struct Unread {
    bytes: Vec<u8>,
    _permit: Permit,
}

impl AsRef<[u8]> for Unread {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Replies {
    pub(crate) fn json(&self, value: &impl Serialize) -> Result<Response, ApiError> {
        let bytes = serde_json::to_vec(value).map_err(ApiError::internal)?;
        let permit = self.permit(bytes.len())?;
        Ok(respond(bytes, permit))
    }

    /// `None` if there is no room for them.
    pub(crate) fn hold(&self, bytes: Vec<u8>) -> Option<Bytes> {
        let permit = self.permit(bytes.len()).ok()?;
        Some(unread(bytes, permit))
    }

    /// Makes room for a reply. A request that changes something does so first, so that it is never
    /// refused after the change.
    pub(crate) fn permit(&self, bytes: usize) -> Result<Permit, ApiError> {
        let mut permit = Permit::default();
        self.grow(&mut permit, bytes)?;
        Ok(permit)
    }

    pub(crate) fn grow(&self, permit: &mut Permit, bytes: usize) -> Result<(), ApiError> {
        if bytes > SMALL && !self.0.grow(permit, bytes) {
            return Err(ApiError::unavailable("too many large replies are unread; try again soon"));
        }
        Ok(())
    }
}

/// A reply for which room was [made](Replies::permit).
pub(crate) fn json_in(permit: Permit, value: &impl Serialize) -> Result<Response, ApiError> {
    Ok(respond(serde_json::to_vec(value).map_err(ApiError::internal)?, permit))
}

fn respond(bytes: Vec<u8>, permit: Permit) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], unread(bytes, permit)).into_response()
}

fn unread(mut bytes: Vec<u8>, permit: Permit) -> Bytes {
    if bytes.len() > SMALL {
        bytes.shrink_to_fit();
    }
    Bytes::from_owner(Unread { bytes, _permit: permit })
}
