//! The player's own mistakes at `#/mistakes`: those that are due, one after another, and then how things stand.

use std::rc::Rc;

use merels_coach::{Finding, Question, Topic};
use merels_engine::Value;
use merels_learn::mistakes::{Card, Mistakes};
use merels_learn::{Attempt, AttemptStage, Awaited};
use yew::prelude::*;

use super::drill::wrong;
use super::parts::analysis_of;
use super::practice::{Panel, Practice};
use crate::browser::dom;
use crate::browser::time::{self, DayWatch};
use crate::state::jobs::{self, RunningJob};
use crate::state::route::{self, Screen};
use crate::state::toast::toast;
use crate::state::{mistakes, reached, saving};
use crate::ui::i18n::{in_days, t};
use crate::ui::{Icon, button, icon, page, wording};
use crate::widgets::deletion::AskToDelete;

pub enum MistakesMessage {
    /// The attempt has changed.
    Changed,
    /// The worker has searched the player's move.
    Searched(Option<Finding>),
    /// The player is done with the mistake that has this id, or wants it removed.
    Next(u64),
    Remove(u64),
    /// Opens or closes the question whether to remove it.
    AskToRemove(bool),
    NewDay,
}

pub struct MistakesScreen {
    mistakes: Mistakes,
    today: u32,
    _day_watch: DayWatch,
    visit: u32,
    shown: Option<(Card, Rc<Practice>)>,
    search: Option<RunningJob>,
    /// What the last wrong move leaves, if that is beyond doubt.
    leaves: Option<Value>,
    is_asking_to_remove: bool,
}

