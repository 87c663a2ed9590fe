//! The web build, served compressed.

use std::path::{Path, PathBuf};

use http_body_util::combinators::UnsyncBoxBody;
use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::{Request, Response, StatusCode};
use tower_http::compression::Compression;
use tower_http::services::ServeDir;
use tower_http::{BoxError, CompressionLevel};
use tower_service::Service;

use crate::StartError;

type Body = UnsyncBoxBody<Bytes, BoxError>;
pub type Page = Response<Body>;

const NO_WEB_BUILD: &str = "This is a Mancala server, but it has no web version of the game.\n\
    Open the Mancala app, choose Online, and join with this page's link.\n";

/// The web build where a package or `scripts/build-web` leaves it, if it is there.
pub fn find_web_build() -> Option<PathBuf> {
    let program = std::env::current_exe().ok();
    let packaged = program.map(|program| program.with_file_name("web"));
    let mut places = ["dist/web".into()].into_iter().chain(packaged);
    places.find(|folder: &PathBuf| holds_a_page(folder))
}

fn holds_a_page(folder: &Path) -> bool {
    folder.join("index.html").is_file()
}

pub struct Site(Option<Compression<ServeDir>>);

impl Site {
    pub fn new(folder: Option<PathBuf>) -> Result<Site, StartError> {
        match folder {
            None => Ok(Site(None)),
            Some(folder) if !holds_a_page(&folder) => Err(StartError::NoWebBuild(folder)),
            Some(folder) => {
                let files = ServeDir::new(folder).precompressed_br();
                let files = Compression::new(files.precompressed_gzip());
                Ok(Site(Some(files.quality(CompressionLevel::Fastest))))
            }
        }
    }

    pub async fn serve(&self, request: Request<Incoming>) -> Page {
        let mut files = match (&self.0, request.uri().path()) {
            (Some(files), _) => files.clone(),
            (None, "/") => return text(StatusCode::OK, NO_WEB_BUILD),
            (None, _) => return text(StatusCode::NOT_FOUND, "not found\n"),
        };
        let Ok(mut page) = files.call(request).await;
        for (name, value) in [
            // The browser asks each time, and downloads again only what has changed.
            (header::CACHE_CONTROL, "no-cache"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "no-referrer"),
        ] {
            let value = HeaderValue::from_static(value);
            page.headers_mut().insert(name, value);
        }
        page.map(BodyExt::boxed_unsync)
    }
}

pub fn text(status: StatusCode, text: impl Into<Bytes>) -> Page {
    let mut page = Response::new(text_body(text));
    *page.status_mut() = status;
    let plain = HeaderValue::from_static("text/plain; charset=utf-8");
    page.headers_mut().insert(header::CONTENT_TYPE, plain);
    page
}

pub fn json(value: &serde_json::Value) -> Page {
    let mut page = Response::new(text_body(value.to_string()));
    page.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
    page
}

pub fn text_body(text: impl Into<Bytes>) -> Body {
    Full::new(text.into()).map_err(Into::into).boxed_unsync()
}
