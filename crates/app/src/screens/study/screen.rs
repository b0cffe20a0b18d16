//! The component that holds a study, and keeps the worker, the archive and the address in step with it.

use std::rc::Rc;

use gloo_events::EventListener;
use merels_coach::{Action, Edit, Notebook, StudyRefusal};
use merels_engine::PointSet;
use merels_game::storage::SavedStudy;
use merels_game::{BoardView, GameWithTerms};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::adviser::{Advice, Adviser, recall_review};
use super::menu::StudyDialog;
use super::openings::Explorer;
use super::pen::{Pen, PenInput};
use super::{board, keys, menu, move_list, notes, panel};
use crate::browser::{dom, storage};
use crate::state::feedback::{self, Cue};
use crate::state::mistakes;
use crate::state::route::{self, Screen};
use crate::state::studies::Keeper;
use crate::state::toast::toast;
use crate::ui::i18n::t;
use crate::ui::{announce, stage};
use crate::widgets::board::Look;
use crate::widgets::steps;

/// A study as it was when the player came to it.
pub struct Opened {
    pub notebook: Notebook,
    pub saved: Option<SavedStudy>,
    /// Whether the address asks for the first turning point.
    pub seeks_turning_point: bool,
}

impl PartialEq for Opened {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub opened: Rc<Opened>,
    /// The visit whose address this study has.
    pub visit: u32,
    pub look: Look,
}

/// What [`StudyBoard`] hears of.
pub enum StudyMessage {
    /// The player does something to the study.
    Edit(Edit),
    /// The player draws, or takes up a pen.
    Pen(PenInput),
    /// A shortcut is pressed.
    Key(keys::Shortcut),
    /// A dialog opens or closes.
    Show(Option<StudyDialog>),
    /// The worker speaks.
    Advice(Advice),
    /// The archive's games have been read.
    Games(Vec<GameWithTerms>),
    /// Another tab changed the study too, so this one goes on as a copy.
    Copied,
}

/// What the parts of the screen are drawn from, and how they answer.
pub struct Parts<'a> {
    pub notebook: &'a Notebook,
    /// The study's id, if it is in the archive.
    pub id: Option<u64>,
    pub pen: &'a Pen,
    pub explorer: &'a Explorer,
    /// How much is done of a review or a long search.
    pub percent: u32,
    pub refusal: Option<&'a StudyRefusal>,
    pub send: Callback<StudyMessage>,
    pub edit: Callback<Edit>,
    pub act: Callback<Action>,
    pub show: Callback<Option<StudyDialog>>,
}

pub struct StudyBoard {
    notebook: Notebook,
    keeper: Keeper,
    adviser: Adviser,
    pen: Pen,
    explorer: Explorer,
    has_asked_for_games: bool,
    refusal: Option<StudyRefusal>,
    dialog: Option<StudyDialog>,
    /// Whether the review has yet to find the turning point that the address asks for.
    seeks_turning_point: bool,
    /// The chapter and position that the move list was last scrolled to.
    revealed: Option<(usize, usize)>,
    _keys: EventListener,
}

impl Component for StudyBoard {
    type Message = StudyMessage;
    type Properties = BoardProps;

    fn create(context: &Context<Self>) -> Self {
        let opened = &context.props().opened;
        let mut screen = Self {
            notebook: opened.notebook.clone(),
            keeper: opened.saved.clone().map(Keeper::of).unwrap_or_default(),
            adviser: Adviser::default(),
            pen: Pen::default(),
            explorer: Explorer::default(),
            has_asked_for_games: false,
            refusal: None,
            dialog: None,
            seeks_turning_point: opened.seeks_turning_point,
            revealed: None,
            _keys: keys::listen(context.link().callback(StudyMessage::Key)),
        };
        screen.consult(context);
        screen
    }

