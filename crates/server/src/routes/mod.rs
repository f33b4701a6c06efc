//! One file for each resource. The OpenAPI document is generated from their handlers.

mod auto;
mod cases;
mod daily;
mod docs;
mod games;
mod identify;
mod jump;
mod live;
mod options;
mod page;
mod player;
mod puzzle;
mod scores;
mod snake;
mod socket;
mod summary;
mod trace;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::{Router, middleware};
use utoipa::OpenApi;
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::error::{self, ApiError};
use crate::request::TOKEN_HEADER;
use crate::server::Server;
use crate::{compress, guard, limits};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Snake and Jump Game II",
        description = "Solve both problems, and play Snake with a bot. A cell is [row, column]."
    ),
    components(schemas(ApiError))
)]
struct Api;

pub(crate) fn router(server: Arc<Server>) -> Router {
    let (router, mut api) = OpenApiRouter::with_openapi(Api::openapi())
        .routes(routes!(options::health))
        .routes(routes!(options::options))
        .routes(routes!(daily::daily))
        .routes(routes!(daily::streak))
        .routes(routes!(jump::solve))
        .routes(routes!(puzzle::puzzle, puzzle::act))
        .routes(routes!(identify::identify))
        .routes(routes!(snake::run))
        .routes(routes!(games::create))
        .routes(routes!(games::state))
        .routes(routes!(games::moves))
        .routes(routes!(games::record))
        .routes(routes!(summary::summary))
        .routes(routes!(trace::part))
        .routes(routes!(player::rename))
        .routes(routes!(live::live))
        .routes(routes!(scores::scores))
        .routes(routes!(auto::watch))
        .split_for_parts();
    describe_what_routes_share(&mut api);
    router
        .merge(page::router())
        .merge(docs::router(api))
        .layer(middleware::from_fn_with_state(server.clone(), compress::compress))
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(middleware::from_fn_with_state(server.clone(), guard::guard))
        .with_state(server)
}

fn describe_what_routes_share(api: &mut utoipa::openapi::OpenApi) {
    api.info.license = None;
    let token = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    let token_header = SecurityScheme::ApiKey(ApiKey::Header(ApiKeyValue::new(TOKEN_HEADER)));
    let components = api.components.get_or_insert_default();
    components.add_security_scheme("token", token);
    components.add_security_scheme("token_header", token_header);
    // Beside the document, wherever a proxy has put that.
    api.servers = Some(vec![utoipa::openapi::Server::new(".")]);
    let content = Content::new(Some(Ref::from_schema_name("Problem")));
    let failure = ResponseBuilder::new()
        .description("A failure; `detail` names the cause")
        .content(error::CONTENT_TYPE, content)
        .build();
    for path in api.paths.paths.values_mut() {
        for operation in [&mut path.get, &mut path.post].into_iter().flatten() {
            operation.responses.responses.insert("default".into(), failure.clone().into());
        }
    }
}
