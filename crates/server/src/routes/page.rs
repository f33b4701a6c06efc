//! The page's files, built into the program.

use axum::Router;
use axum::http::header;
use axum::routing::get;

macro_rules! files {
    ($($name:literal),+ $(,)?) => {
        [$((concat!("/", $name), include_str!(concat!("../../page/", $name)))),+]
    };
}

pub(super) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let files = files![
        "index.html",
        "theme.css",
        "style.css",
        "docs.css",
        "icon.svg",
        "main.js",
        "address.js",
        "api.js",
        "load.js",
        "keys.js",
        "memory.js",
        "boards.js",
        "play-screen.js",
        "pilot.js",
        "dom.js",
        "board.js",
        "play.js",
        "settings.js",
        "steer.js",
        "frog.js",
        "explain.js",
        "stepper.js",
        "scores.js",
        "auto.js",
        "live.js",
        "cells.js",
        "arcs.js",
        "code.js",
        "race.js",
        "lessons.js",
        "daily.js",
        "lesson.css",
    ];
    let mut router = Router::new();
    for (path, text) in files {
        let (path, kind) = match path.rsplit('.').next() {
            Some("html") => ("/", "text/html; charset=utf-8"),
            Some("css") => (path, "text/css; charset=utf-8"),
            Some("svg") => (path, "image/svg+xml"),
            _ => (path, "text/javascript; charset=utf-8"),
        };
        router = router.route(path, get(async move || ([(header::CONTENT_TYPE, kind)], text)));
    }
    router
}
