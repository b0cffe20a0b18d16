//! A study or a review as a link, a file, pictures, a printout and an embed.

use merels_study::Study;
use yew::prelude::*;

use super::elsewhere::elsewhere;
use super::share::{copy_button, link_part, outcome_line};
use crate::browser::user_files::download_records;
use crate::state::route::Screen;
use crate::ui::i18n::t;
use crate::ui::wording::studies;
use crate::ui::{Icon, button};

/// Chat programs cut or refuse a longer message.
const LONGEST_SAFE_LINK: usize = 2000;

/// The content of a dialog that shares a study.
pub fn study_sheet(study: &Study) -> Html {
    let (screen, label, kind) = if study.chapter().is_review() {
        (Screen::Review, t!("review-link"), "review")
    } else {
        (Screen::Analysis, t!("study-link"), "study")
    };
    let link = |query: String| [screen.href(), query].join("?");
    let whole = link(study.query());
    // A review's link has only its game, and away from the site nothing works the verdicts out.
    let with_notes = match study.chapter().is_review() {
        true => study.chapter_query(),
        false => study.query(),
    };
    let file = match study.file(&studies::title(study)).map(AttrValue::from) {
        Ok(file) => html! {
            <div class="row fill">
                { copy_button(t!("share-copy-record"), file.clone()) }
                { button(t!("share-download")).icon(Icon::DOWNLOAD).run(move || download_records(kind, &file)) }
            </div>
        },
        Err(why) => {
            html! { <p class="notice warning">{ studies::fault(why, Default::default()) }</p> }
        }
    };
    html! {
        <>
            { link_part(label, &whole) }
            if whole.len() > LONGEST_SAFE_LINK { <p class="muted small">{ t!("study-link-long") }</p> }
            if study.chapters().len() > 1 { { link_part(t!("chapter-link"), &link(study.chapter_query())) } }
            <h3>{ t!("study-file") }</h3>
            <p class="muted small">{ t!("study-file-detail") }</p>
            { file }
            { elsewhere(study.chapter().to_analysis(), &with_notes, &studies::heading(study)) }
            { outcome_line() }
        </>
    }
}
