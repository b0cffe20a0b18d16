//! What the player is told about downloads, and about a computer that cannot answer.

use merels_engine::knowledge::File;
use merels_worker::Program;
use yew::prelude::*;

use crate::state::site::late::Awaited;
use crate::state::site::{self, Holdup, Storing, use_knowledge_percent, use_site};
use crate::ui::i18n::t;
use crate::ui::{Icon, button};

/// Properties of [`DownloadNotice`].
#[derive(Properties, PartialEq)]
pub struct DownloadNoticeProps {
    /// Whether the messages of the player's language could not be had.
    pub language_failed: bool,
    /// Whether the rest of the game screen could not be had.
    #[prop_or_default]
    pub lacks_game: bool,
    /// Whether to mention a failed download that nobody waits for.
    pub mention_storing: bool,
}

/// Says why a worker is not answering, or else what could not be downloaded. Belongs on every screen.
#[component]
pub fn DownloadNotice(props: &DownloadNoticeProps) -> Html {
    let site = use_site();
    let dismissed = use_state_eq(|| None::<&str>);
    let closable = |id: &'static str| {
        if *dismissed == Some(id) {
            return Html::default();
        }
        let dismissed = dismissed.setter();
        let close = button(t!("close")).icon_only(Icon::CLOSE).quiet();
        html! {
            <div class="notice warning small offer" role="alert">
                <p>{ t!(id) }</p>
                { button(t!("download-retry")).run(site::retry) }
                { close.run(move || dismissed.set(Some(id))) }
            </div>
        }
    };
    match site.holdup() {
        Some(Holdup::Downloading(files)) => {
            html! { <div class="notice download-wait"><KnowledgeProgress {files} /></div> }
        }
        Some(Holdup::Knowledge(error)) => failure(t!("knowledge-failed", cause = error.key())),
        Some(Holdup::Program(Program::Engine, error)) => {
            failure(t!("engine-failed", cause = error.key()))
        }
        Some(Holdup::Program(Program::Reader | Program::Painter, _)) => failure(t!("later-failed")),
        Some(Holdup::Dying) => failure(t!("engine-dying")),
        Some(Holdup::Unreadable) => failure(t!("engine-unreadable")),
        None if props.language_failed => closable("language-failed"),
        None if props.lacks_game => closable("later-failed"),
        None if props.mention_storing && site.storing == Storing::Failed => {
            closable("offline-failed")
        }
        None => Html::default(),
    }
}

/// Properties of [`KnowledgeStatus`].
#[derive(Properties, PartialEq)]
pub struct KnowledgeProps {
    /// The files that a level needs, from [`File::needed_by`].
    pub files: &'static [File],
}

/// How much of Master's knowledge is here, while it is being fetched ahead, which choosing it sets off.
#[component]
pub fn KnowledgeStatus(&KnowledgeProps { files }: &KnowledgeProps) -> Html {
    let site = use_site();
    use_effect_with(files, |files| site::store_chosen(files));
    html! { if site.storing == Storing::Busy { <KnowledgeProgress {files} /> } }
}

#[component]
fn KnowledgeProgress(props: &KnowledgeProps) -> Html {
    let percent = use_knowledge_percent(props.files);
    html! {
        if percent < 100 {
            <label class="download">
                { t!("knowledge-loading", percent = percent) }
                <progress max="100" value={percent.to_string()} />
            </label>
        }
    }
}

/// What to show in place of a part of the app that is not here.
pub fn stand_in(awaited: Awaited) -> Html {
    match awaited {
        Awaited::Loading => on_its_way(),
        Awaited::Failed => html! { <div class="page">{ failure(t!("later-failed")) }</div> },
    }
}

/// Stands in for a screen that is on its way. It appears only if that takes a while.
pub fn on_its_way() -> Html {
    html! { <label class="page download download-wait">{ t!("download-waiting") }<progress /></label> }
}

/// A message with a button that wakes whatever waits in [`site::until_retry`].
pub fn failure(message: String) -> Html {
    html! {
        <div class="notice error stack" role="alert">
            <p>{ message }</p>
            { button(t!("download-retry")).run(site::retry) }
        </div>
    }
}
