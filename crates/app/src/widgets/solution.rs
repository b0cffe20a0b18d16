//! The offer to download the whole solution, on a site that has it.

use yew::prelude::*;

use super::deletion::AskToDelete;
use super::offline::size;
use crate::browser::host;
use crate::state::site::{Storing, use_offline_parts, use_site};
use crate::ui::i18n::t;
use crate::ui::{Icon, button, section};

/// Its id among the parts of the site.
pub const PART: &str = "solution";

/// A card with its size and progress, and buttons to fetch, pause and remove it.
#[component]
pub fn SolutionSection() -> Html {
    let (storing, parts) = (use_site().storing, use_offline_parts());
    let is_asking = use_state(|| false);
    let ask = |asks| {
        let is_asking = is_asking.setter();
        Callback::from(move |()| is_asking.set(asks))
    };
    let offered = parts
        .iter()
        .find(|part| part.id == PART && part.bytes > 0.0);
    let Some(part) = offered.filter(|_| storing != Storing::Impossible) else {
        return Html::default();
    };
    let state = match host::solution_state().as_str() {
        _ if part.percent == 100 => "stored",
        "busy" => "busy",
        "full" => "full",
        "idle" if part.percent == 0 => "none",
        "idle" => "paused",
        _ => "failed",
    };
    // One button changes its words, so that the keyboard keeps its place.
    let main = match state {
        "stored" => button(t!("solution-remove"))
            .icon(Icon::TRASH)
            .on(ask(true)),
        "busy" => button(t!("solution-pause"))
            .icon(Icon::PAUSE)
            .run(|| host::want_solution(false)),
        _ => {
            let fetch = t!(
                "solution-fetch",
                state = state,
                size = size(part.lacking_bytes())
            );
            button(fetch)
                .icon(Icon::DOWNLOAD)
                .run(|| host::want_solution(true))
        }
    };
    let is_begun = (1..100).contains(&part.percent);
    let content = html! {
        <>
            <p class="muted">{ t!("solution-explained") }</p>
            <p aria-live="polite">{ t!("solution-state", state = state, size = size(part.bytes)) }</p>
            <label class="download" hidden={!is_begun && state != "busy"}>
                { t!("offline-percent", percent = part.percent) }
                <progress max="100" value={part.percent.to_string()} />
            </label>
            <div class="row">
                { main }
                if is_begun { { button(t!("solution-remove")).icon(Icon::TRASH).quiet().on(ask(true)) } }
            </div>
            if *is_asking {
                <AskToDelete question={t!("solution-remove-question")} detail={t!("solution-remove-detail")}
                    action={t!("solution-remove")} on_delete={|()| host::remove_solution()} on_close={ask(false)} />
            }
        </>
    };
    section(t!("solution").into(), content)
}
