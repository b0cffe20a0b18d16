//! What the operator tells the players. The About screen asks for it.

use axum::Router;
use axum::http::header;
use axum::routing::get;

const MAX_CONTACT: usize = 200;
const MAX_NOTICE: usize = 4000;

#[derive(clap::Args)]
pub struct Operator {
    /// How to reach you, which About shows
    #[arg(long, value_name = "TEXT", value_parser = at_most::<MAX_CONTACT>)]
    contact: Option<String>,
    /// Anything else that About should tell your players
    #[arg(long, value_name = "TEXT", value_parser = at_most::<MAX_NOTICE>)]
    notice: Option<String>,
}

fn at_most<const MOST: usize>(text: &str) -> Result<String, String> {
    match text.chars().count() {
        length if length > MOST => Err(format!("it has {length} characters; the most is {MOST}")),
        _ => Ok(text.trim().to_owned()),
    }
}

impl Operator {
    pub fn router(&self) -> Router {
        let json = serde_json::json!({ "contact": self.contact, "notice": self.notice });
        let headers = [
            (header::CONTENT_TYPE, "application/json"),
            (header::CACHE_CONTROL, "no-cache"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        Router::new().route("/operator", get((headers, json.to_string())))
    }
}
