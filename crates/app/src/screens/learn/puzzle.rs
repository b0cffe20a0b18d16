//! One puzzle.

use std::rc::Rc;

use merels_engine::{Move, Value};
use merels_learn::{
    Attempt, AttemptStage, Choice, Collection, ListedPuzzle, OpenPuzzle, PuzzleProgress,
};
use yew::prelude::*;

use super::parts::analysis_of;
use super::practice::{Panel, Practice};
use super::puzzle_address::{address, unknown};
use crate::state::route::Screen;
use crate::state::saving;
use crate::state::toast::toast;
use crate::ui::i18n::t;
use crate::ui::{Dialog, Icon, button, icon};
use crate::widgets::share::link_sheet;

#[derive(Properties)]
pub struct PuzzleProps {
    pub collection: Rc<Collection>,
    pub id: u64,
    pub choice: Choice,
    pub day: u32,
}

impl PartialEq for PuzzleProps {
    fn eq(&self, other: &Self) -> bool {
        (self.id, self.choice) == (other.id, other.choice)
    }
}

#[component]
pub fn PuzzleScreen(props: &PuzzleProps) -> Html {
    let (collection, id, choice) = (&props.collection, props.id, props.choice);
    let day = collection
        .daily(props.day)
        .filter(|daily| daily.id == id)
        .map(|_| props.day);
    let progress = use_state(saving::load::<PuzzleProgress>);
    let is_sharing = use_state(|| false);
    let opened = use_memo((), |()| {
        let puzzle = Rc::new(OpenPuzzle::new(&collection.find(id)?.puzzle).ok()?);
        let (collection, progress) = (Rc::clone(collection), progress.setter());
        let on_change = move |attempt: &Attempt| progress.set(save(&collection, id, attempt, day));
        Some((
            Rc::new(Practice::new(puzzle.clone(), Box::new(on_change))),
            puzzle,
        ))
    });
    let (Some(entry), Some((practice, puzzle))) = (collection.find(id), &*opened) else {
        return unknown(&format!("{id:x}"));
    };

    let attempt = practice.attempt();
    let is_solved = attempt.stage() == AttemptStage::Solved;
    let next = collection
        .next(&progress, choice, Some(id))
        .map_or(Screen::Puzzles.href(), |next| address(next, choice));
    // A theme gives the idea away, so it is named only to someone who asked for it or has found it.
    let themes = entry
        .puzzle
        .themes
        .iter()
        .filter(|&theme| is_solved || choice.theme == Some(theme));
    let themes = themes
        .map(|theme| html! { <span class="tag">{ t!(&format!("theme-{}", theme.id())) }</span> });
    let grade = t!("puzzle-grade", grade = entry.puzzle.grade);
    let analysis = analysis_of(&entry.puzzle.position);
    let show_link = |shown| {
        let is_sharing = is_sharing.setter();
        Callback::from(move |()| is_sharing.set(shown))
    };
    practice.screen(Panel {
        kicker: html! { <a href={Screen::Puzzles.href()}>{ t!("puzzles-all") }</a> },
        title: if day.is_some() {
            t!("puzzles-daily")
        } else {
            t!("puzzle-title", grade = entry.puzzle.grade)
        },
        text: text(entry, puzzle, &attempt),
        onward: button(t!("puzzle-next"))
            .icon(Icon::NEXT)
            .primary()
            .to(next.clone()),
        footer: html! {
            <>
                <p class="row">
                    <span class="tag success">{ icon(Icon::CHECK) }{ t!("puzzle-proved") }</span>
                    if day.is_some() { <span class="tag">{ grade }</span> }
                    { for themes }
                </p>
                <div class="row">
                    { button(t!("puzzle-share")).icon(Icon::SHARE).quiet().on(show_link(true)) }
                    if is_solved {
                        { button(t!("puzzle-analyse")).icon(Icon::SEARCH).quiet().to(analysis) }
                    } else {
                        { button(t!("puzzle-skip")).icon(Icon::LAST).quiet().to(next) }
                    }
                </div>
                if *is_sharing {
                    <Dialog title={t!("puzzle-share")} on_close={show_link(false)}>
                        { link_sheet(t!("puzzle-link"), &address(entry, Choice::default())) }
                    </Dialog>
                }
            </>
        },
    })
}

/// Stores how the attempt stands, and says so if that leads to a harder grade.
fn save(collection: &Collection, id: u64, attempt: &Attempt, day: Option<u32>) -> PuzzleProgress {
    let before: PuzzleProgress = saving::load();
    let mut after = before.clone();
    after.note(id, attempt, day);
    if after == before {
        return after;
    }
    if collection.grade(&after) > collection.grade(&before) {
        toast(&t!("puzzles-advanced", grade = collection.grade(&after)));
    }
    saving::update(|progress: &mut PuzzleProgress| *progress = after)
}

/// What to do, or what came of it.
pub fn text(entry: &ListedPuzzle, puzzle: &OpenPuzzle, attempt: &Attempt) -> String {
    let (side, goal) = (attempt.side(), entry.puzzle.goal.id());
    match attempt.stage() {
        AttemptStage::Asking if attempt.turn() == 0 => t!("puzzle-ask", side = side, goal = goal),
        AttemptStage::Asking => t!("puzzle-go-on", side = side, goal = goal),
        AttemptStage::Judging(_) | AttemptStage::Replying => t!("puzzle-right"),
        AttemptStage::Solved if attempt.is_flawless() => {
            t!("puzzle-solved", side = side, goal = goal)
        }
        AttemptStage::Solved => t!("puzzle-solved-with-help", side = side, goal = goal),
        AttemptStage::Wrong(mv) => {
            let refutation = puzzle.refutation(attempt.turn(), mv);
            let leaves = refutation.map_or(Value::Loss, |(leaves, _)| leaves);
            let is_step_right = attempt.answer().and_then(Move::step) == mv.step();
            t!(
                "puzzle-wrong",
                leaves = leaves.id(),
                part = if is_step_right { "capture" } else { "step" },
            )
        }
    }
}
