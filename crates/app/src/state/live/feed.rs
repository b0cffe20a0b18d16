//! The one socket that tells of all the player's tables. It keeps the archive and the inbox up to date on every
//! screen, and gets across what the player has done.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo_events::EventListener;
use merels_game::storage::StorageError;
use merels_game::{Effect, Event, RefereeRequest, SavedGame, Session, Turn};
use merels_live::{FeedReply, FeedRequest, Reply, TableId, TableView};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::player::{self, Failure};
use super::reconnecting::ReconnectingSocket;
use super::{alerts, news, seats, table};
use crate::browser::socket::SocketEvent;
use crate::browser::{dom, storage, time};
use crate::state::toast::toast;
use crate::state::{game, stores};
use crate::ui::i18n::t;

#[derive(Default)]
pub struct Feed {
    line: OnceCell<Rc<ReconnectingSocket>>,
    is_introduced: Cell<bool>,
    /// Whether any socket has told all that had happened before it.
    has_caught_up: Cell<bool>,
    socket: RefCell<Rc<SocketState>>,
    /// Replies wait here while the archive stores the one before.
    queue: RefCell<VecDeque<(Rc<SocketState>, FeedReply)>>,
}

/// What holds for one socket only.
#[derive(Default)]
struct SocketState {
    is_caught_up: Cell<bool>,
    /// Whether something could not be stored, so that the next socket must tell it again.
    has_gap: Cell<bool>,
    /// Each table as it was last told of.
    tables: RefCell<Vec<(TableId, TableView)>>,
    last_errand_sent: Cell<u32>,
}

fn feed() -> &'static Feed {
    stores().feed.get_or_init(Feed::default)
}

/// Opens the feed, or opens it again if a backup has brought other secrets.
pub fn start() {
    if let Some(line) = feed().line.get() {
        if !seats::to_adopt().is_empty() && feed().is_introduced.replace(false) {
            line.connect();
        }
        return;
    }
    let on_inbox = || {
        alerts::mark_tab();
        send_errands();
    };
    std::mem::forget(news::state().listeners().add(Rc::new(on_inbox)));
    // Another tab has changed the inbox.
    EventListener::new(&dom::window(), "storage", |_| {
        news::state().listeners().notify()
    })
    .forget();
    alerts::mark_tab();
    feed()
        .line
        .get_or_init(|| ReconnectingSocket::new("feed".into(), Box::new(hear)))
        .connect();
}

/// Asks for all of the player's games again.
pub fn start_over() {
    feed().socket.take().has_gap.set(true);
    news::change(|inbox| inbox.since = 0);
    if let Some(line) = feed().line.get().filter(|_| feed().is_introduced.get()) {
        line.connect();
    }
}

fn say(request: &FeedRequest) {
    if let Some(line) = feed().line.get() {
        line.send(&request.text());
    }
}

fn hear(event: SocketEvent) {
    let Some(line) = feed().line.get() else {
        return;
    };
    match event {
        SocketEvent::Opened if feed().is_introduced.get() => {
            feed().socket.take();
            let (secret, since) = (seats::own_secret(), news::inbox().since);
            say(&FeedRequest::Hello { secret, since });
        }
        SocketEvent::Opened => spawn_local(async move {
            if player::introduce().await == Err(Failure::Unreachable) {
                return line.lose(None);
            }
            feed().is_introduced.set(true);
            hear(SocketEvent::Opened);
        }),
        SocketEvent::Lost => {
            feed().socket.take();
            news::state().revise(|state| state.is_lost = true);
        }
        SocketEvent::Text(text) => match FeedReply::read(&text) {
            FeedReply::Table(Reply::Beat) => say(&FeedRequest::Beat),
            FeedReply::Table(Reply::Refused(why)) => line.lose(Some(why)),
            reply => {
                line.note_working();
                let mut queue = feed().queue.borrow_mut();
                queue.push_back((feed().socket.borrow().clone(), reply));
                if queue.len() == 1 {
                    spawn_local(work());
                }
            }
        },
    }
}

/// A reply stays in the queue until it is dealt with, so that only one task works on it.
async fn work() {
    let next = || feed().queue.borrow().front().cloned();
    while let Some((socket, reply)) = next() {
        match reply {
            FeedReply::Table(Reply::Table { view, .. }) => take_table(&socket, *view).await,
            FeedReply::Table(_) => {}
            FeedReply::Through(mark) => take_mark(&socket, mark),
            FeedReply::Done(number) => finish_errand(&socket, number),
        }
        feed().queue.borrow_mut().pop_front();
    }
}

