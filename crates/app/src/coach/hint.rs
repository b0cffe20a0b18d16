//! Help during a game: the hint in its two stages, and the marks on the opponent's threats.

use std::cell::RefCell;

use merels_coach::{Hint, Question, Topic, threats};
use merels_engine::{Move, PointSet, Position, Step};
use merels_game::protocol::from_bytes;
use merels_game::{Event, GameId, Session};
use yew::Callback;

use super::words;
use crate::board::{Arrow, Mark, Scene, Tone};
use crate::i18n::t;
use crate::platform::worker::Task;
use crate::{settings, table, wording};

/// A hint that has been asked for.
struct Asked {
    /// The turn that it is for.
    turn: (GameId, usize, Position),
    /// The step that was made already.
    pending: Option<Step>,
    /// `None` while the worker looks for it.
    hint: Option<Hint>,
    names_move: bool,
    _search: Task,
}

thread_local! {
    static ASKED: RefCell<Option<Asked>> = const { RefCell::new(None) };
}

fn turn(session: &Session) -> (GameId, usize, Position) {
    (
        session.saved().id,
        session.game().moves().len(),
        *session.position(),
    )
}

/// The hint, if it fits the turn as it stands, and whether its move has been named.
fn current(session: &Session) -> Option<(Hint, bool)> {
    session.check_turn().ok()?;
    ASKED.with_borrow(|asked| {
        let asked = asked.as_ref().filter(|asked| asked.turn == turn(session))?;
        let hint = asked
            .hint
            .as_ref()
            .filter(|hint| hint.fits(session.pending()))?;
        Some((hint.clone(), asked.names_move))
    })
}

/// Says where to look, and when asked again, what to play and why.
pub fn ask_for_hint() {
    let Some(session) = table::session() else {
        return;
    };
    let variant = session.setup().rules.variant;
    if let Err(refusal) = session.check_turn() {
        return table::say(wording::refusal(&refusal, variant));
    }
    if current(&session).is_some() {
        ASKED.with_borrow_mut(|asked| asked.iter_mut().for_each(|asked| asked.names_move = true));
        return tell();
    }
    let is_sought = |asked: &Asked| {
        (asked.turn, asked.pending) == (turn(&session), session.pending()) && asked.hint.is_none()
    };
    if !ASKED.with_borrow(|asked| asked.as_ref().is_some_and(is_sought)) {
        let question = Question {
            line: session.game().into(),
            topic: Topic::Hint(session.pending()),
        };
        let search = super::ask(&question, variant, Callback::noop(), Callback::from(hear));
        ASKED.set(Some(Asked {
            turn: turn(&session),
            pending: session.pending(),
            hint: None,
            names_move: false,
            _search: search,
        }));
    }
    table::say(t!("hint-thinking"));
}

fn hear(answer: Vec<u8>) {
    ASKED.with_borrow_mut(|asked| {
        asked
            .iter_mut()
            .for_each(|asked| asked.hint = from_bytes(&answer))
    });
    tell();
}

fn tell() {
    let Some(session) = table::session() else {
        return;
    };
    let Some((hint, names_move)) = current(&session) else {
        return;
    };
    let position = session.position();
    table::dispatch(Event::HintUsed);
    table::say(if names_move {
        advice(&hint, position)
    } else {
        pointer(&hint, position)
    });
}

fn pointer(hint: &Hint, position: &Position) -> String {
    let board = position.board();
    let names: Vec<_> = board
        .points()
        .filter(|&point| hint.area.contains(point))
        .map(|point| board.name(point))
        .collect();
    match names[..] {
        [man] => t!("hint-man", point = man, variant = position.rules().variant),
        _ => t!("hint-area", points = names.join("–")),
    }
}

fn advice(hint: &Hint, position: &Position) -> String {
    let mut sentences = vec![t!("hint-move", text = hint.mv.text(position.board()))];
    if !hint.reasons.is_empty() {
        sentences.push(words::reasons(&hint.reasons, position.rules().variant));
    }
    sentences.push(match hint.only_move() {
        Some(proved) => t!(
            "hint-only",
            value = hint.score.value().id(),
            certainty = if proved { "proved" } else { "estimated" }
        ),
        None => words::verdict(hint.score, position.turn()),
    });
    sentences.join(" ")
}

/// Adds the hint and the threats to the game's board.
pub fn with_aids(mut scene: Scene, session: &Session) -> Scene {
    if settings::current().threats && session.check_turn().is_ok() {
        // Once a mill is closed, what matters is what the capture could stop.
        let position = session.position();
        let shown = session.pending().map_or(*position, |step| {
            position.after(step.into()).with_turn_passed()
        });
        scene = scene.mark(Mark::Threat, threats(&shown));
    }
    match current(session) {
        Some((hint, true)) => show_move(scene, hint.mv),
        Some((hint, false)) => scene.mark(Mark::Hint, hint.area),
        None => scene,
    }
}

/// Marks where a recommended move goes and what it takes.
pub fn show_move(mut scene: Scene, mv: Move) -> Scene {
    scene.arrows.extend(arrow(mv, Tone::Info));
    scene.mark(Mark::Hint, PointSet::from(mv.to()) | mv.capture())
}

/// The arrow of a slide or a flight.
pub fn arrow(mv: Move, tone: Tone) -> Option<Arrow> {
    Some(Arrow {
        from: mv.from()?,
        to: mv.to()?,
        tone,
    })
}
