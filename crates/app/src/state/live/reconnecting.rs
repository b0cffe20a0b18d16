//! A line to the server, which opens a new socket whenever it loses one. It never gives up.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use merels_live::{Refusal, SILENCE_MS};
use wasm_bindgen_futures::spawn_local;

use crate::browser::request::ask_server;
use crate::browser::socket::{self, Socket, SocketEvent};
use crate::browser::{dom, time};

/// The waits before the first, second and further tries. Up to half as much again is added by
/// chance, so that a restarted server does not meet everyone at once.
const WAITS_MS: [u32; 8] = [200, 500, 1000, 1000, 1500, 1500, 2000, 3000];
/// The wait after a refusal that is not likely to pass soon.
const LONG_WAIT_MS: u32 = 15_000;

pub struct ReconnectingSocket {
    path: String,
    socket: RefCell<Option<Socket>>,
    retry: Cell<Option<Timeout>>,
    /// How many tries have failed since the line last worked.
    losses: Cell<usize>,
    on_event: Box<dyn Fn(SocketEvent)>,
    own: Weak<Self>,
    _listeners: [EventListener; 3],
}

fn if_alive(line: &Weak<ReconnectingSocket>, act: impl FnOnce(&ReconnectingSocket)) {
    if let Some(line) = line.upgrade() {
        act(&line);
    }
}

impl ReconnectingSocket {
    /// A line to `path` on the server, which waits for [`ReconnectingSocket::connect`].
    pub fn new(path: String, on_event: Box<dyn Fn(SocketEvent)>) -> Rc<Self> {
        Rc::new_cyclic(|own: &Weak<Self>| {
            let on = |target: &web_sys::EventTarget, event, act: fn(&Self)| {
                let own = own.clone();
                EventListener::new(target, event, move |_| if_alive(&own, act))
            };
            Self {
                path,
                socket: RefCell::default(),
                retry: Cell::default(),
                losses: Cell::default(),
                on_event,
                own: own.clone(),
                _listeners: [
                    on(&dom::window(), "online", Self::try_again),
                    on(&dom::document(), "visibilitychange", Self::try_again),
                    // A server on this machine is still there, and the next try finds it.
                    on(&dom::window(), "offline", |line| line.lose(None)),
                ],
            }
        })
    }

    /// Whether a socket has failed since the line last worked.
    pub fn is_lost(&self) -> bool {
        self.losses.get() > 0
    }

    /// The server has answered as it should.
    pub fn note_working(&self) {
        self.losses.set(0);
    }

    pub fn send(&self, text: &str) {
        if let Some(socket) = &*self.socket.borrow() {
            socket.send(text);
        }
    }

    /// Opens a socket, in place of any other.
    pub fn connect(&self) {
        self.retry.set(None);
        let own = self.own.clone();
        let on_event = Rc::new(move |event| {
            if_alive(&own, |line| match event {
                SocketEvent::Lost => line.lose(None),
                _ => (line.on_event)(event),
            });
        });
        let address = socket::server().map(|server| server + &self.path);
        let socket = address.and_then(|address| Socket::open(&address, SILENCE_MS, on_event));
        self.socket.replace(socket);
        if self.socket.borrow().is_none() {
            self.lose(None);
        }
    }

    /// Ends a wait. Firefox holds a socket back for longer after each one that has failed, up to a minute,
    /// so a plain request first finds out whether the server is there.
    pub fn try_again(&self) {
        if self.retry.take().is_none() {
            return;
        }
        let own = self.own.clone();
        spawn_local(async move {
            let is_there = ask_server("ready", None).await.is_some();
            if_alive(&own, |line| match is_there {
                _ if line.socket.borrow().is_some() => {}
                true => line.connect(),
                false => line.lose(None),
            });
        });
    }

    /// Gives the socket up, and tries again in a while.
    pub fn lose(&self, refusal: Option<Refusal>) {
        self.socket.take();
        let losses = self.losses.replace(self.losses.get() + 1);
        let wait = match refusal {
            Some(why) if !why.is_passing() => LONG_WAIT_MS,
            _ => WAITS_MS[losses.min(WAITS_MS.len() - 1)],
        };
        let wait = wait + time::entropy() as u32 % (wait / 2);
        let own = self.own.clone();
        let retry = Timeout::new(wait, move || if_alive(&own, Self::try_again));
        self.retry.set(Some(retry));
        (self.on_event)(SocketEvent::Lost);
    }
}
