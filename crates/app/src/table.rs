//! The game on the table: the one [`Session`], and the carrying out of its effects.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use merels_engine::Level;
use merels_game::protocol::{self, Request};
use merels_game::{Effect, Event, NewGame, Notice, SavedGame, Session};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::feedback::{self, Cue};
use crate::platform::signal::{send, use_signal};
use crate::platform::worker::{self, Desk, Job, Task};
use crate::storage;
use crate::ui::{announce, dom, toast};
use crate::wording;

const CHANGED: &str = "merels-table";

/// A sentence that stands in the status line until something else happens.
#[derive(Clone, PartialEq, Eq)]
pub struct Remark {
    /// The sentence.
    pub text: AttrValue,
    /// Whether it says why an attempt changed nothing.
    pub refusal: bool,
}

#[derive(Default)]
struct Table {
    session: Option<Rc<Session>>,
    /// Whether it is settled which game, if any, is on the table.
    laid: bool,
    remark: Option<Remark>,
    timer: Option<Timeout>,
    search: Option<Task>,
}

thread_local! {
    static TABLE: RefCell<Table> = RefCell::default();
}

/// Takes up the game that was played last, and follows the page's comings and goings.
pub fn lay() {
    spawn_local(async {
        let saved = storage::resume().await;
        // A link may have started a game meanwhile.
        if !is_laid() {
            saved.map_or_else(clear, open);
        }
    });
    let on_visibility = |_: &_| {
        if dom::document().hidden() {
            dispatch(Event::Hidden)
        } else {
            follow_other_tabs()
        }
    };
    EventListener::new(&dom::document(), "visibilitychange", on_visibility).forget();
    let on_download = |_: &_| {
        if session().is_some_and(|session| session.is_computers_turn()) {
            dispatch(Event::Stalled(crate::platform::is_stalled()));
        }
    };
    EventListener::new(
        &dom::window(),
        crate::platform::signal::DOWNLOAD,
        on_download,
    )
    .forget();
    EventListener::new(&dom::window(), "pagehide", |_| dispatch(Event::Hidden)).forget();
}

/// Whether storage has answered, so that no session means no game.
pub fn is_laid() -> bool {
    TABLE.with_borrow(|table| table.laid)
}

/// The game on the table.
pub fn session() -> Option<Rc<Session>> {
    TABLE.with_borrow(|table| table.session.clone())
}

/// The game on the table; the component renders again when it changes.
#[hook]
pub fn use_session() -> Option<Rc<Session>> {
    use_signal(CHANGED);
    session()
}

/// What the status line has to add.
pub fn remark() -> Option<Remark> {
    TABLE.with_borrow(|table| table.remark.clone())
}

/// Puts a sentence in the status line until the next thing happens.
pub fn say(text: String) {
    TABLE.with_borrow_mut(|table| {
        table.remark = Some(Remark {
            text: text.into(),
            refusal: false,
        })
    });
    send(CHANGED);
}

/// Starts a game. The one before stays in the archive.
pub fn start(new: NewGame) {
    seat(Session::new(new, entropy(), now()));
}

/// Takes up a stored game. The one before stays in the archive.
pub fn open(saved: SavedGame) {
    let variant = saved.setup.rules.variant;
    match Session::open(saved, entropy(), now()) {
        Ok(opened) => seat(opened),
        Err(rule) => {
            toast(&wording::illegal(rule, variant));
            TABLE.with_borrow_mut(|table| table.laid = true);
            send(CHANGED);
        }
    }
}

/// Takes the game off the table without saving it again.
pub fn clear() {
    TABLE.set(Table {
        laid: true,
        ..Table::default()
    });
    send(CHANGED);
}

/// Tells the game of an event.
pub fn dispatch(event: Event) {
    let keeps_remark = matches!(
        event,
        Event::Wake | Event::Stalled(_) | Event::Answer(_) | Event::HintUsed
    );
    let (replaced, effects) = TABLE.with_borrow_mut(|table| {
        let session = table.session.as_mut().map(Rc::make_mut);
        let effects = session.map(|session| session.update(event, now()));
        (table.remark.take_if(|_| !keeps_remark), effects)
    });
    carry_out(effects.unwrap_or_default());
    // The same refusal twice leaves the status line unchanged, and so silent.
    if let Some(again) = remark().filter(|remark| replaced.as_ref() == Some(remark)) {
        announce(&again.text);
    }
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// A random number.
pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now())
}

