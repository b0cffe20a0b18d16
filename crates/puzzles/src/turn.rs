//! The player's turns, and their packed form.
//!
//! A turn holds an entry for each legal move in ascending order, then the reply unless it is the
//! last. An entry is 0 for a right move; otherwise twice the refutation's length, plus 1 if the
//! move loses, and then the refutation. Each move is stored as its place among the legal ones.

use alloc::vec::Vec;

use merels_engine::{Move, MoveList, Position, Value};

/// One of the player's turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// What the player sees.
    pub position: Position,
    /// The moves that keep the value, in ascending order. They share one step, and only the last
    /// turn has more than one: its equally right captures.
    pub right: Vec<Move>,
    /// Every other legal move, in ascending order.
    pub wrong: Vec<Refutation>,
    /// The opponent's most stubborn answer; `None` in the last turn.
    pub reply: Option<Move>,
}

/// Why a move is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// The wrong move.
    pub mv: Move,
    /// What the player is left with, as the solution proves: a draw or a loss.
    pub leaves: Value,
    /// The opponent's answer, and where it soon forces a gain, the play up to that. It ends with
    /// a move of the opponent's, and no move in it gives up value.
    pub line: Vec<Move>,
}

impl Turn {
    /// The refutation of a legal move, or `None` if it is right.
    pub fn refutation(&self, mv: Move) -> Option<&Refutation> {
        self.wrong.iter().find(|refutation| refutation.mv == mv)
    }

    /// A right move, and the reply if there is one.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.right.first().copied().into_iter().chain(self.reply)
    }
}

/// The file does not depend on the generator's order. Inserting is less code for the page than a sort.
fn ascending_moves(position: &Position) -> MoveList {
    let mut moves = MoveList::new();
    for mv in position.legal_moves() {
        moves.insert(moves.partition_point(|&other| other < mv), mv);
    }
    moves
}

pub(crate) fn pack(turns: &[Turn]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for turn in turns {
        for mv in ascending_moves(&turn.position) {
            let (loses, line) = turn.refutation(mv).map_or((false, &[][..]), |wrong| {
                (wrong.leaves == Value::Loss, &wrong.line)
            });
            bytes.push((2 * line.len() + usize::from(loses)).try_into().ok()?);
            pack_line(turn.position.after(mv), line, &mut bytes)?;
        }
        pack_line(
            turn.position.after(*turn.right.first()?),
            turn.reply.as_slice(),
            &mut bytes,
        )?;
    }
    Some(bytes)
}

fn pack_line(mut position: Position, line: &[Move], bytes: &mut Vec<u8>) -> Option<()> {
    for &mv in line {
        bytes.push(
            ascending_moves(&position)
                .binary_search(&mv)
                .ok()?
                .try_into()
                .ok()?,
        );
        position = position.after(mv);
    }
    Some(())
}

pub(crate) fn unpack(mut position: Position, mut bytes: &[u8]) -> Option<Vec<Turn>> {
    let mut turns = Vec::new();
    loop {
        let (mut right, mut wrong) = (Vec::new(), Vec::new());
        for mv in ascending_moves(&position) {
            let &entry = bytes.split_off_first()?;
            match unpack_line(
                position.after(mv),
                bytes.split_off(..usize::from(entry / 2))?,
            )? {
                line if line.is_empty() => right.push(mv),
                line => {
                    let leaves = if entry % 2 == 1 {
                        Value::Loss
                    } else {
                        Value::Draw
                    };
                    wrong.push(Refutation { mv, leaves, line });
                }
            }
        }
        let answered = position.after(*right.first()?);
        let reply = unpack_line(answered, bytes.split_off(..1).unwrap_or_default())?.pop();
        turns.push(Turn {
            position,
            right,
            wrong,
            reply,
        });
        match reply {
            Some(reply) => position = answered.after(reply),
            None => return Some(turns),
        }
    }
}

fn unpack_line(mut position: Position, places: &[u8]) -> Option<Vec<Move>> {
    let mut line = Vec::new();
    for &place in places {
        let &mv = ascending_moves(&position).get(usize::from(place))?;
        position = position.after(mv);
        line.push(mv);
    }
    Some(line)
}