async fn take_table(socket: &SocketState, view: TableView) {
    let Some(table) = view.game.setup.live().map(|live| TableId(live.table)) else {
        return;
    };
    let inbox = news::inbox();
    if !inbox.is_deleted(view.game.id) {
        let stored = storage::archive().game(view.game.id).await;
        // On a new device, games that ended long ago are no news.
        let knows_end = stored
            .as_ref()
            .map_or(inbox.since == 0 || view.is_aborted, |it| {
                it.outcome.is_some()
            });
        if store(table, &view, stored).await.is_err() {
            socket.has_gap.set(true);
        }
        alerts::hear(&view, knows_end, !feed().has_caught_up.get());
    }
    news::state().revise(|state| state.home_address.clone_from(&view.home_address));
    let mut tables = socket.tables.borrow_mut();
    tables.retain(|(known, _)| *known != table);
    tables.push((table, view));
}

fn take_mark(socket: &SocketState, mark: u64) {
    let is_first = !socket.is_caught_up.replace(true);
    feed().has_caught_up.set(true);
    news::change(|inbox| {
        if !socket.has_gap.get() {
            inbox.since = mark;
        }
        if is_first {
            let is_told = |table| socket.tables.borrow().iter().any(|(it, _)| *it == table);
            inbox.keep_tables(|it| is_told(it) || table::is_connected_to(it));
        }
    });
    news::state().update(|state| {
        state.is_lost = false;
        state.stores += 1;
    });
}

/// Makes the player's copy of a game what the server says it is, and sends a move that the server still lacks.
async fn store(
    table: TableId,
    view: &TableView,
    stored: Option<SavedGame>,
) -> Result<(), StorageError> {
    let told = &view.game;
    let send = move |(turn, request): (Turn, RefereeRequest)| {
        let (number, action) = (0, request.into());
        say(&FeedRequest::Act {
            number,
            table,
            turn,
            action,
        });
    };
    let is_same = |it: &SavedGame| it.id == told.id && it.setup.own_side() == told.setup.own_side();
    if table::is_connected_to(table) && (told.outcome.is_none() || view.is_aborted) {
        // The table's own socket is ahead of the feed.
        return Ok(());
    }
    if table::session_at(table).is_some_and(|session| is_same(session.saved())) {
        if !view.is_aborted {
            table::tell_game(told, Callback::from(send));
            return Ok(());
        }
        game::close();
    }
    if view.is_aborted {
        return storage::archive().delete(told.id).await;
    }
    let is_stored = stored.as_ref().is_some_and(|it| it.setup.live().is_some());
    let own = match stored {
        Some(own) if is_stored => own,
        // It was played on at this device while the server lacked it.
        Some(own) if !told.contains(&own) => return Ok(()),
        _ => told.clone(),
    };
    let Ok((mut session, _)) = Session::take_up(own, time::entropy(), time::moment()) else {
        return Ok(());
    };
    let mut has_changed = !is_stored;
    for effect in session.apply(Event::Told(Box::new(told.clone())), time::moment()) {
        match effect {
            Effect::Save(_) => has_changed = true,
            Effect::Send(turn, request) => send((turn, request)),
            // Nobody is looking at this game.
            _ => {}
        }
    }
    if has_changed {
        let mut saved = session.saved().clone();
        saved.updated = told.updated;
        storage::archive().store_in_background(&saved).await?;
    }
    Ok(())
}

fn send_errands() {
    let socket = feed().socket.borrow().clone();
    if !socket.is_caught_up.get() {
        return;
    }
    for errand in news::inbox().errands() {
        if errand.number > socket.last_errand_sent.get() {
            socket.last_errand_sent.set(errand.number);
            say(&errand.request());
        }
    }
}

fn finish_errand(socket: &SocketState, number: u32) {
    let Some(errand) = news::change(|inbox| inbox.finish(number)) else {
        return;
    };
    let tables = socket.tables.borrow();
    if tables
        .iter()
        .any(|(table, view)| *table == errand.table && errand.came_too_late(view))
    {
        toast(&t!("live-too-late"));
    }
}
