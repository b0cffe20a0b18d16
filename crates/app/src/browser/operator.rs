//! What the operator of this site's own server tells its players.

use js_sys::{JSON, Reflect};

use super::dom;
use super::request::fetch_text;

/// The server's `--contact` and `--notice`.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Operator {
    /// How to reach them.
    pub contact: Option<String>,
    /// Anything else, in lines of plain text.
    pub notice: Option<String>,
}

/// Offline, it is what the browser last saw. A static host has nothing to ask.
pub async fn ask() -> Option<Operator> {
    dom::find("meta[name=merels-server][content='./']")?;
    match get("default").await {
        None => get("force-cache").await,
        fresh => fresh,
    }
}

async fn get(cache: &str) -> Option<Operator> {
    let text = fetch_text("operator", &[("cache", cache)]).await?;
    let answer = JSON::parse(&text).ok()?;
    let field = |name: &str| {
        let text = Reflect::get(&answer, &name.into()).ok()?.as_string();
        text.filter(|text| !text.is_empty())
    };
    Some(Operator {
        contact: field("contact"),
        notice: field("notice"),
    })
}
