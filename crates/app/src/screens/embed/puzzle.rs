//! An embedded puzzle. It is solved as on the site, but in silence and with no progress kept.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use merels_engine::{Move, Point, Value};
use merels_game::{Progress, Refusal};
use merels_learn::{Attempt, AttemptStage, Collection, OpenPuzzle};
use merels_puzzles::Puzzle;
use yew::prelude::*;

use super::frame::{Frame, problem};
use crate::browser::time;
use crate::state::route::Screen;
use crate::ui::i18n::t;
use crate::ui::{Icon, announce, button, wording};
use crate::widgets::board::{Highlight, Scene, SvgBoard};
use crate::widgets::puzzle_file::use_puzzles;

/// Long enough to see one move land before the next begins.
const PAUSE_MS: u32 = 800;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// As in a puzzle's own address: a number in hexadecimal, or `daily`.
    pub id: AttrValue,
}

#[component]
pub fn EmbeddedPuzzle(Props { id }: &Props) -> Html {
    let collection = match use_puzzles() {
        Ok(collection) => collection,
        Err(stand_in) => return stand_in,
    };
    match find(&collection, id) {
        Some(puzzle) => html! { <Solving puzzle={puzzle.clone()} /> },
        None => problem(t!("puzzle-unknown", id = id)),
    }
}

fn find<'a>(collection: &'a Collection, id: &str) -> Option<&'a Puzzle> {
    let entry = match id {
        "daily" => collection.daily(time::today().number),
        _ => collection.find(u64::from_str_radix(id, 16).ok()?),
    };
    Some(&entry?.puzzle)
}

#[derive(Properties, PartialEq)]
struct SolvingProps {
    puzzle: Puzzle,
}

#[derive(Clone, Copy)]
enum Input {
    Tap(Point),
    Lift(Point),
    Drag(Point, Point),
    Hint,
    /// Plays the move that was hinted at.
    Show(Move),
    /// Takes back a wrong move, or half of one.
    Retry,
    Restart,
    /// It is time for the next move of a reply or a refutation.
    Advance,
}

struct Solving {
    /// `None` if the puzzle is damaged.
    state: Option<(Rc<OpenPuzzle>, Attempt)>,
    refusal: Option<Refusal>,
    pause: Option<Timeout>,
}

impl Component for Solving {
    type Message = Input;
    type Properties = SolvingProps;

