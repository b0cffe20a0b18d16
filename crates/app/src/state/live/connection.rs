//! A connection to one table, which opens a new socket whenever it loses one.

use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use merels_live::{Action, Client, Hello, Reply, Request, SILENCE_MS, TableId, TableView, Turn};

use crate::browser::socket::{self, Socket, SocketEvent};
use crate::browser::{dom, time};

/// The waits before the first, second and further tries. Up to half as much again is added by
/// chance, so that a restarted server does not meet everyone at once.
const WAITS_MS: [u32; 8] = [200, 500, 1000, 1000, 1500, 1500, 2000, 3000];

/// Hears of every change on a connection, with the table if there is news of it.
pub type OnChange = Box<dyn Fn(&Connection, Option<&TableView>)>;

pub struct Connection {
    table: TableId,
    client: RefCell<Client>,
    socket: RefCell<Option<Socket>>,
    retry: Cell<Option<Timeout>>,
    /// How many sockets were lost since the table was last heard of.
    losses: Cell<usize>,
    on_change: OnChange,
    own: Weak<Self>,
    _listeners: [EventListener; 3],
}

fn if_alive(connection: &Weak<Connection>, act: impl FnOnce(&Connection)) {
    if let Some(connection) = connection.upgrade() {
        act(&connection);
    }
}

impl Connection {
    pub fn open(table: TableId, hello: Hello, on_change: OnChange) -> Rc<Self> {
        let connection = Rc::new_cyclic(|own: &Weak<Self>| {
            let on = |target: &web_sys::EventTarget, event, act: fn(&Self)| {
                let own = own.clone();
                EventListener::new(target, event, move |_| if_alive(&own, act))
            };
            Self {
                table,
                client: RefCell::new(Client::new(hello)),
                socket: RefCell::default(),
                retry: Cell::default(),
                losses: Cell::default(),
                on_change,
                own: own.clone(),
                _listeners: [
                    on(&dom::window(), "online", Self::connect_if_lost),
                    on(&dom::document(), "visibilitychange", Self::connect_if_lost),
                    // A server on this machine is still there, and the next try finds it.
                    on(&dom::window(), "offline", Self::lose),
                ],
            }
        });
        connection.connect();
        connection
    }

    pub fn client(&self) -> Ref<'_, Client> {
        self.client.borrow()
    }

    /// Whether a socket has failed since the table was last heard of.
    pub fn is_lost(&self) -> bool {
        self.losses.get() > 0
    }

    /// Comes to the table again, for another purpose or with another secret.
    pub fn start_over(&self, hello: Hello) {
        self.client.borrow_mut().start_over(hello);
        self.connect();
        (self.on_change)(self, None);
    }

    pub fn connect_if_lost(&self) {
        if self.socket.borrow().is_none() {
            self.connect();
        }
    }

    pub fn act(&self, turn: Turn, action: Action) {
        self.client.borrow_mut().act(turn, action);
        self.send_what_is_due();
    }

    fn send_what_is_due(&self) {
        let requests = self.client.borrow_mut().requests();
        requests.iter().for_each(|request| self.say(request));
    }

    fn say(&self, request: &Request) {
        if let Some(socket) = &*self.socket.borrow() {
            socket.send(&request.text());
        }
    }

    fn connect(&self) {
        self.retry.set(None);
        let own = self.own.clone();
        let on_event = Rc::new(move |event| if_alive(&own, |connection| connection.hear(event)));
        let address = socket::server().map(|server| format!("{server}live/{}", self.table));
        self.socket
            .replace(address.and_then(|address| Socket::open(&address, SILENCE_MS, on_event)));
        if self.socket.borrow().is_none() {
            self.lose();
        }
    }

    fn hear(&self, event: SocketEvent) {
        match event {
            SocketEvent::Opened => self.say(&Request::Hello(self.client().hello().clone())),
            SocketEvent::Lost => self.lose(),
            SocketEvent::Text(text) => {
                let reply = Reply::read(&text);
                let is_refused = matches!(reply, Reply::Refused(_));
                let has_news = self.client.borrow_mut().hear(reply);
                if is_refused {
                    return self.lose();
                }
                let news = self.client().view().filter(|_| has_news).cloned();
                if news.is_some() {
                    self.losses.set(0);
                }
                (self.on_change)(self, news.as_ref());
                self.send_what_is_due();
            }
        }
    }

    fn lose(&self) {
        self.socket.take();
        self.client.borrow_mut().disconnect();
        let losses = self.losses.replace(self.losses.get() + 1);
        if self.client().refusal().is_none_or(|why| why.is_passing()) {
            let wait = WAITS_MS[losses.min(WAITS_MS.len() - 1)];
            let wait = wait + time::entropy() as u32 % (wait / 2);
            let own = self.own.clone();
            self.retry.set(Some(Timeout::new(wait, move || {
                if_alive(&own, Self::connect)
            })));
        }
        (self.on_change)(self, None);
    }
}
