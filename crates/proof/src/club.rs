//! Checks the club endings against the rules, so that the walk may stop at them.
//!
//! If every value is the best of the values of its moves, a side that is not lost always has a move
//! that keeps it so, and no move of the other side changes that.

use merels_engine::{
    Position, Rules, Side, Value,
    knowledge::{
        club::{ClubEndings, is_stored},
        network::Network,
    },
};
use rayon::prelude::*;

use crate::{
    Flaw,
    sets::{Bits, Group, Numbering},
};

/// With fewer men a side has lost.
const FEWEST_MEN: u8 = 3;

/// The values of a group for the side to move, which are far quicker to read here than in the file.
struct Values {
    group: Group,
    won: Bits,
    lost: Bits,
}

/// The groups that have been read so far, with the stronger side as White.
struct Endings {
    numbering: Numbering,
    groups: Vec<Values>,
}

/// Checks every ending in which the stronger side has up to `most_men`, and counts them.
/// `on_group` hears of each balance of men as it is begun.
///
/// # Errors
///
/// With a position whose value is missing, or is not that of its best move.
pub fn check_club_endings(
    rules: Rules,
    network: &Network,
    club: &ClubEndings,
    most_men: u8,
    mut on_group: impl FnMut([u8; 2]),
) -> Result<u64, Flaw> {
    let mut endings = Endings {
        numbering: Numbering::new(rules),
        groups: Vec::new(),
    };
    let balances = (FEWEST_MEN..=most_men)
        .flat_map(|more| (FEWEST_MEN..=more).map(move |fewer| [more, fewer]))
        .filter(|&men| is_stored([0, 0], men));
    let mut count = 0;
    for men in balances {
        on_group(men);
        let [stored, other] = Side::BOTH.map(|turn| Group {
            hands: [0, 0],
            men,
            turn,
        });
        endings.add(stored, |_, position| club.value(network, position))?;
        count += endings.numbering.size(stored) as u64;
        if men[0] > men[1] {
            // The file leaves these out, and the engine works them out in the same way.
            endings.add(other, |endings, position| Some(endings.best_move(position)))?;
            count += endings.numbering.size(other) as u64;
        }
        endings.positions(stored).try_for_each(|(_, position)| {
            let follows = endings.value(&position) == endings.best_move(&position);
            follows.then_some(()).ok_or(Flaw::WrongEnding(position))
        })?;
    }
    Ok(count)
}

impl Endings {
    fn positions(&self, group: Group) -> impl ParallelIterator<Item = (usize, Position)> {
        let numbers = (0..self.numbering.size(group)).into_par_iter();
        numbers.map(move |number| (number, self.numbering.position(group, number)))
    }

    fn add(
        &mut self,
        group: Group,
        value: impl Fn(&Self, &Position) -> Option<Value> + Sync,
    ) -> Result<(), Flaw> {
        let [won, lost] = [(); 2].map(|()| Bits::new(self.numbering.size(group)));
        self.positions(group).try_for_each(|(number, position)| {
            match value(self, &position).ok_or(Flaw::WrongEnding(position))? {
                Value::Win => won.insert(number),
                Value::Loss => lost.insert(number),
                Value::Draw => {}
            }
            Ok(())
        })?;
        // The latest groups are asked for most.
        self.groups.insert(0, Values { group, won, lost });
        Ok(())
    }

    #[inline]
    fn best_move(&self, position: &Position) -> Value {
        let mut best = Value::Loss;
        for mv in position.legal_moves() {
            best = best.max(-self.value(&position.after(mv)));
            if best == Value::Win {
                break;
            }
        }
        best
    }

    #[inline]
    fn value(&self, position: &Position) -> Value {
        let [ours, theirs] = position.men_by_turn();
        if ours.len() < FEWEST_MEN {
            return Value::Loss;
        }
        let (men, turn) = if ours.len() >= theirs.len() {
            ([ours, theirs], Side::White)
        } else {
            ([theirs, ours], Side::Black)
        };
        let group = Group {
            hands: [0, 0],
            men: men.map(|men| men.len()),
            turn,
        };
        let values = self.groups.iter().find(|values| values.group == group);
        let Values { won, lost, .. } =
            values.expect("a move leads to a group that was read before");
        let number = self.numbering.number(men);
        if won.contains(number) {
            Value::Win
        } else if lost.contains(number) {
            Value::Loss
        } else {
            Value::Draw
        }
    }
}
