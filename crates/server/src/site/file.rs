//! Answering with a file: in which encoding, or not at all if the browser has it.

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};

#[derive(Clone)]
pub struct File {
    pub plain: Bytes,
    pub gzipped: Option<Bytes>,
    pub digest: String,
}

impl File {
    pub fn answer(self, name: &str, request: &HeaderMap) -> Response {
        let tag = format!("\"{}\"", self.digest);
        let is_known = items(request, header::IF_NONE_MATCH)
            .any(|known| known == "*" || known.trim_start_matches("W/") == tag);
        // The tag is weak, because both encodings share it.
        let validators = [
            (header::ETAG, format!("W/{tag}")),
            (header::VARY, header::ACCEPT_ENCODING.to_string()),
        ];
        if is_known {
            return (StatusCode::NOT_MODIFIED, validators).into_response();
        }
        let gzipped = self.gzipped.filter(|_| accepts_gzip(request));
        let encoding = (gzipped.is_some()).then_some([(header::CONTENT_ENCODING, "gzip")]);
        let kind = [(header::CONTENT_TYPE, content_type(name))];
        (validators, kind, encoding, gzipped.unwrap_or(self.plain)).into_response()
    }
}

fn content_type(name: &str) -> String {
    match mime_guess::from_path(name).first_or_octet_stream() {
        kind if kind.type_() == "text" => format!("{kind}; charset=utf-8"),
        kind => kind.to_string(),
    }
}

fn items(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter();
    lines.flat_map(|line| line.to_str().unwrap_or_default().split(',').map(str::trim))
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    items(request, header::ACCEPT_ENCODING).any(|item| {
        let (encoding, weight) = item.split_once(';').unwrap_or((item, ""));
        let is_refused = weight.trim().trim_start_matches("q=").parse() == Ok(0.0_f32);
        encoding.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}
