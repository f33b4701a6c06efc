//! The OpenAPI document, and Swagger UI inside a page of our own.

use std::sync::Arc;

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Json, Router};
use utoipa::openapi::OpenApi;
use utoipa_swagger_ui::Config;

const PAGE: Html<&str> = Html(include_str!("../../page/docs.html"));

pub(super) fn router<S: Clone + Send + Sync + 'static>(api: OpenApi) -> Router<S> {
    let api = Arc::new(api);
    Router::new()
        .route("/openapi.json", get(async move || Json(&*api).into_response()))
        .route("/docs", get(async || Redirect::to("docs/")))
        .route("/docs/", get(PAGE))
        .route("/docs/index.html", get(PAGE))
        .route("/docs/{file}", get(swagger_file))
}

async fn swagger_file(Path(name): Path<String>) -> Response {
    let config = Config::from("../openapi.json").validator_url("none").use_base_layout();
    match utoipa_swagger_ui::serve(&name, Arc::new(config)) {
        Ok(Some(file)) => ([(header::CONTENT_TYPE, file.content_type)], file.bytes).into_response(),
        Ok(None) | Err(_) => StatusCode::NOT_FOUND.into_response(),
    }
}
