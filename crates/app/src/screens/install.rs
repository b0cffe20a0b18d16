//! Leads a player in Safari through installing the game, and carrying the games into it.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::safari::Safari;
use crate::browser::user_files::download;
use crate::browser::{sharing, storage};
use crate::state::import;
use crate::state::route::Screen;
use crate::state::toast::toast;
use crate::ui::i18n::t;
use crate::ui::{Icon, button, field, icon, on_text, page};

/// The steps to take in the tab, or in the installed app.
#[component]
pub fn InstallScreen() -> Html {
    match Safari::detect() {
        Some(Safari::Installed) => html! { <BringGames /> },
        safari => html! { <KeepGames on_mac={safari == Some(Safari::MacTab)} /> },
    }
}

fn steps(steps: Vec<Html>) -> Html {
    html! { <ol class="card install-steps">{ for steps.into_iter().map(|step| html! { <li>{ step }</li> }) }</ol> }
}

#[derive(Properties, PartialEq)]
struct KeepGamesProps {
    on_mac: bool,
}

#[component]
fn KeepGames(props: &KeepGamesProps) -> Html {
    // Safari lets a page copy only in the very moment of a tap, so the backup must be ready before.
    let backup = use_state(|| None::<AttrValue>);
    use_effect_with(backup.setter(), |backup| {
        let backup = backup.clone();
        spawn_local(async move {
            match storage::archive().backup().await {
                Ok(text) => backup.set(Some(text.into())),
                Err(_) => toast(&t!("archive-unavailable")),
            }
        });
    });
    let with_backup = |label: String, icon: Icon, action: fn(&str)| {
        let text = (*backup).clone();
        button(label)
            .icon(icon)
            .disabled(text.is_none())
            .run(move || text.iter().for_each(|text| action(text)))
    };
    let take_along = html! {
        <>
            <p>{ t!("install-take") }</p>
            <div class="row fill">
                { with_backup(t!("install-copy"), Icon::COPY, copy) }
                { with_backup(t!("backup-save"), Icon::DOWNLOAD, |text| download("backup", text)) }
            </div>
        </>
    };
    let add = if props.on_mac {
        html! { <p>{ t!("install-dock") }</p> }
    } else {
        html! { <p>{ t!("install-share") }{ icon(Icon::SHARE) }{ " " }{ t!("install-add") }</p> }
    };
    let content = html! {
        <>
            <p>{ t!("safari-erases") }{ " " }{ t!("install-is-safe") }</p>
            { steps(vec![take_along, add, html! { <p>{ t!("install-open") }</p> }]) }
        </>
    };
    page(t!("install").into(), content)
}

fn copy(text: &str) {
    let copying = sharing::copy(text);
    spawn_local(async {
        toast(&match copying.await {
            true => t!("share-copied"),
            false => t!("install-copy-failed"),
        });
    });
}

#[component]
fn BringGames() -> Html {
    let on_paste = on_text(Callback::from(|text: String| {
        // A letter that was typed by accident is no reason to leave the screen.
        if text.contains('\n') {
            import::take_text(&text);
        }
    }));
    let on_file = |event: Event| {
        import::take_files(event.target_unchecked_into::<HtmlInputElement>().files());
    };
    let paste = html! {
        <>
            { field(t!("install-paste").into(), html! { <textarea rows="3" spellcheck="false" oninput={on_paste} /> }) }
            <div class="row">
                <label class="button file-picker">
                    { icon(Icon::UPLOAD) }
                    { t!("backup-restore") }
                    <input type="file" onchange={on_file} />
                </label>
            </div>
        </>
    };
    let content = html! {
        <>
            <p>{ t!("install-own-storage") }</p>
            { steps(vec![html! { <p>{ t!("install-go-back") }</p> }, paste]) }
            <div class="row">{ button(t!("back-to-play")).quiet().to(Screen::Play.href()) }</div>
        </>
    };
    page(t!("safari-bring").into(), content)
}
