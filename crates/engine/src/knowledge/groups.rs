//! One numbering for the positions of several groups.

use alloc::vec::Vec;

use crate::{Board, Classes, Position};

/// Both hands and both counts of men, the mover's first.
pub(super) type Name = [u8; 4];

pub(super) fn name_of(position: &Position) -> Name {
    let ([ours, theirs], hands) = (position.men_by_turn(), position.hands_by_turn());
    [hands[0], hands[1], ours.len(), theirs.len()]
}

/// Numbers a group's positions by the class of the mover's men, and then the set of the other's.
#[derive(Debug, Default)]
pub(super) struct Numbering {
    /// By the mover's men.
    classes: Vec<Classes>,
}

impl Numbering {
    /// Makes ready for a group and gives its size, unless its men do not fit the board.
    pub fn admit(&mut self, board: Board, [.., ours, theirs]: Name) -> Option<usize> {
        while self.classes.len() <= ours.min(board.all().len()).into() {
            self.classes
                .push(Classes::new(board, self.classes.len() as u8));
        }
        let representatives = self.classes.get(usize::from(ours))?.representatives();
        Some(
            representatives.len() * (board.all() - *representatives.first()?).count_subsets(theirs),
        )
    }

    /// The number of a position of an admitted group, and its symmetric twin that bears the number.
    #[inline]
    pub fn find(&self, position: &Position) -> (usize, Position) {
        let ours = position.men_by_turn()[0];
        let (class, symmetry) = self.classes[usize::from(ours.len())].find(ours);
        let twin = position.transformed(symmetry);
        let [ours, theirs] = twin.men_by_turn();
        let free = position.board().all() - ours;
        (
            class * free.count_subsets(theirs.len()) + theirs.rank_in(free),
            twin,
        )
    }
}
