//! The site's files, from a folder or from inside the program.

mod built_in;
mod file;
mod folder;
mod prepared;

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};
use axum::Router;
use axum::extract::{Request, State};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use percent_encoding::percent_decode_str;

use folder::Folder;
use prepared::PAGE;

/// The length of the checksum in a file's name.
const CHECKSUM_DIGITS: usize = 12;

#[derive(Clone)]
enum Site {
    BuiltIn,
    Folder(Arc<Folder>),
}

pub fn router(folder: Option<&Path>) -> Result<Router> {
    let site = if let Some(folder) = folder {
        Site::Folder(Arc::new(Folder::open(folder)?))
    } else {
        ensure!(
            built_in::find(PAGE).is_some(),
            "this program has no site built in; name one with --site, or run scripts/package"
        );
        Site::BuiltIn
    };
    Ok(Router::new().fallback_service(get(serve).with_state(site)))
}

async fn serve(State(site): State<Site>, request: Request) -> impl IntoResponse {
    let never_changes = has_checksum(request.uri().path());
    let response = site.answer(request).await.into_response();
    let is_there = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let policy = if never_changes && is_there {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = [
        (header::CACHE_CONTROL, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // An embed in a sandboxed frame has no origin, and could not read these public files otherwise.
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    ];
    (headers, response)
}

impl Site {
    async fn answer(self, request: Request) -> Result<Response, StatusCode> {
        let name = file_name(request.uri().path()).ok_or(StatusCode::NOT_FOUND)?;
        if !self.has(&name).await {
            let is_folder = self.has(&format!("{name}/{PAGE}")).await;
            let redirect = is_folder.then(|| with_last_slash(request.uri()));
            return redirect.ok_or(StatusCode::NOT_FOUND);
        }
        match self {
            Self::BuiltIn => (built_in::find(&name).ok_or(StatusCode::NOT_FOUND))
                .map(|file| file.answer(&name, request.headers())),
            Self::Folder(folder) => folder.answer(&name, request).await.map_err(|error| {
                if error.kind() == ErrorKind::NotFound {
                    return StatusCode::NOT_FOUND;
                }
                tracing::error!(file = name, %error, "cannot read a file of the site");
                StatusCode::INTERNAL_SERVER_ERROR
            }),
        }
    }

    async fn has(&self, name: &str) -> bool {
        match self {
            Self::BuiltIn => built_in::find(name).is_some(),
            Self::Folder(folder) => folder.has(name).await,
        }
    }
}

/// `None` if the path could lead out of the site.
fn file_name(path: &str) -> Option<String> {
    let path = percent_decode_str(path).decode_utf8().ok()?;
    let page = if path.ends_with('/') { PAGE } else { "" };
    let name = [path.strip_prefix('/')?, page].concat();
    let is_plain = |part: &str| !["", ".", ".."].contains(&part) && !part.contains(['\\', ':']);
    name.split('/').all(is_plain).then_some(name)
}

/// Relative, since a proxy may serve the site below a path.
fn with_last_slash(uri: &Uri) -> Response {
    let (_, last) = uri.path().rsplit_once('/').unwrap_or_default();
    let query = uri.query().map(|query| format!("?{query}"));
    Redirect::temporary(&format!("./{last}/{}", query.unwrap_or_default())).into_response()
}

fn has_checksum(path: &str) -> bool {
    let (stem, _) = path.rsplit_once('.').unwrap_or_default();
    let (_, checksum) = stem.rsplit_once('-').unwrap_or_default();
    checksum.len() == CHECKSUM_DIGITS && checksum.bytes().all(|byte| byte.is_ascii_hexdigit())
}