impl Component for MistakesScreen {
    type Message = MistakesMessage;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let mut screen = Self {
            mistakes: saving::load(),
            today: time::today().number,
            _day_watch: DayWatch::new(Box::new(move || link.send_message(MistakesMessage::NewDay))),
            visit: route::current().visit,
            shown: None,
            search: None,
            leaves: None,
            is_asking_to_remove: false,
        };
        let left = reached::recall("mistake").and_then(|text: String| Card::parse(&text));
        match left.filter(|_| reached::recall("day") == Some(screen.today)) {
            Some(card) => screen.show(context, Some(card)),
            None => screen.set_next(context, None),
        }
        screen
    }

    fn update(&mut self, context: &Context<Self>, message: MistakesMessage) -> bool {
        if matches!(message, MistakesMessage::NewDay) {
            self.follow_new_day(context);
            return true;
        }
        let Some((card, practice)) = self.shown.clone() else {
            return false;
        };
        match message {
            // A second click may come before the next mistake is drawn.
            MistakesMessage::Next(id) | MistakesMessage::Remove(id) if id != card.id() => {}
            MistakesMessage::Next(id) | MistakesMessage::Remove(id) => {
                if matches!(message, MistakesMessage::Remove(_)) {
                    mistakes::update(&mut |mistakes| mistakes.remove(id));
                }
                self.set_next(context, Some(id));
                dom::focus_screen();
                dom::window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            MistakesMessage::Searched(finding) => {
                let line = match finding {
                    Some(Finding::Analysis(mut analysis)) => analysis.lines.pop(),
                    _ => None,
                };
                self.search = None;
                match line {
                    Some(line) => {
                        self.leaves = card.mistake.certain_value(&line);
                        let verdict = card.mistake.verdict(&line);
                        if !verdict.right && self.leaves.is_none() {
                            mistakes::update(&mut |all| all.postpone(card.id(), self.today));
                        }
                        practice.supply(&|attempt| attempt.hear(verdict.clone(), true));
                    }
                    None => {
                        toast(&t!("later-failed"));
                        practice.supply(&Attempt::withdraw);
                    }
                }
            }
            MistakesMessage::Changed => self.follow(context, &card, &practice),
            MistakesMessage::AskToRemove(is_asking) => self.is_asking_to_remove = is_asking,
            MistakesMessage::NewDay => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Some((card, practice)) = &self.shown else {
            return self.summary();
        };
        let (id, attempt) = (card.id(), practice.attempt());
        let position = &card.mistake.start.position;
        let next = context.link().callback(move |()| MistakesMessage::Next(id));
        let remove = context
            .link()
            .callback(move |()| MistakesMessage::Remove(id));
        let ask = |is_asking| {
            context
                .link()
                .callback(move |()| MistakesMessage::AskToRemove(is_asking))
        };
        let has_others = self.mistakes.due(self.today).any(|other| other.id() != id);
        let onward = if has_others {
            t!("puzzle-next")
        } else {
            t!("tutorial-continue")
        };
        let rules = wording::house_rules(position.rules()).into_iter();
        let tags = [t!("variant-name", variant = position.rules().variant)]
            .into_iter()
            .chain(rules);
        practice.screen(Panel {
            kicker: t!("mistakes-due", count = self.mistakes.due(self.today).count()).into(),
            title: t!("nav-mistakes"),
            text: self.text(card, &attempt),
            onward: button(onward).icon(Icon::NEXT).primary().on(next.clone()),
            footer: html! {
                <>
                    <p class="row">{ for tags.map(|tag| html! { <span class="tag">{ tag }</span> }) }</p>
                    <div class="row">
                        { button(t!("mistakes-remove")).icon(Icon::TRASH).quiet().on(ask(true)) }
                        if attempt.stage() == AttemptStage::Solved {
                            { button(t!("puzzle-analyse")).icon(Icon::SEARCH).quiet().to(analysis_of(position)) }
                        } else if has_others {
                            { button(t!("puzzle-skip")).icon(Icon::LAST).quiet().on(next) }
                        }
                    </div>
                    if self.is_asking_to_remove {
                        <AskToDelete question={t!("mistakes-remove-question")} action={t!("mistakes-remove")}
                            on_delete={remove} on_close={ask(false)} />
                    }
                </>
            },
        })
    }
}

impl MistakesScreen {
    fn set_next(&mut self, context: &Context<Self>, last: Option<u64>) {
        self.mistakes = saving::load();
        self.today = time::today().number;
        self.show(context, self.mistakes.next(last, self.today).cloned());
    }

    /// The card is kept whole, since solving it may be the end of it.
    fn show(&mut self, context: &Context<Self>, card: Option<Card>) {
        let text = card.as_ref().map(Card::text).unwrap_or_default();
        reached::keep(self.visit, "mistake", &text);
        reached::keep(self.visit, "day", &self.today);
        self.search = None;
        self.shown = card.map(|card| {
            let link = context.link().clone();
            let on_change =
                Box::new(move |_: &Attempt| link.send_message(MistakesMessage::Changed));
            let practice = Practice::of(Attempt::refereed(card.mistake.start), on_change);
            let name = format!("mistake-{}-{}", card.id(), self.today);
            (card, Rc::new(practice.resumed(self.visit, name)))
        });
    }

    /// A mistake that is on the board stays there until it is solved.
    fn follow_new_day(&mut self, context: &Context<Self>) {
        let stage = self
            .shown
            .as_ref()
            .map(|(_, practice)| practice.attempt().stage());
        self.today = time::today().number;
        if matches!(stage, None | Some(AttemptStage::Solved)) {
            self.set_next(context, None);
        }
    }

    /// Stores how the attempt stands, and finds out what it waits for.
    fn follow(&mut self, context: &Context<Self>, card: &Card, practice: &Rc<Practice>) {
        let attempt = practice.attempt();
        // A slip is noted at once, so that starting again does not undo it.
        if attempt.stage() == AttemptStage::Solved || !attempt.is_flawless() {
            self.mistakes = mistakes::update(&mut |mistakes| {
                mistakes.note(card.id(), attempt.is_flawless(), self.today);
            });
        }
        let (awaited, line) = (attempt.awaited(), attempt.game().into());
        drop(attempt);
        match awaited {
            Some(Awaited::Hint) => practice.supply(&|it| it.suggest(card.mistake.better)),
            Some(Awaited::Verdict(mv)) => match card.mistake.known_verdict(mv) {
                Some(verdict) => practice.supply(&|it| it.hear(verdict.clone(), true)),
                None if self.search.is_some() => {}
                None => {
                    let (topic, link) = (Topic::Attempt(mv), context.link().clone());
                    let on_answer =
                        move |found| link.send_message(MistakesMessage::Searched(found));
                    let job = jobs::start(&Question { line, topic }, Callback::noop(), on_answer);
                    self.search = Some(job);
                }
            },
            None => {}
        }
    }

    fn text(&self, card: &Card, attempt: &Attempt) -> String {
        match attempt.stage() {
            AttemptStage::Asking if !card.mistake.is_certain => {
                t!("mistakes-ask-estimate", side = attempt.side())
            }
            AttemptStage::Asking => t!(
                "mistakes-ask",
                side = attempt.side(),
                goal = card.mistake.goal.id()
            ),
            AttemptStage::Judging(_) | AttemptStage::Replying => t!("study-thinking"),
            AttemptStage::Wrong(mv) if mv == card.mistake.played => t!("mistakes-same"),
            AttemptStage::Wrong(_) => self
                .leaves
                .map_or_else(|| t!("mistakes-wrong-estimate"), wrong),
            AttemptStage::Solved => match self.mistakes.find(card.id()) {
                Some(card) => t!(
                    "mistakes-solved",
                    when = in_days(card.days_left(self.today))
                ),
                None => t!("mistakes-learnt"),
            },
        }
    }

    fn summary(&self) -> Html {
        let (waiting, learnt) = (self.mistakes.waiting().len(), self.mistakes.learnt());
        let next = self.mistakes.days_to_next(self.today);
        let content = html! {
            <section class="card notable">
                <span class="home-symbol">{ icon(if next.is_some() { Icon::CHECK } else { Icon::ROTATE }) }</span>
                if let Some(days) = next { <h2>{ t!("mistakes-next", when = in_days(days)) }</h2> }
                <p>{ t!("mistakes-intro") }</p>
                if waiting + learnt > 0 {
                    <p class="muted">{ t!("mistakes-counts", waiting = waiting, learnt = learnt) }</p>
                }
                { button(t!("mistakes-review")).icon(Icon::CHART).primary().class("large").to(Screen::Archive.href()) }
                { button(t!("puzzles-all")).quiet().to(Screen::Puzzles.href()) }
            </section>
        };
        page(t!("nav-mistakes").into(), content)
    }
}
