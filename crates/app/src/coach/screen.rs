//! The component that holds a study, and keeps the worker and the address in step with it.

use std::cell::RefCell;

use gloo_events::EventListener;
use merels_coach::{Action, Question, Study, Topic};
use merels_engine::PointSet;
use merels_game::{LinkError, Refusal};
use yew::prelude::*;

use super::menu::Sheet;
use super::{board, keys, menu, panel};
use crate::feedback::{self, Cue};
use crate::platform::worker::Task;
use crate::play::{bad_link, moves, record};
use crate::route::{Route, Screen, redirect};
use crate::ui::{announce, stage};

thread_local! {
    /// The last review and its answer, so that coming back to it costs nothing.
    static LAST_REVIEW: RefCell<Option<(Question, Vec<u8>)>> = const { RefCell::new(None) };
}

/// Properties of [`StudyScreen`].
#[derive(Properties, PartialEq)]
pub struct StudyProps {
    /// A route to [`Screen::Review`] or [`Screen::Analysis`].
    pub route: Route,
}

/// What [`StudyScreen`] hears of.
pub enum Message {
    /// The player does something to the study.
    Act(Action),
    /// A shortcut is pressed.
    Key(keys::Shortcut),
    /// A dialog opens or closes.
    Show(Option<Sheet>),
    /// So many percent of the review are done.
    Progress(u8),
    /// The worker answers.
    Answer(Vec<u8>),
}

/// The analysis board, and the review of a game.
pub struct StudyScreen {
    /// The address as it was last read or written. Any other is a new study.
    route: Route,
    study: Result<Study, LinkError>,
    asked: Option<(Question, Task)>,
    percent: u8,
    refusal: Option<Refusal>,
    sheet: Option<Sheet>,
    /// The position that the move list was last scrolled to.
    revealed: Option<usize>,
    _keys: EventListener,
}

impl Component for StudyScreen {
    type Message = Message;
    type Properties = StudyProps;

    fn create(context: &Context<Self>) -> Self {
        let route = Route::current();
        let mut screen = Self {
            study: Study::open(&route.query, route.screen == Some(Screen::Review)),
            route,
            asked: None,
            percent: 0,
            refusal: None,
            sheet: None,
            revealed: None,
            _keys: keys::listen(context.link().callback(Message::Key)),
        };
        screen.consult(context);
        screen
    }

    fn changed(&mut self, context: &Context<Self>, _: &StudyProps) -> bool {
        let is_new = Route::current() != self.route;
        if is_new {
            *self = <Self as Component>::create(context);
        }
        is_new
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Ok(study) = &mut self.study else {
            return false;
        };
        match message {
            Message::Act(action) => self.act(action),
            // At once, or a quick second key would see the study as it was before the first.
            Message::Key(shortcut) => {
                return shortcut(study)
                    .is_some_and(|meant| Component::update(self, context, meant));
            }
            Message::Show(sheet) => self.sheet = sheet,
            Message::Progress(percent) => self.percent = percent,
            Message::Answer(answer) => {
                let Some((question, _)) = self.asked.take() else {
                    return false;
                };
                study.hear(&question, &answer);
                if question.topic == Topic::Review {
                    announce(&panel::summary(study));
                    LAST_REVIEW.set(Some((question, answer)));
                }
            }
        }
        self.consult(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let study = match &self.study {
            Ok(study) => study,
            Err(error) => return bad_link(error, &self.route.query),
        };
        let (act, show) = (
            context.link().callback(Message::Act),
            context.link().callback(Message::Show),
        );
        let panel = html! {
            <>
                { panel::panel(study, self.percent, self.refusal.as_ref(), &act, &show) }
                { self.sheet.map(|sheet| menu::dialog(study, sheet, &act, &show)) }
            </>
        };
        stage(board::board(study, &act), panel)
    }

    fn rendered(&mut self, _: &Context<Self>, _first: bool) {
        let at = self.study.as_ref().ok().map(Study::at);
        if std::mem::replace(&mut self.revealed, at) != at {
            moves::reveal_current_move();
        }
    }
}

impl StudyScreen {
    fn act(&mut self, action: Action) {
        let Ok(study) = &mut self.study else { return };
        let (before, typed) = (study.view(), matches!(action, Action::Typed(_)));
        self.refusal = study.act(action).err();
        if typed {
            record::settle_typed_move(self.refusal.is_some());
        }
        let after = study.view();
        if self.refusal.is_some() {
            feedback::give(Cue::Refusal);
        } else if after.men != before.men {
            feedback::give(match after.last.and_then(|mv| mv.capture()) {
                Some(_) => Cue::Capture,
                None if after.capturable != PointSet::EMPTY => Cue::Mill,
                None => Cue::Step,
            });
        }
        // In the address, side lines outlast a reload and can be shared. A link that was just
        // followed may have changed it already.
        let query = study.query();
        if let Some(screen) = self
            .route
            .screen
            .filter(|_| *self.route.query != query && Route::current() == self.route)
        {
            redirect(&[screen.href(), query].join("?"));
            self.route = Route::current();
        }
    }

    /// Has the worker work on what the study wants to know now.
    fn consult(&mut self, context: &Context<Self>) {
        let Ok(study) = &mut self.study else { return };
        if study.awaits_review() {
            LAST_REVIEW.with_borrow(|last| {
                last.iter()
                    .for_each(|(question, answer)| study.hear(question, answer))
            });
        }
        let wanted = study.question();
        if self
            .asked
            .as_ref()
            .is_some_and(|(asked, _)| Some(asked) == wanted.as_ref() || asked.is_brief())
        {
            return;
        }
        let variant = study.game().position().rules().variant;
        let on_progress = context
            .link()
            .callback(|bytes: Vec<u8>| Message::Progress(bytes.first().copied().unwrap_or(0)));
        self.percent = 0;
        self.asked = wanted.map(|question| {
            let task = super::ask(
                &question,
                variant,
                on_progress,
                context.link().callback(Message::Answer),
            );
            (question, task)
        });
    }
}