fn seat((session, effects): (Session, Vec<Effect>)) {
    dispatch(Event::Hidden);
    TABLE.set(Table {
        session: Some(Rc::new(session)),
        laid: true,
        ..Table::default()
    });
    carry_out(effects);
    // A link opened in a background tab brings no change of visibility.
    if dom::document().hidden() {
        dispatch(Event::Hidden);
    }
}

fn follow_other_tabs() {
    let Some(before) = session() else { return };
    spawn_local(async move {
        let newer = storage::played_on(before.saved()).await;
        if let Some(newer) =
            newer.filter(|_| session().is_some_and(|now| now.saved().stamp == before.saved().stamp))
        {
            open(newer);
        }
    });
}

fn carry_out(effects: Vec<Effect>) {
    let Some(session) = session() else { return };
    for effect in effects {
        match effect {
            Effect::Save(saved) => storage::save(*saved),
            Effect::Ask(request) => {
                let search = ask(&session, &request);
                TABLE.with_borrow_mut(|table| table.search = Some(search));
            }
            Effect::CancelAsk => TABLE.with_borrow_mut(|table| table.search = None),
            Effect::WakeAt(time) => {
                let delay = time.map(|time| time.saturating_sub(now()).min(i32::MAX as u64) as u32);
                let timer = delay.map(|delay| Timeout::new(delay, || dispatch(Event::Wake)));
                TABLE.with_borrow_mut(|table| table.timer = timer);
            }
            Effect::Notice(notice) => tell(&session, &notice),
        }
    }
    send(CHANGED);
}

fn ask(session: &Session, request: &Request) -> Task {
    let setup = session.setup();
    let master = setup
        .computer()
        .filter(|&(_, level)| level == Level::Master);
    let job = Job {
        desk: Desk::Game,
        request: protocol::to_bytes(request),
        knowledge: master.map(|_| setup.rules.variant),
    };
    let on_answer =
        |bytes: Vec<u8>| protocol::from_bytes(&bytes).map_or((), |it| dispatch(Event::Answer(it)));
    worker::start(job, Callback::noop(), on_answer.into())
}

/// Sounds a notice, and either speaks it or puts it in the status line, which speaks for itself.
fn tell(session: &Session, notice: &Notice) {
    cues(session, notice)
        .iter()
        .copied()
        .for_each(feedback::give);
    let refusal = matches!(notice, Notice::Refused(_));
    let stands = refusal
        || matches!(
            notice,
            Notice::CoinFlipped(_)
                | Notice::Passed(_)
                | Notice::Flying(_)
                | Notice::Branched
                | Notice::DrawDeclined
        );
    let text = wording::notice(session, notice);
    if let Some(text) = text.as_ref().filter(|_| !stands) {
        announce(text);
    }
    let remark = text.filter(|_| stands).map(|text| Remark {
        text: text.into(),
        refusal,
    });
    TABLE.with_borrow_mut(|table| table.remark = remark);
}

fn cues(session: &Session, notice: &Notice) -> &'static [Cue] {
    let is_person = |side| !session.setup().is_computer(side);
    match *notice {
        Notice::Stepped { mill: true, .. } => &[Cue::Step, Cue::Mill],
        Notice::Stepped { .. } | Notice::Undone | Notice::Redone => &[Cue::Step],
        Notice::Captured { .. } => &[Cue::Capture],
        Notice::Refused(_) => &[Cue::Refusal],
        Notice::LowTime(side) if is_person(side) => &[Cue::LowTime],
        Notice::Ended(outcome) if outcome.winner.is_some_and(is_person) => &[Cue::Success],
        Notice::Ended(_) => &[Cue::End],
        _ => &[],
    }
}
