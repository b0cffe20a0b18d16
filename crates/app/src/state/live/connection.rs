//! A connection to one table.

use std::cell::{Ref, RefCell};
use std::rc::{Rc, Weak};

use merels_live::{Action, Client, Hello, Reply, Request, TableId, TableView, Turn};

use super::reconnecting::ReconnectingSocket;
use crate::browser::socket::SocketEvent;

/// Hears of every change on a connection, with the table if there is news of it.
pub type OnChange = fn(&Connection, Option<&TableView>);

pub struct Connection {
    pub line: Rc<ReconnectingSocket>,
    client: RefCell<Client>,
    on_change: OnChange,
}

impl Connection {
    pub fn open(table: TableId, hello: Hello, on_change: OnChange) -> Rc<Self> {
        let connection = Rc::new_cyclic(|own: &Weak<Self>| {
            let own = own.clone();
            let on_event = move |event| {
                if let Some(connection) = own.upgrade() {
                    connection.hear(event);
                }
            };
            Self {
                line: ReconnectingSocket::new(format!("live/{table}"), Box::new(on_event)),
                client: RefCell::new(Client::new(hello)),
                on_change,
            }
        });
        connection.line.connect();
        connection
    }

    pub fn client(&self) -> Ref<'_, Client> {
        self.client.borrow()
    }

    /// Comes to the table again, for another purpose or with another secret.
    pub fn start_over(&self, hello: Hello) {
        self.client.borrow_mut().start_over(hello);
        self.line.connect();
        (self.on_change)(self, None);
    }

    pub fn act(&self, turn: Turn, action: Action) {
        self.client.borrow_mut().act(turn, action);
        self.send_what_is_due();
    }

    fn send_what_is_due(&self) {
        let requests = self.client.borrow_mut().requests();
        for request in requests {
            self.line.send(&request.text());
        }
    }

    fn hear(&self, event: SocketEvent) {
        match event {
            SocketEvent::Opened => self
                .line
                .send(&Request::Hello(self.client().hello().clone()).text()),
            SocketEvent::Lost => {
                self.client.borrow_mut().disconnect();
                (self.on_change)(self, None);
            }
            SocketEvent::Text(text) => {
                let reply = Reply::read(&text);
                let is_refused = matches!(reply, Reply::Refused(_));
                let has_news = self.client.borrow_mut().hear(reply);
                if is_refused {
                    let refusal = self.client().refusal();
                    return self.line.lose(refusal);
                }
                let news = self.client().view().filter(|_| has_news).cloned();
                if news.is_some() {
                    self.line.note_working();
                }
                (self.on_change)(self, news.as_ref());
                self.send_what_is_due();
            }
        }
    }
}
