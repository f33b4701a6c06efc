//! Gzip for large replies. It is done whole and by a worker, since a stream's encoder would hold
//! uncounted memory for as long as its client stalls.

use std::io::Write;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::error::ApiError;
use crate::server::Shared;
use crate::workers::Cost;

/// A smaller reply is only a few packets.
const LARGE: u64 = 8 << 10;

pub(crate) async fn compress(
    State(server): Shared,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let is_wanted = accepts_gzip(request.headers());
    let is_of_the_page = !request.uri().path().starts_with("/v1/");
    let mut response = next.run(request).await;
    if response.body().size_hint().lower() < LARGE {
        return Ok(response);
    }
    response.headers_mut().insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    if !is_wanted {
        return Ok(response);
    }
    let (mut head, body) = response.into_parts();
    let plain = to_bytes(body, usize::MAX).await.map_err(ApiError::internal)?;
    let bytes = plain.clone();
    let pack = move || gzip(&bytes);
    let packed = if is_of_the_page {
        server.workers.page.run(pack).await?
    } else {
        server.workers.run(Cost(plain.len()), pack).await?
    };
    // The request may have changed a game, so a lack of room must not refuse it now.
    let Some(packed) = server.replies.hold(packed) else {
        return Ok(Response::from_parts(head, Body::from(plain)));
    };
    head.headers.remove(header::CONTENT_LENGTH);
    head.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    Ok(Response::from_parts(head, Body::from(packed)))
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>, ApiError> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).map_err(ApiError::internal)?;
    encoder.finish().map_err(ApiError::internal)
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    accepted.unwrap_or_default().split(',').any(|coding| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, "q=1"));
        let is_refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}
