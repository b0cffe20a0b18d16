//! An embedded game or study. Its reader steps through it, and can try moves of their own.

use gloo_events::EventListener;
use merels_coach::{Action, Edit, NodeId, Notebook, Study, StudyRefusal};
use merels_export::numbered_move;
use yew::prelude::*;

use super::{Frame, problem};
use crate::state::route::Screen;
use crate::ui::i18n::{figure, t};
use crate::ui::wording::studies;
use crate::ui::{button, select};
use crate::widgets::board::{Layout, Scene, SvgBoard};
use crate::widgets::shapes::shapes;
use crate::widgets::{shortcuts, steps};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub query: AttrValue,
}

pub enum Input {
    Edit(Edit),
    /// Goes to one of the four [`targets`], as they are when it arrives.
    Step(usize),
}

pub struct EmbeddedStudy {
    notebook: Result<Notebook, StudyRefusal>,
    refusal: Option<StudyRefusal>,
    _keys: EventListener,
}

/// The first, previous, next and last position of the line.
fn targets(study: &Study) -> [NodeId; 4] {
    let (tree, at) = (study.tree(), study.at());
    [0, tree.parent(at), tree.next(at), tree.end(at)]
}

impl Component for EmbeddedStudy {
    type Message = Input;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let on_step = context.link().callback(Input::Step);
        let on_key = move |key: &str, event: &KeyboardEvent| {
            let keys = ["home", "arrowleft", "arrowright", "end"];
            if let Some(target) = keys.iter().position(|&known| known == key) {
                event.prevent_default();
                on_step.emit(target);
            }
        };
        Self {
            notebook: Notebook::open(&context.props().query, false),
            refusal: None,
            _keys: shortcuts::listen(Box::new(on_key)),
        }
    }

    fn update(&mut self, _: &Context<Self>, input: Input) -> bool {
        if let Ok(notebook) = &mut self.notebook {
            let edit = match input {
                Input::Edit(edit) => edit,
                Input::Step(target) => Edit::Act(Action::Go(targets(notebook.study())[target])),
            };
            self.refusal = notebook.edit(edit).err();
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let notebook = match &self.notebook {
            Ok(notebook) => notebook,
            Err(why) => return problem(studies::refused_link(why, &context.props().query)),
        };
        let edit = context.link().callback(Input::Edit);
        let (act, study) = (edit.reform(Edit::Act), notebook.study());
        let (view, go) = (study.view(), act.reform(Action::Go));
        let layout = Layout {
            board: view.board,
            quarter_turns: 0,
        };
        let chapters = notebook.chapters().len();
        let titles = (0..chapters).map(|index| studies::chapter(notebook, index));
        Frame {
            title: studies::heading(notebook),
            choice: html! {
                if chapters > 1 {
                    <label>
                        <span class="visually-hidden">{ t!("chapter") }</span>
                        { select(titles.collect(), notebook.shown(), edit.reform(Edit::ShowChapter)) }
                    </label>
                }
            },
            link: [Screen::Analysis.href(), notebook.query()].join("?"),
            board: html! {
                <>
                    <SvgBoard scene={Scene::from(&view)} on_point={act.reform(Action::Tap)} on_lift={act.reform(Action::Lift)}
                        on_drop={act.reform(|(from, to)| Action::Drag(from, to))} on_cancel={act.reform(|()| Action::Cancel)} />
                    { shapes(layout, &study.tree().note(study.at()).shapes, None) }
                </>
            },
            text: self.text(study, &go),
            view: (view, study.outcome().is_none().then_some(view.turn)),
            controls: html! { <div class="record-steps">{ steps::step_buttons(targets(study), study.at(), &go) }</div> },
        }
        .draw()
    }
}

impl EmbeddedStudy {
    /// The move and its comment, and the ways on where there are several.
    fn text(&self, study: &Study, go: &Callback<NodeId>) -> Html {
        let (tree, at, position) = (study.tree(), study.at(), study.game().position());
        let (note, variant) = (tree.note(at), position.rules().variant);
        let words = match (&self.refusal, note.comment.trim()) {
            (Some(why), _) => studies::refused(why, variant),
            _ if !study.view().capturable.is_empty() => t!("status-capture", variant = variant),
            (None, "") => studies::state_of_play(study),
            (None, comment) => comment.to_owned(),
        };
        let way = |&node: &NodeId| {
            button(figure(numbered_move(tree, node))).on(go.reform(move |()| node))
        };
        let ways = Some(tree.children(at)).filter(|ways| ways.len() > 1);
        let drawn = note
            .shapes
            .iter()
            .map(|&it| studies::shape(position.board(), it) + " ");
        html! {
            <>
                if let Some(ways) = ways { <span class="embed-ways" role="group" aria-label={t!("moves")}>{ for ways.iter().map(way) }</span> }
                <b dir="ltr">{ numbered_move(tree, at) }</b>{ " " }<bdi>{ words }</bdi>{ " " }
                <span class="visually-hidden">{ drawn.collect::<String>() }</span>
            </>
        }
    }
}