    fn create(context: &Context<Self>) -> Self {
        let open = OpenPuzzle::new(&context.props().puzzle).ok().map(Rc::new);
        Self {
            state: open.map(|open| (open.clone(), Attempt::new(open))),
            refusal: None,
            pause: None,
        }
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let Some((open, attempt)) = &mut self.state else {
            return false;
        };
        let is_asking = attempt.stage() == AttemptStage::Asking;
        let mut progress = None;
        match input {
            Input::Tap(point) if is_asking => {
                progress = Some(attempt.input(&|turn, at| turn.tap(at, point)))
            }
            Input::Lift(man) if is_asking => {
                progress = Some(attempt.input(&|turn, at| turn.pick_up(at, man)))
            }
            Input::Drag(from, to) if is_asking => {
                progress = Some(attempt.input(&|turn, at| turn.drag(at, Some(from), to)));
            }
            Input::Tap(_) | Input::Lift(_) | Input::Drag(..) if attempt.has_sequel() => {
                return false;
            }
            // Once the refutation has been seen, a tap means "let me try again".
            Input::Tap(_) | Input::Lift(_) | Input::Drag(..) | Input::Retry => attempt.retry(),
            Input::Hint => attempt.ask_for_hint(),
            Input::Show(mv) => {
                attempt.retry();
                progress = Some(attempt.input(&|turn, at| turn.play(at, mv)));
            }
            Input::Restart => *attempt = Attempt::new(open.clone()),
            Input::Advance => progress = attempt.advance().map(|mv| Ok(Progress::Moved(mv))),
        }
        if let Some(Ok(Progress::Moved(mv))) = progress {
            say(attempt, mv);
        }
        self.refusal = progress.and_then(Result::err);
        let link = context.link().clone();
        let advance = move || link.send_message(Input::Advance);
        self.pause = attempt
            .has_sequel()
            .then(|| Timeout::new(PAUSE_MS, advance));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Some((open, attempt)) = &self.state else {
            return problem(t!("content-failed", cause = "damaged"));
        };
        let (puzzle, view) = (&context.props().puzzle, attempt.view());
        let send = context.link().callback(|input: Input| input);
        let (stage, hint) = (attempt.stage(), attempt.hint());
        let wrong = match stage {
            AttemptStage::Wrong(mv) if attempt.shown().last == Some(mv) => mv.to(),
            _ => None,
        };
        let scene = Scene::from(&view)
            .mark(Highlight::Wrong, wrong)
            .mark(Highlight::Hint, attempt.hinted_point());
        let (action, input) = match (stage, hint) {
            (AttemptStage::Wrong(_), _) => (
                button(t!("practice-retry")).icon(Icon::UNDO).primary(),
                Input::Retry,
            ),
            (AttemptStage::Solved, _) => {
                (button(t!("embed-again")).icon(Icon::ROTATE), Input::Restart)
            }
            (_, Some(mv)) => (
                button(t!("practice-show")).icon(Icon::PLAY),
                Input::Show(mv),
            ),
            _ => (button(t!("practice-hint")).icon(Icon::BULB), Input::Hint),
        };
        let variant = puzzle.position.rules().variant;
        let words = match (&self.refusal, attempt.hinted_point()) {
            (Some(refusal), _) => wording::refusal(refusal, variant),
            _ if !view.capturable.is_empty() => t!("status-capture", variant = variant),
            (None, Some(point)) => t!("practice-hinted", point = view.board.name(point)),
            (None, None) => task(puzzle, open, attempt),
        };
        let tone = match stage {
            AttemptStage::Wrong(_) => Some("wrong"),
            AttemptStage::Solved => Some("solved"),
            _ => None,
        };
        Frame {
            title: t!("puzzle-title", grade = puzzle.grade),
            players: None,
            choice: Html::default(),
            link: format!("{}/{:x}", Screen::Puzzles.href(), puzzle.id()),
            board: html! {
                <SvgBoard {scene} on_point={send.reform(Input::Tap)} on_lift={send.reform(Input::Lift)}
                    on_drop={send.reform(|(from, to)| Input::Drag(from, to))}
                    on_cancel={send.reform(|()| Input::Retry)} />
            },
            view: (view, (stage != AttemptStage::Solved).then_some(view.turn)),
            text: html! { <span class={tone}>{ words }</span> },
            controls: action.disabled(stage == AttemptStage::Replying).on(send.reform(move |()| input)),
        }
        .draw()
    }
}

/// Speaks the move that has just been played.
fn say(attempt: &Attempt, mv: Move) {
    let position = attempt.shown().position;
    let (board, side) = (position.board(), !position.turn());
    let step = mv.step().map(|step| wording::step(board, side, step));
    let capture = mv
        .capture()
        .map(|man| t!("said-captured", side = side, point = board.name(man)));
    step.into_iter()
        .chain(capture)
        .for_each(|sentence| announce(&sentence));
}

/// What to do, or what came of it.
fn task(puzzle: &Puzzle, open: &OpenPuzzle, attempt: &Attempt) -> String {
    let id = match attempt.stage() {
        AttemptStage::Asking if attempt.turn() == 0 => "puzzle-ask",
        AttemptStage::Asking => "puzzle-go-on",
        AttemptStage::Judging(_) | AttemptStage::Replying => "puzzle-right",
        AttemptStage::Solved if attempt.is_flawless() => "puzzle-solved",
        AttemptStage::Solved => "puzzle-solved-with-help",
        AttemptStage::Wrong(mv) => {
            let leaves = open
                .refutation(attempt.turn(), mv)
                .map_or(Value::Loss, |it| it.0);
            let is_step_right = attempt.answer().and_then(Move::step) == mv.step();
            let part = if is_step_right { "capture" } else { "step" };
            return t!("puzzle-wrong", leaves = leaves.id(), part = part);
        }
    };
    t!(id, side = attempt.side(), goal = puzzle.goal.id())
}
