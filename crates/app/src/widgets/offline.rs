//! What is stored for use offline, and the way to fetch the rest.

use yew::prelude::*;

use super::solution;
use crate::browser::{host, socket};
use crate::state::site::{OfflinePart, Storing, use_offline_parts, use_site};
use crate::ui::i18n::t;
use crate::ui::{Icon, button, icon, section};

/// A card that lists the parts of the site with their sizes.
#[component]
pub fn OfflineSection() -> Html {
    let (storing, mut parts) = (use_site().storing, use_offline_parts());
    parts.retain(|part| part.id != "live" || socket::server().is_some());
    parts.retain(|part| part.id != solution::PART);
    let rest: f64 = parts.iter().map(OfflinePart::lacking_bytes).sum();
    let is_complete = parts.iter().all(|part| part.percent == 100);
    let summary = match storing {
        _ if is_complete => t!("offline-complete"),
        Storing::Impossible => t!("offline-impossible"),
        Storing::Busy => t!("offline-busy"),
        Storing::Failed => t!("offline-failed"),
        Storing::Full => t!("offline-full"),
        Storing::Idle => t!("offline-partly"),
    };
    let fetch = button(t!("offline-fetch", size = size(rest)))
        .icon(Icon::DOWNLOAD)
        .disabled(storing == Storing::Busy);
    let content = html! {
        <>
            <p aria-live="polite">{ summary }</p>
            if storing != Storing::Impossible {
                <table class="offline-parts small"><tbody>{ for parts.iter().map(row) }</tbody></table>
                if !is_complete {
                    <div class="row">{ fetch.run(host::store_everything) }</div>
                }
            }
        </>
    };
    section(t!("offline").into(), content)
}

fn row(part: &OfflinePart) -> Html {
    let state = match part.percent {
        100 => html! {
            <span class="stored">
                { icon(Icon::CHECK) }<span class="visually-hidden">{ t!("offline-stored") }</span>
            </span>
        },
        0 => t!("offline-not-stored").into(),
        percent => t!("offline-percent", percent = percent).into(),
    };
    let name = t!("offline-part", part = part.id);
    html! { <tr><th scope="row">{ name }</th><td>{ size(part.bytes) }</td><td>{ state }</td></tr> }
}

/// “3.8 MB”.
pub fn size(bytes: f64) -> String {
    match (bytes / 1000.0).ceil() {
        kilobytes if kilobytes < 1000.0 => t!("offline-kilobytes", count = kilobytes),
        kilobytes => t!(
            "offline-megabytes",
            count = (kilobytes / 100.0).round() / 10.0
        ),
    }
}
