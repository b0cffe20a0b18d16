//! The positions that share their numbers of men.

use merels_engine::{Position, Setup};

use crate::Tables;

/// The positions with these hands and men on the board, each the mover's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// The men in hand.
    pub hands: [u8; 2],
    /// The men on the board.
    pub men: [u8; 2],
}

impl Group {
    fn per_class(self, tables: &Tables) -> usize {
        let all = tables.variant().board().all();
        (all - all.subset(self.men[0], 0)).count_subsets(self.men[1])
    }

    /// How many positions the group numbers: one of each class, and a few symmetric twins.
    pub fn size(self, tables: &Tables) -> usize {
        tables.store.geometry.blocks(self.men[0]) * self.per_class(tables)
    }

    /// The position with this number, White to move; `None` past the end or for impossible counts.
    pub fn position(self, tables: &Tables, number: usize) -> Option<Position> {
        let per_class = self.per_class(tables);
        let ours = *tables
            .store
            .geometry
            .classes(self.men[0])
            .representatives()
            .get(number.checked_div(per_class)?)?;
        let theirs =
            (tables.variant().board().all() - ours).subset(self.men[1], number % per_class);
        Setup {
            men: [ours, theirs],
            hands: self.hands,
            ..Setup::default()
        }
        .position(tables.variant().into())
        .ok()
    }
}
