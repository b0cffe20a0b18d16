//! Numbering sets of points, for tables of positions.

use alloc::{vec, vec::Vec};

use super::{Board, Point, PointSet, Symmetry};

const BINOMIALS: [[u32; Point::COUNT + 2]; Point::COUNT + 1] = {
    let mut table = [[0; Point::COUNT + 2]; Point::COUNT + 1];
    let mut n = 0;
    while n <= Point::COUNT {
        table[n][0] = 1;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

impl PointSet {
    /// How many subsets of `size` points the set has.
    pub fn count_subsets(self, size: u8) -> usize {
        BINOMIALS[usize::from(self.len())]
            .get(usize::from(size))
            .map_or(0, |&count| count as usize)
    }

    /// The subset of `size` points with this [`rank_in`](PointSet::rank_in) the set.
    pub fn subset(self, size: u8, mut rank: usize) -> Self {
        let (mut subset, mut rest, mut size) = (0, self.0, usize::from(size));
        while size > 0 && rest != 0 {
            let highest = 1 << rest.ilog2();
            rest ^= highest;
            let without = BINOMIALS[rest.count_ones() as usize]
                .get(size)
                .map_or(0, |&count| count as usize);
            if rank >= without {
                (subset, rank, size) = (subset | highest, rank - without, size - 1);
            }
        }
        Self(subset)
    }

    /// The set's number among the subsets of `whole` that have its size.
    #[inline]
    pub fn rank_in(self, whole: Self) -> usize {
        let below = |point: Point| (whole.0 & (point.set().0 - 1)).count_ones() as usize;
        self.iter()
            .zip(1..)
            .map(|(point, size)| BINOMIALS[below(point)][size] as usize)
            .sum()
    }
}

/// The sets of some number of men, grouped by the board's symmetries.
///
/// ```
/// use merels_engine::{Board, Classes};
///
/// // A corner or a midpoint, on the middle ring or not.
/// assert_eq!(Classes::new(Board::THREE_SQUARES, 1).representatives().len(), 4);
/// ```
#[derive(Clone, Debug)]
pub struct Classes {
    board: Board,
    representatives: Vec<PointSet>,
    /// By a set's rank: its class, and in the low four bits the symmetry that leads to the representative.
    membership: Vec<u32>,
}

impl Classes {
    /// Groups every set of `men` points.
    pub fn new(board: Board, men: u8) -> Self {
        const UNSEEN: u32 = u32::MAX;
        let all = board.all();
        let mut classes = Self {
            board,
            representatives: Vec::new(),
            membership: vec![UNSEEN; all.count_subsets(men)],
        };
        for rank in 0..classes.membership.len() {
            if classes.membership[rank] != UNSEEN {
                continue;
            }
            // The middle ring decides first, so that moves on the other rings keep its orientation.
            let found = all.subset(men, rank);
            let images = Symmetry::all().map(|symmetry| symmetry.set(board, found));
            let representative = images
                .min_by_key(|image| (image.0 & 0xFF00, image.0))
                .unwrap_or(found);
            for symmetry in Symmetry::all() {
                let member =
                    &mut classes.membership[symmetry.set(board, representative).rank_in(all)];
                *member = (*member)
                    .min((classes.representatives.len() << 4 | symmetry.inverse().index()) as u32);
            }
            classes.representatives.push(representative);
        }
        classes
    }

    /// One set of each class, by the class's number.
    pub fn representatives(&self) -> &[PointSet] {
        &self.representatives
    }

    /// A set's class, and a symmetry that takes it to the representative.
    ///
    /// # Panics
    ///
    /// It may, if the set has another number of men.
    #[inline]
    pub fn find(&self, men: PointSet) -> (usize, Symmetry) {
        let member = self.membership[men.rank_in(self.board.all())] as usize;
        (member >> 4, Symmetry::from_index(member))
    }
}
