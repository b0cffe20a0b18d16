//! What it takes to play Unbeatable, said wherever it can be chosen.

use yew::prelude::*;

use super::offline::size;
use crate::state::site::{OfflinePart, use_offline_parts};
use crate::ui::i18n::t;

/// The parts of the site that it needs beyond Master's.
const PARTS: [&str; 2] = ["club", "unbeatable"];

/// The size of its download, unless that is stored.
#[component]
pub fn UnbeatableDownload() -> Html {
    let mut parts = use_offline_parts();
    parts.retain(|part| PARTS.contains(&part.id.as_str()));
    let bytes: f64 = parts.iter().map(OfflinePart::lacking_bytes).sum();
    html! {
        if bytes > 0.0 { <span class="muted small">{ t!("levels-download", size = size(bytes)) }</span> }
    }
}
