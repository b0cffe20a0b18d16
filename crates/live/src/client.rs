//! The page's end of the line: what it has heard, and what it has yet to get across.

use crate::{Action, Hello, Purpose, Refusal, Reply, Request, TableView, Turn};

/// So many actions wait for the line at most; a further one replaces the oldest.
const MOST_WAITING: usize = 8;

/// One page at one table, through any number of sockets.
///
/// The host passes each reply to [`Client::hear`], and tells its [`Session`](merels_game::Session) of
/// each new [`Client::view`]. What the session wants sent goes to [`Client::act`]. After either, the
/// host sends what [`Client::requests`] gives.
#[derive(Clone, Debug)]
pub struct Client {
    hello: Hello,
    view: Option<TableView>,
    is_connected: bool,
    refusal: Option<Refusal>,
    owes_beat: bool,
    last_number: u32,
    /// The latest move. It is due for as long as the table stands at its turn.
    last_move: Option<(Turn, Action)>,
    /// The turn whose move has been sent.
    move_sent: Option<Turn>,
    unanswered: Vec<Unanswered>,
}

#[derive(Clone, Debug)]
struct Unanswered {
    number: u32,
    turn: Turn,
    action: Action,
    is_sent: bool,
}

impl Client {
    /// A client that has heard nothing yet.
    pub fn new(hello: Hello) -> Self {
        Self {
            hello,
            view: None,
            is_connected: false,
            refusal: None,
            owes_beat: false,
            last_number: 0,
            last_move: None,
            move_sent: None,
            unanswered: Vec::new(),
        }
    }

    /// Says something else on the next socket.
    pub fn start_over(&mut self, hello: Hello) {
        self.hello = hello;
        self.disconnect();
    }

    /// What to say first on a new socket.
    pub fn hello(&self) -> &Hello {
        &self.hello
    }

    /// The table as it was last heard of.
    pub fn view(&self) -> Option<&TableView> {
        self.view.as_ref()
    }

    /// Whether the present socket has told of the table.
    pub fn is_connected(&self) -> bool {
        self.is_connected
    }

    /// Why the server closed the last socket, if it said.
    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    /// The socket has closed, so nothing that was sent on it counts as sent.
    pub fn disconnect(&mut self) {
        self.is_connected = false;
        self.send_again();
    }

    /// Takes in a reply, and says whether it brought a new [`Client::view`].
    pub fn hear(&mut self, reply: Reply) -> bool {
        match reply {
            Reply::Refused(why) => {
                self.refusal = Some(why);
                self.disconnect();
            }
            Reply::Beat => {
                self.owes_beat = true;
                self.send_again();
            }
            Reply::Table { view, done } => {
                self.unanswered.retain(|it| Some(it.number) != done);
                let is_late = |known: &TableView| view.revision < known.revision;
                if !(self.is_connected && self.view.as_ref().is_some_and(is_late)) {
                    if self.hello.purpose != Purpose::Peek {
                        self.hello.purpose = Purpose::Enter;
                    }
                    self.view = Some(*view);
                    self.is_connected = true;
                    self.refusal = None;
                    return true;
                }
            }
        }
        false
    }

    /// Gets something across, as soon as the line allows.
    pub fn act(&mut self, turn: Turn, action: Action) {
        if matches!(action, Action::Move { .. }) {
            self.last_move = Some((turn, action));
            return;
        }
        if self.unanswered.len() == MOST_WAITING {
            self.unanswered.remove(0);
        }
        self.last_number += 1;
        self.unanswered.push(Unanswered {
            number: self.last_number,
            turn,
            action,
            is_sent: false,
        });
    }

    /// What to send now.
    pub fn requests(&mut self) -> Vec<Request> {
        let mut requests = Vec::new();
        if std::mem::take(&mut self.owes_beat) {
            let view = self.view.as_ref().filter(|_| self.is_connected);
            requests.push(Request::Beat(view.map_or(0, |view| view.revision)));
        }
        if !self.is_connected {
            return requests;
        }
        requests.extend(self.unsent_move());
        for waiting in self.unanswered.iter_mut().filter(|it| !it.is_sent) {
            waiting.is_sent = true;
            requests.push(Request::Act {
                number: waiting.number,
                turn: waiting.turn,
                action: waiting.action.clone(),
            });
        }
        requests
    }

    fn unsent_move(&mut self) -> Option<Request> {
        let told = &self.view.as_ref()?.game;
        let (turn, action) = self.last_move.clone()?;
        let is_due = told.outcome.is_none() && told.turn() == turn;
        if !is_due || self.move_sent.replace(turn) == Some(turn) {
            return None;
        }
        // The game itself shows whether a move has arrived, so it needs no number.
        Some(Request::Act {
            number: 0,
            turn,
            action,
        })
    }

    fn send_again(&mut self) {
        self.move_sent = None;
        self.unanswered.iter_mut().for_each(|it| it.is_sent = false);
    }
}
