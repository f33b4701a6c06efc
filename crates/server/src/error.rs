//! Every failure, as RFC 9457 problem JSON.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use snake_core::shortened;
use snake_core::text::TextError;
use utoipa::ToSchema;

pub(crate) const CONTENT_TYPE: &str = "application/problem+json";
const OVERTAKEN: &str = "another program has changed this game; fetch it again";
const RETRY_SECONDS: u16 = 2;

/// Why a request failed.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Problem)]
pub(crate) struct ApiError {
    /// Always `about:blank`: the status says what kind of failure it is.
    r#type: &'static str,
    title: &'static str,
    pub(crate) status: u16,
    /// The cause.
    pub(crate) detail: String,
    /// Where in a text the fault lies, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u64>,
}

impl ApiError {
    pub(crate) fn new(status: StatusCode, detail: impl Display) -> Self {
        // serde quotes a bad value whole, and that can be as long as the request.
        const LONGEST_DETAIL: usize = 1000;
        Self {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            detail: shortened(&detail.to_string(), LONGEST_DETAIL),
            line: None,
            column: None,
        }
    }

    pub(crate) fn invalid(detail: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, detail)
    }

    pub(crate) fn conflict(detail: impl Display) -> Self {
        Self::new(StatusCode::CONFLICT, detail)
    }

    /// Another program changed the game first. Locking it again loads what that did.
    pub(crate) fn overtaken() -> Self {
        Self::conflict(OVERTAKEN)
    }

    pub(crate) fn is_overtaken(&self) -> bool {
        self.detail == OVERTAKEN
    }

    pub(crate) fn unavailable(detail: impl Display) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, detail)
    }

    pub(crate) fn internal(error: impl Display) -> Self {
        tracing::error!("{error}");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "the server failed; its log says why")
    }
}

impl From<TextError> for ApiError {
    fn from(error: TextError) -> Self {
        Self { line: Some(error.line), column: Some(error.column), ..Self::invalid(error) }
    }
}

impl From<snake_store::StoreError> for ApiError {
    fn from(error: snake_store::StoreError) -> Self {
        tracing::error!("{error}");
        let cause = error.cause();
        Self::unavailable(format!("the database can't be used, so nothing was changed: {cause}"))
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or_default();
        let mut response =
            (status, [(header::CONTENT_TYPE, CONTENT_TYPE)], Json(self)).into_response();
        let headers = response.headers_mut();
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        if status == StatusCode::SERVICE_UNAVAILABLE {
            headers.insert(header::RETRY_AFTER, RETRY_SECONDS.into());
        }
        response
    }
}
