//! The menu of a study, and the dialogs that it opens.

use merels_coach::{Edit, Notebook, Study};
use merels_engine::{Game, Position, Side, Variant};
use merels_game::{GameSetup, SavedGame, position_link};
use yew::prelude::*;

use super::chapters::{self, AddToStudy};
use super::keys;
use super::screen::Parts;
use crate::state::route::{Screen, navigate, readdress};
use crate::state::{settings, studies};
use crate::ui::i18n::t;
use crate::ui::{Dialog, Icon, button};
use crate::widgets::board::{Scene, describe};
use crate::widgets::study_sheet::study_sheet;

/// A dialog that the player opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StudyDialog {
    Menu,
    Variants,
    Position,
    Shortcuts,
    Chapters,
    AddToStudy,
    Share,
}

pub fn dialog(parts: &Parts, dialog: StudyDialog) -> Html {
    let notebook = parts.notebook;
    let on_close = parts.show.reform(|()| None);
    let (title, content) = match dialog {
        StudyDialog::Menu => (t!("more"), menu(parts)),
        StudyDialog::Variants => (t!("study-new"), variants(&on_close)),
        StudyDialog::Position => (
            t!("read-position"),
            html! { <p tabindex="-1" autofocus=true>{ position_in_words(notebook.study()) }</p> },
        ),
        StudyDialog::Shortcuts => (t!("shortcuts"), keys::shortcuts()),
        StudyDialog::Chapters => (t!("study-chapters"), chapters::form(parts)),
        StudyDialog::AddToStudy => (
            t!("study-add"),
            html! { <AddToStudy chapter={notebook.chapter_query()} own={parts.id} /> },
        ),
        StudyDialog::Share => (t!("archive-share"), study_sheet(notebook)),
    };
    // Keyed, so that each dialog opens afresh and is announced.
    html! { <Dialog key={title.clone()} title={title.clone()} {on_close}>{ content }</Dialog> }
}

fn menu(parts: &Parts) -> Html {
    let (study, show) = (parts.notebook.study(), &parts.show);
    let item = |label: String, icon| button(label).icon(icon).quiet();
    let open = |dialog| show.reform(move |()| Some(dialog));
    let close_and = |edit: Edit| {
        let on_edit = parts.edit.clone();
        show.reform(move |()| {
            on_edit.emit(edit.clone());
            None
        })
    };
    let (tree, position) = (study.tree(), study.game().position());
    let at_position = |screen, position: &Position| readdress(screen, &position_link(position));
    let mut items = Vec::new();
    if study.at() > if study.is_review() { tree.played() } else { 0 } {
        items.push(item(t!("study-delete"), Icon::TRASH).on(close_and(Edit::Delete)));
    }
    if study.is_review() {
        let query = parts.notebook.chapter_query();
        items.push(item(t!("review-annotate"), Icon::SPEECH).run(move || {
            match Notebook::open(&query, false) {
                Ok(notebook) => studies::keep(&notebook, navigate),
                // That screen names the limit.
                Err(_) => navigate(&[&*Screen::Analysis.href(), &query].join("?")),
            }
        }));
    } else {
        if !tree.forks_before(study.at()).is_empty() {
            items.push(item(t!("line-make-main"), Icon::UP).on(close_and(Edit::MakeMainLine)));
        }
        items.push(item(t!("study-chapters"), Icon::LIST).on(open(StudyDialog::Chapters)));
    }
    items.extend([
        item(t!("study-add"), Icon::BOOK).on(open(StudyDialog::AddToStudy)),
        item(t!("archive-share"), Icon::SHARE).on(open(StudyDialog::Share)),
    ]);
    if !study.is_review() && tree.last() > 0 {
        let link = game_link(study, &tree.game(tree.end(study.at())));
        items.push(item(t!("study-review"), Icon::CHART).to(readdress(Screen::Review, &link)));
    }
    if study.game().outcome().is_none() {
        items.push(item(t!("play-on"), Icon::PLAY).to(at_position(Screen::Setup, position)));
        let passed = position.with_turn_passed();
        items.push(
            item(t!("study-pass", side = passed.turn()), Icon::REDO)
                .to(at_position(Screen::Analysis, &passed)),
        );
    }
    items.extend([
        item(t!("nav-editor"), Icon::EDIT).to(at_position(Screen::Editor, position)),
        item(t!("study-new"), Icon::PLUS).on(open(StudyDialog::Variants)),
        item(t!("turn-board"), Icon::ROTATE).on(show.reform(|()| {
            settings::turn_board();
            None
        })),
        item(t!("read-position"), Icon::SPEAKER).on(open(StudyDialog::Position)),
        item(t!("shortcuts"), Icon::KEYBOARD).on(open(StudyDialog::Shortcuts)),
    ]);
    html! { <div class="menu">{ for items }</div> }
}

fn game_link(study: &Study, game: &Game) -> String {
    let setup = GameSetup {
        names: study.names().clone(),
        ..GameSetup::default()
    };
    SavedGame {
        moves: game.moves().to_vec(),
        ..SavedGame::new(0, setup, *game.start(), 0)
    }
    .link()
}

fn variants(close: &Callback<()>) -> Html {
    let link = |variant: Variant| {
        button(t!("variant-name", variant = variant))
            .quiet()
            .to(format!(
                "{}?variant={}",
                Screen::Analysis.href(),
                variant.id()
            ))
    };
    // The link may be the address that is open already.
    html! { <div class="menu" onclick={close.reform(|_| ())}>{ for Variant::ALL.map(link) }</div> }
}

/// The men, the hands and the turn.
pub fn position_in_words(study: &Study) -> String {
    let view = study.view();
    let hand = |side: Side| t!("said-hand", side = side, count = view.hands[side.index()]);
    let mut sentences = vec![describe(&Scene::from(&view))];
    sentences.extend(
        Side::BOTH
            .into_iter()
            .filter(|_| view.hands != [0; 2])
            .map(hand),
    );
    sentences.push(crate::ui::wording::studies::state_of_play(study));
    sentences.join(" ")
}
