//! Unbeatable's bans: the lost positions that its rule would move to.

use std::{
    collections::HashMap,
    sync::{Mutex, OnceLock, PoisonError},
};

use merels_engine::{
    Position, Value,
    knowledge::{
        Book,
        club::{ClubEndings, Guess},
        network::Network,
        unbeatable::{Bans, Rule, Veto},
    },
};
use merels_proof::{Flaw, Stage, walk};
use merels_solver::{OnProgress, SolverProgress, TableError, Tables};
use rayon::prelude::*;

/// Why no bans were made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BansError {
    /// A table is missing or damaged.
    #[error(transparent)]
    Table(#[from] TableError),
    /// The book or the club endings disagree with the tables.
    #[error(transparent)]
    Flaw(#[from] Flaw),
}

/// The hands and the men on the board, the rule's first.
type Counts = [[u8; 2]; 2];
/// The banned positions of a stage, by their keys.
type Banned = HashMap<u64, (Position, Guess)>;

/// Forbids what the tables show to be lost, and keeps it until its stage is done.
struct TableVeto<'a> {
    tables: &'a Tables,
    banned: Mutex<HashMap<Counts, Banned>>,
    failure: OnceLock<TableError>,
}

impl Veto for TableVeto<'_> {
    fn forbids(&self, next: &Position, guess: Guess) -> bool {
        match self.tables.value(next) {
            Ok(Value::Draw | Value::Loss) => return false,
            Ok(Value::Win) => {
                let sides = [!next.turn(), next.turn()];
                let counts = [
                    sides.map(|side| next.hand(side)),
                    sides.map(|side| next.men(side).len()),
                ];
                let mut banned = self.banned.lock().unwrap_or_else(PoisonError::into_inner);
                banned
                    .entry(counts)
                    .or_default()
                    .insert(next.key(), (*next, guess));
            }
            // With every move forbidden, the walk soon ends.
            Err(error) => drop(self.failure.set(error)),
        }
        true
    }
}

/// The bans with which the rule of these files never loses the game that `tables` solve.
///
/// # Errors
///
/// If a table is missing or damaged, or disagrees with the other files.
pub fn make_bans(
    tables: &Tables,
    network: &Network,
    book: &Book,
    club: &ClubEndings,
    on_progress: OnProgress,
) -> Result<Bans, BansError> {
    let veto = TableVeto {
        tables,
        banned: Mutex::default(),
        failure: OnceLock::new(),
    };
    let (mut bans, mut count) = (Bans::default(), 0);
    let waiting = || veto.banned.lock().unwrap_or_else(PoisonError::into_inner);
    let rule = Rule::new(network, book, club, &veto);
    let walked = walk(tables.variant().into(), &rule, |stage: Stage| {
        if let Some(banned) = waiting().remove(&[stage.hands, stage.men]) {
            let guess = |next| Guess::new(network, &next);
            add_group(
                &mut bans,
                &stage.moved_to().map(guess).collect::<Vec<_>>(),
                &banned,
            );
            count += banned.len();
        }
        on_progress(SolverProgress {
            fraction: stage.fraction,
            task: &format!(
                "{} positions reached, {count} banned",
                stage.positions_so_far
            ),
        });
    });
    // The walk never came to a stage that only banned moves lead to.
    for banned in waiting().values() {
        add_group(&mut bans, &[], banned);
    }
    match veto.failure.into_inner() {
        Some(error) => Err(error.into()),
        None => Ok(walked.map(|_| bans)?),
    }
}

fn add_group(bans: &mut Bans, allowed: &[Guess], banned: &Banned) {
    let guesses: Vec<_> = banned.values().map(|&(_, guess)| guess).collect();
    if let Some((example, _)) = banned.values().next() {
        bans.add_group(example, allowed, &guesses);
    }
}
