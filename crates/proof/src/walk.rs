//! Visits every position that any opponent can lead a rule into.
//!
//! The rule's men are called White here, whether it begins or not. No move adds to the hands or,
//! once they are empty, to the men. So the walk goes in stages by those numbers, and forgets each
//! stage when it is done.

use std::{cmp::Reverse, sync::OnceLock};

use merels_engine::{
    Position, Rules, Side, Value,
    knowledge::unbeatable::{Decision, Rule, Veto},
};
use rayon::prelude::*;

use crate::{
    Flaw,
    sets::{Bits, Group, Numbering},
};

/// About as many as the shipped rule meets. Nothing else tells beforehand how long a walk is.
const EXPECTED_POSITIONS: f64 = 2.6e9;

/// The positions with some hands and men that were reached, once no more can be.
pub struct Stage<'a> {
    /// The men in hand, the rule's first.
    pub hands: [u8; 2],
    /// The men on the board, the rule's first.
    pub men: [u8; 2],
    /// How many positions were reached in this stage and those before it.
    pub positions_so_far: u64,
    /// A rough share of the standard game's walk that is done, from 0 to 1.
    pub fraction: f64,
    numbering: &'a Numbering,
    moved_to: &'a Bits,
}

impl Stage<'_> {
    /// The positions that the rule has moved to.
    pub fn moved_to(&self) -> impl ParallelIterator<Item = Position> {
        let group = Group {
            hands: self.hands,
            men: self.men,
            turn: Side::Black,
        };
        (self.moved_to.numbers()).map(move |number| self.numbering.position(group, number))
    }
}

/// Walks from the empty board with either side to begin, and counts the positions that it reached.
/// Repetition and the move limit are left out, as they only end a game in a draw.
///
/// # Errors
///
/// With a position that was reached, and in which the rule has lost or has no move.
pub fn walk<V: Veto + Sync>(
    rules: Rules,
    rule: &Rule<V>,
    mut after_stage: impl FnMut(Stage),
) -> Result<u64, Flaw> {
    let mut reached = Reached::new(rules);
    for first in Side::BOTH {
        reached.insert(&Position::start_with(rules, first));
    }
    let mut positions = 0;
    for groups @ [Group { hands, men, .. }, their_turn] in stages(rules.variant.men()) {
        if groups
            .iter()
            .all(|&group| reached.sets[reached.slot(group)].get().is_none())
        {
            continue;
        }
        positions += reached.close(groups, rule)?;
        after_stage(Stage {
            hands,
            men,
            positions_so_far: positions,
            fraction: (positions as f64 / EXPECTED_POSITIONS).min(0.99),
            numbering: &reached.numbering,
            moved_to: reached.set(their_turn),
        });
        for slot in groups.map(|group| reached.slot(group)) {
            reached.sets[slot].take();
        }
    }
    assert!(
        reached.sets.iter().all(|set| set.get().is_none()),
        "a move led to an earlier stage"
    );
    Ok(positions)
}

/// The groups with White and with Black to move of every stage, each before all that it can lead to.
fn stages(most: u8) -> Vec<[Group; 2]> {
    let pairs = |[white, black]: [u8; 2]| {
        (0..=white).flat_map(move |white| (0..=black).map(move |black| [white, black]))
    };
    let mut stages = Vec::new();
    for hands in pairs([most; 2]).filter(|[white, black]| white.abs_diff(*black) <= 1) {
        for men in pairs(hands.map(|hand| most - hand)) {
            stages.push(Side::BOTH.map(|turn| Group { hands, men, turn }));
        }
    }
    stages.sort_by_key(|[Group { hands, men, .. }, _]| {
        Reverse((hands[0] + hands[1], men[0] + men[1]))
    });
    stages
}

/// The positions that were reached in the stages that are not done yet.
struct Reached {
    numbering: Numbering,
    /// How many values a hand or a count of men has.
    counts: usize,
    sets: Vec<OnceLock<Bits>>,
}

impl Reached {
    fn new(rules: Rules) -> Self {
        let counts = usize::from(rules.variant.men()) + 1;
        Self {
            numbering: Numbering::new(rules),
            counts,
            sets: (0..2 * counts.pow(4)).map(|_| OnceLock::new()).collect(),
        }
    }

    #[inline]
    fn slot(&self, Group { hands, men, turn }: Group) -> usize {
        let digits = [hands[0], hands[1], men[0], men[1]].into_iter();
        digits.fold(turn.index(), |slot, digit| {
            slot * self.counts + usize::from(digit)
        })
    }

    #[inline]
    fn set(&self, group: Group) -> &Bits {
        self.sets[self.slot(group)].get_or_init(|| Bits::new(self.numbering.size(group)))
    }

    #[inline]
    fn insert(&self, position: &Position) {
        let number = self
            .numbering
            .number(Side::BOTH.map(|side| position.men(side)));
        self.set(Group::of(position)).insert(number);
    }

    /// Follows the moves from a stage's positions until none is new, and counts them.
    fn close<V: Veto + Sync>(&self, groups: [Group; 2], rule: &Rule<V>) -> Result<u64, Flaw> {
        let mut done = groups.map(|group| Bits::new(self.numbering.size(group)));
        let mut count = 0;
        loop {
            let before = count;
            for (group, done) in groups.into_iter().zip(&mut done) {
                let visit = |number| self.follow(&self.numbering.position(group, number), rule);
                let visits = self.set(group).beyond(done).map(visit);
                count += visits
                    .map(|visit| visit.map(|()| 1))
                    .sum::<Result<u64, _>>()?;
            }
            if count == before {
                return Ok(count);
            }
        }
    }

    #[inline]
    fn follow<V: Veto>(&self, position: &Position, rule: &Rule<V>) -> Result<(), Flaw> {
        let moves = match position.turn() {
            Side::Black => position.legal_moves(),
            Side::White => match rule.decide(position) {
                Decision::Known(Value::Win | Value::Draw) => return Ok(()),
                Decision::Play(moves) if !moves.is_empty() => moves,
                Decision::Known(Value::Loss) | Decision::Play(_) => {
                    return Err(Flaw::Lost(*position));
                }
            },
        };
        for mv in moves {
            self.insert(&position.after(mv));
        }
        Ok(())
    }
}
