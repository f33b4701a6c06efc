//! Reading what a client sent.

use std::str::FromStr;

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::{HeaderMap, StatusCode, header};
use serde::de::DeserializeOwned;
use snake_core::UnknownName;

use crate::limits;
use crate::problem::Problem;

/// A whole body that came in time. It is read as JSON whatever its content type says, because
/// `curl -d` says something else.
pub(crate) struct Body(pub(crate) Bytes);

impl<S: Send + Sync> FromRequest<S> for Body {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        match tokio::time::timeout(limits::SLOW_REQUEST, Bytes::from_request(request, state)).await
        {
            Ok(Ok(bytes)) => Ok(Self(bytes)),
            Ok(Err(refusal)) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                Err(Problem::new(
                    refusal.status(),
                    format!("the limit on a body is {} MiB", limits::BODY_MIB),
                ))
            }
            Ok(Err(refusal)) => Err(Problem::new(refusal.status(), refusal.body_text())),
            Err(_) => Err(Problem::new(StatusCode::REQUEST_TIMEOUT, "the body came too slowly")),
        }
    }
}

impl Body {
    pub(crate) fn json<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let bytes = self.0.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.0);
        let malformed = |why: &dyn std::fmt::Display| {
            Problem::new(StatusCode::BAD_REQUEST, format!("the body must be a JSON object: {why}"))
        };
        if !bytes.trim_ascii_start().starts_with(b"{") {
            return Err(malformed(&"it does not start with `{`"));
        }
        serde_json::from_slice(bytes).map_err(|error| {
            // Following the path costs time, so it is done only to name the field at fault.
            let again = serde_path_to_error::deserialize::<_, T>(
                &mut serde_json::Deserializer::from_slice(bytes),
            );
            match again {
                Err(named) if error.is_data() => Problem::invalid(named),
                _ => malformed(&error),
            }
        })
    }
}

/// The choice that an optional field names.
pub(crate) fn choice<T: FromStr<Err = UnknownName>>(
    field: &str,
    name: Option<&str>,
) -> Result<Option<T>, Problem> {
    name.map(str::parse).transpose().map_err(|error| Problem::invalid(format!("{field}: {error}")))
}

pub(crate) fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

pub(crate) fn seed_or_random(seed: Option<u32>) -> Result<u32, Problem> {
    seed.map_or_else(getrandom::u32, Ok).map_err(Problem::unavailable)
}
