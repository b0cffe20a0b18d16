//! What concerns a player and no single table: the feed of all their tables, and who they are.

use merels_game::Fields;

use crate::request::check_version;
use crate::{Action, Refusal, Reply, Request, Secret, TableId, Turn, VERSION};

/// A message from a page on its feed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FeedRequest {
    /// The first message.
    Hello {
        /// The player.
        secret: Secret,
        /// The last [`FeedReply::Through`] that the page has stored, or 0.
        since: u64,
    },
    /// Answers the server's beat.
    Beat,
    /// Something that the player does at one of their tables, without counting as present.
    Act {
        /// [`FeedReply::Done`] quotes it.
        number: u32,
        /// Where.
        table: TableId,
        /// When it was done.
        turn: Turn,
        /// What.
        action: Action,
    },
}

impl FeedRequest {
    /// The message as it is sent.
    pub fn text(&self) -> String {
        match self.clone() {
            Self::Hello { secret, since } => {
                format!("v={VERSION}&secret={}&since={since}", secret.reveal())
            }
            Self::Beat => Request::Beat(0).text(),
            Self::Act {
                number,
                table,
                turn,
                action,
            } => {
                let act = Request::Act {
                    number,
                    turn,
                    action,
                };
                format!("table={table}&{}", act.text())
            }
        }
    }

    /// Reads a message.
    ///
    /// # Errors
    /// Why the socket is to be closed.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let fields = Fields::decode(text);
        Ok(match Request::read(text)? {
            Request::Hello(hello) => Self::Hello {
                secret: hello.secret.ok_or(Refusal::Unreadable)?,
                since: fields.parse("since")?.unwrap_or(0),
            },
            Request::Beat(_) => Self::Beat,
            Request::Act {
                number,
                turn,
                action,
            } => Self::Act {
                number,
                table: fields.require("table")?,
                turn,
                action,
            },
        })
    }
}

/// A message from the server on a feed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FeedReply {
    /// What a table's own socket would say. A table's earlier games come before its present one.
    Table(Reply),
    /// All that has changed up to this mark has been told.
    Through(u64),
    /// The action with this number has been judged, and what came of it has been told.
    Done(u32),
}

impl FeedReply {
    /// The message as it is sent.
    pub fn text(&self) -> String {
        match self {
            Self::Table(reply) => reply.text(),
            Self::Through(mark) => format!("through={mark}"),
            Self::Done(number) => format!("done={number}"),
        }
    }

    /// Reads a message.
    pub fn read(text: &str) -> Self {
        let fields = Fields::decode(text);
        let through = fields.require("through").map(Self::Through);
        let known = through.or_else(|_| fields.require("done").map(Self::Done));
        known.unwrap_or_else(|_| Self::Table(Reply::read(text)))
    }
}

/// What a page posts to `player`. A secret's *seats* are its own, and all that it has taken on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerRequest {
    /// The player.
    pub secret: Secret,
    /// Other secrets, whose seats the player takes on.
    pub adopt: Vec<Secret>,
    /// A code with which one other device can take on the player's seats.
    pub hand_over: Option<Secret>,
    /// The code of another device, whose seats the player takes on.
    pub take_over: Option<Secret>,
}

impl PlayerRequest {
    /// The most secrets that one request adopts.
    pub const MOST_ADOPTED: usize = 100;

    /// A request that only has the server remember the browser.
    pub fn new(secret: Secret) -> Self {
        Self {
            secret,
            adopt: Vec::new(),
            hand_over: None,
            take_over: None,
        }
    }

    /// The request's body.
    pub fn text(&self) -> String {
        let mut fields = Fields::default();
        fields.put("v", VERSION);
        fields.put("secret", self.secret.reveal());
        fields.put_items("adopt", self.adopt.iter().map(|it| it.reveal()));
        fields.put_items("hand-over", self.hand_over.map(Secret::reveal));
        fields.put_items("take-over", self.take_over.map(Secret::reveal));
        fields.to_string()
    }

    /// Reads a body.
    ///
    /// # Errors
    /// Why it is refused.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let fields = Fields::decode(text);
        check_version(fields.require("v")?)?;
        if fields.items("adopt").count() > Self::MOST_ADOPTED {
            return Err(Refusal::TooLarge);
        }
        let adopt = fields.items("adopt").map(str::parse);
        Ok(Self {
            secret: fields.require("secret")?,
            adopt: adopt.collect::<Result<_, _>>()?,
            hand_over: fields.parse("hand-over")?,
            take_over: fields.parse("take-over")?,
        })
    }
}
