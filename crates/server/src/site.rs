//! The site's files.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn};
use axum::response::{Html, Response};
use axum::routing::get;
use tower_http::compression::predicate::{NotForContentType, SizeAbove};
use tower_http::compression::{CompressionLayer, Predicate};
use tower_http::services::ServeDir;

const PAGE: &str = "index.html";
/// How a page says that it has no server, and that its host is one.
const NO_SERVER: &str = r#"<meta name="merels-server" content="">"#;
const THIS_SERVER: &str = r#"<meta name="merels-server" content="./">"#;
/// The length of the checksum in a file's name.
const CHECKSUM_DIGITS: usize = 12;

pub fn router(site: &Path) -> Result<Router> {
    ensure!(
        site.join(PAGE).is_file(),
        "{} holds no site; run scripts/build first",
        site.display()
    );
    // Master's knowledge and the pictures are compressed already.
    let is_compressible = SizeAbove::default()
        .and(NotForContentType::const_new("application/octet-stream"))
        .and(NotForContentType::IMAGES);
    Ok(Router::new()
        .route("/", get(page))
        .route("/index.html", get(page))
        .fallback_service(ServeDir::new(site))
        .layer(from_fn(with_headers))
        .layer(CompressionLayer::new().compress_when(is_compressible))
        .with_state(site.join(PAGE)))
}

/// Read each time, so that a new build needs no restart.
async fn page(State(path): State<PathBuf>) -> Result<Html<String>, StatusCode> {
    let page = tokio::fs::read_to_string(path).await;
    let page = page.map_err(|_| StatusCode::NOT_FOUND)?;
    Ok(Html(page.replacen(NO_SERVER, THIS_SERVER, 1)))
}

async fn with_headers(request: Request, next: Next) -> Response {
    let never_changes = has_checksum(request.uri().path());
    let mut response = next.run(request).await;
    let is_there = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let policy = if never_changes && is_there {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(policy));
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    // An embed in a sandboxed frame has no origin, and could not read these public files otherwise.
    headers.insert(
        header::ACCESS_CONTROL_ALLOW_ORIGIN,
        HeaderValue::from_static("*"),
    );
    response
}

fn has_checksum(path: &str) -> bool {
    let (stem, _) = path.rsplit_once('.').unwrap_or_default();
    let (_, checksum) = stem.rsplit_once('-').unwrap_or_default();
    checksum.len() == CHECKSUM_DIGITS && checksum.bytes().all(|byte| byte.is_ascii_hexdigit())
}
