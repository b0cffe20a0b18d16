//! What the player is told about downloads, and about a computer that cannot answer.

use yew::prelude::*;

use super::files::LoadError;
use super::knowledge::{self, Status};
use super::signal::{DOWNLOAD, use_signal};
use super::trouble::{self, Trouble};
use crate::i18n::t;
use crate::ui::button;

/// Says why the computer is not answering, and otherwise shows nothing. Belongs on every screen.
#[component]
pub fn Notices() -> Html {
    use_signal(DOWNLOAD);
    match (trouble::current(), knowledge::status()) {
        (Some(Trouble::Downloading), Status::Loading(percent)) => {
            html! { <div class="notice download-wait">{ progress(percent) }</div> }
        }
        (None | Some(Trouble::Downloading), _) => Html::default(),
        (Some(Trouble::Knowledge(error)), _) => knowledge_failure(error),
        (Some(Trouble::Engine(error)), _) => failure(t!("engine-failed", cause = error.key())),
        (Some(Trouble::Dying), _) => failure(t!("engine-dying")),
    }
}

/// The progress or failure of the download of Master's knowledge; nothing once it is complete.
#[component]
pub fn KnowledgeStatus() -> Html {
    use_signal(DOWNLOAD);
    match knowledge::status() {
        Status::Loading(percent) => progress(percent),
        Status::Ready => Html::default(),
        Status::Failed(error) => knowledge_failure(error),
    }
}

fn progress(percent: u8) -> Html {
    html! {
        <label class="download">
            { t!("knowledge-loading", percent = percent) }
            <progress max="100" value={percent.to_string()} />
        </label>
    }
}

fn knowledge_failure(error: LoadError) -> Html {
    failure(t!("knowledge-failed", cause = error.key()))
}

/// A message with a button that wakes whatever waits in [`until_retry`](super::until_retry).
pub fn failure(message: String) -> Html {
    html! {
        <div class="notice error stack" role="alert">
            <p>{ message }</p>
            { button(t!("download-retry")).run(trouble::retry) }
        </div>
    }
}
