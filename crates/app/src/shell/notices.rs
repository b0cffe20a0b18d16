//! Messages that belong on every screen.

use merels_game::storage::StorageError;
use yew::prelude::*;

use crate::state::storage_problems::{self, use_storage_problems};
use crate::state::toast::use_toast;
use crate::ui::i18n::t;
use crate::ui::{ClosableNotice, wording};

/// The message that is shown for a moment. It has been announced already.
#[component]
pub fn ToastLine() -> Html {
    let text = use_toast();
    html! { <p id="toast" class="toast" aria-hidden="true" hidden={text.is_none()}>{ text }</p> }
}

/// Says that saving fails, or that stored data could not be read, and otherwise nothing.
#[component]
pub fn StorageNotices() -> Html {
    let problems = use_storage_problems();
    let failure = problems.failure.map(|error| match error {
        StorageError::Full => t!("storage-full"),
        StorageError::Denied => t!("storage-denied"),
    });
    let unreadable = wording::kept_aside(&problems.unreadable).join(" ");
    let dismiss = move |()| storage_problems::dismiss(&problems.unreadable);
    html! {
        <>
            if let Some(failure) = failure {
                <ClosableNotice message={failure} tone="warning" />
            }
            if !unreadable.is_empty() {
                <ClosableNotice message={unreadable} tone="warning" on_close={dismiss} />
            }
        </>
    }
}