    fn update(&mut self, context: &Context<Self>, message: StudyMessage) -> bool {
        // Decided here, since a key can come before the board is drawn with the tool just taken.
        let message = match (message, self.pen.tool) {
            (StudyMessage::Edit(Edit::Act(action)), Some(tool)) => match action {
                Action::Tap(point) => StudyMessage::Pen(PenInput::Choose(point)),
                Action::Cancel => StudyMessage::Pen(PenInput::Toggle(tool)),
                Action::Lift(_) | Action::Drag(..) => return false,
                other => StudyMessage::Edit(Edit::Act(other)),
            },
            (message, _) => message,
        };
        match message {
            StudyMessage::Edit(edit) => self.edit(context, edit),
            StudyMessage::Pen(_) if self.notebook.study().is_review() => return false,
            StudyMessage::Pen(input) => {
                let before = self.pen;
                match self.pen.handle(input) {
                    Some(shape) => self.edit(context, Edit::Draw(shape)),
                    None => return self.pen != before,
                }
            }
            // At once, or a quick second key would see the study as it was before the first.
            StudyMessage::Key(shortcut) => {
                return shortcut(self.notebook.study())
                    .is_some_and(|meant| Component::update(self, context, meant));
            }
            StudyMessage::Show(dialog) => {
                // Whoever names a study means to keep it, and no clock is running.
                if self.dialog == Some(StudyDialog::Chapters) && self.keeper.id().is_some() {
                    spawn_local(storage::ask_to_persist());
                }
                self.dialog = dialog;
            }
            StudyMessage::Advice(advice) => {
                let study = self.notebook.study_mut();
                let awaited_review = study.awaits_review();
                if !self.adviser.hear(study, advice) {
                    return false;
                }
                if awaited_review && !study.awaits_review() {
                    announce(&panel::summary(study));
                    mistakes::collect(study);
                }
            }
            StudyMessage::Games(games) => self.explorer = Explorer::of(games),
            StudyMessage::Copied => {
                toast(&t!("study-copied"));
                self.save(context);
            }
        }
        self.consult(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|message: StudyMessage| message);
        let edit = send.reform(StudyMessage::Edit);
        let parts = &Parts {
            notebook: &self.notebook,
            id: self.keeper.id(),
            pen: &self.pen,
            explorer: &self.explorer,
            percent: self.adviser.percent,
            refusal: self.refusal.as_ref(),
            act: edit.reform(Edit::Act),
            show: send.reform(StudyMessage::Show),
            edit,
            send,
        };
        let panel = html! { <>{ panel::panel(parts) }{ self.dialog.map(|dialog| menu::dialog(parts, dialog)) }</> };
        stage(board::board(parts, context.props().look), panel)
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        let study = self.notebook.study();
        move_list::mark_current(study.at());
        let shown = Some((self.notebook.shown(), study.at()));
        if std::mem::replace(&mut self.revealed, shown) != shown {
            steps::reveal_current_move();
            notes::say(study);
        }
        // A review that waits to be asked for the values need not read the whole archive.
        if study.marks() && !std::mem::replace(&mut self.has_asked_for_games, true) {
            let on_games = context.link().callback(StudyMessage::Games);
            let read = async move { on_games.emit(storage::archive().list().await.games) };
            dom::after_paint(|| spawn_local(read));
        }
        if first && !study.is_review() {
            self.save(context);
        }
    }
}

impl StudyBoard {
    fn edit(&mut self, context: &Context<Self>, edit: Edit) {
        let before = self.notebook.study().view();
        let edited = self.notebook.edit(edit.clone());
        let study = self.notebook.study();
        if edited == Ok(true) {
            notes::say_change(study, &edit);
            // A review's side lines are mostly tries at its turning points, and no study.
            if !study.is_review() {
                self.keeper.begin();
            }
        }
        self.refusal = edited.err();
        if matches!(edit, Edit::Act(Action::Typed(_))) {
            steps::settle_typed_move(self.refusal.is_some());
        }
        if self.refusal.is_some() {
            feedback::give(Cue::Refusal);
        } else {
            sound_of_step(&before, &study.view());
        }
        self.pen.forget_tail();
        self.save(context);
    }

    /// In the address, what is not in the archive outlasts a reload too.
    fn save(&mut self, context: &Context<Self>) {
        let (screen, query) = if self.notebook.study().is_review() {
            (Screen::Review, self.notebook.query())
        } else {
            let on_copied = context.link().callback(|()| StudyMessage::Copied);
            (
                Screen::Analysis,
                self.keeper.save(&self.notebook, on_copied),
            )
        };
        route::rewrite(context.props().visit, &[screen.href(), query].join("?"));
    }

    fn consult(&mut self, context: &Context<Self>) {
        let study = self.notebook.study_mut();
        recall_review(study);
        if study.review().is_some()
            && std::mem::take(&mut self.seeks_turning_point)
            && let Some(node) = study.first_turning_point()
        {
            study.act(Action::Go(node)).ok();
        }
        self.explorer.look_up(study.game().position());
        self.adviser
            .consult(study, context.link().callback(StudyMessage::Advice));
    }
}

fn sound_of_step(before: &BoardView, after: &BoardView) {
    if after.men != before.men {
        feedback::give(match after.last.and_then(|mv| mv.capture()) {
            Some(_) => Cue::Capture,
            None if after.capturable != PointSet::EMPTY => Cue::Mill,
            None => Cue::Step,
        });
    }
}
