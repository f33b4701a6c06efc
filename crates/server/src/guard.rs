//! What is done to every request and every reply.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::problem::{self, Problem};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(crate) async fn guard(request: Request, next: Next) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let mut response = match is_same_origin(request.headers()) {
        true => next.run(request).await,
        false => Problem::new(StatusCode::FORBIDDEN, "the Origin header names another site")
            .into_response(),
    };
    let status = response.status();
    if status.as_u16() >= 400
        && response
            .headers()
            .get(header::CONTENT_TYPE)
            .is_none_or(|kind| kind != problem::CONTENT_TYPE)
    {
        // Axum's own refusals are plain text, or empty.
        let text = axum::body::to_bytes(response.into_body(), 1 << 20).await.unwrap_or_default();
        let detail = match status {
            StatusCode::NOT_FOUND => format!("there is no route {}; /docs lists them", uri.path()),
            StatusCode::METHOD_NOT_ALLOWED => {
                format!("{} does not take {method}; /docs says what it takes", uri.path())
            }
            _ => String::from_utf8_lossy(&text).into_owned(),
        };
        response = Problem::new(status, detail).into_response();
    }
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    tracing::debug!(%method, path = uri.path(), status = status.as_u16());
    response
}

/// Browsers name the site behind a WebSocket or a POST; other clients name none.
fn is_same_origin(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    text(header::ORIGIN).is_none_or(|origin| {
        let site = origin.split_once("://").map(|(_, site)| site);
        site.zip(text(header::HOST)).is_some_and(|(site, host)| site.eq_ignore_ascii_case(host))
    })
}
