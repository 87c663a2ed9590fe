//! The web build, served compressed.

use std::path::{Path, PathBuf};

use axum::Router;
use axum::http::{StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use tower_http::CompressionLevel;
use tower_http::compression::Compression;
use tower_http::services::ServeDir;

const NO_WEB_BUILD: &str = "This is a Mancala server, but it has no web version of the game.\n\
    Open the Mancala app, choose Online, and join with this page's link.\n";

/// The web build where a package or `scripts/build-web` leaves it, if it is there.
pub fn find_web_build() -> Option<PathBuf> {
    let program = std::env::current_exe().ok();
    let packaged = program.map(|program| program.with_file_name("web"));
    let mut places = ["dist/web".into()].into_iter().chain(packaged);
    places.find(|folder: &PathBuf| holds_a_page(folder))
}

pub fn holds_a_page(folder: &Path) -> bool {
    folder.join("index.html").is_file()
}

/// Answers every path that has no route of its own.
pub fn router(folder: Option<&Path>) -> Router {
    let Some(folder) = folder else {
        return Router::new()
            .route("/", any(NO_WEB_BUILD))
            .fallback((StatusCode::NOT_FOUND, "not found\n"));
    };
    let files = ServeDir::new(folder).precompressed_br().precompressed_gzip();
    Router::new()
        .fallback_service(Compression::new(files).quality(CompressionLevel::Fastest))
        .layer(map_response(add_headers))
}

async fn add_headers(page: Response) -> impl IntoResponse {
    let headers = [
        // The browser asks each time, and downloads again only what has changed.
        (header::CACHE_CONTROL, "no-cache"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    (headers, page)
}
