//! Keeping a stored live game up to date while another screen lists it.

use std::cell::RefCell;
use std::rc::Rc;

use merels_game::{Effect, Event, SavedGame, Session};
use merels_live::{Hello, Purpose, TableId, TableView};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::connection::Connection;
use super::seats;
use crate::browser::{storage, time};

/// Follows one game until it is dropped.
pub struct Peek {
    _connection: Rc<Connection>,
}

/// Follows a live game without counting as present. `on_stored` hears when the archive has changed.
pub fn peek(saved: SavedGame, on_stored: Callback<()>) -> Option<Peek> {
    let table = TableId(saved.setup.live()?.table);
    let hello = Hello {
        secret: Some(seats::secret(table)?),
        purpose: Purpose::Peek,
    };
    let (session, _) = Session::take_up(saved, time::entropy(), time::moment()).ok()?;
    let session = RefCell::new(session);
    let on_change = move |connection: &Connection, news: Option<&TableView>| {
        let mut session = session.borrow_mut();
        let id = session.saved().id;
        let Some(view) = news.filter(|view| view.game.id == id) else {
            return;
        };
        if view.is_aborted {
            return change_archive(
                async move { storage::archive().delete(id).await },
                &on_stored,
            );
        }
        for effect in session.apply(Event::Told(Box::new(view.game.clone())), time::moment()) {
            match effect {
                Effect::Save(saved) => {
                    let store = async move { storage::archive().store_in_background(&saved).await };
                    change_archive(store, &on_stored);
                }
                Effect::Send(turn, request) => connection.act(turn, request.into()),
                // Nobody is looking at this game.
                _ => {}
            }
        }
    };
    let connection = Connection::open(table, hello, Box::new(on_change));
    Some(Peek {
        _connection: connection,
    })
}

/// After a failure the list merely shows the game as it was.
fn change_archive(change: impl Future + 'static, on_stored: &Callback<()>) {
    let on_stored = on_stored.clone();
    spawn_local(async move {
        change.await;
        on_stored.emit(());
    });
}
