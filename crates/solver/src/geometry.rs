//! How sets of men map to blocks, and to bits within a block.

use std::sync::OnceLock;

use merels_engine::{Board, Classes, Point, PointSet, Symmetry};

/// A board with what the solver looks up all the time.
pub struct Geometry {
    pub board: Board,
    pub mills: Vec<PointSet>,
    /// By symmetry and point: the point that the symmetry takes there.
    origins: Vec<Vec<Point>>,
    classes: [OnceLock<Classes>; Point::COUNT + 1],
}

impl Geometry {
    pub fn new(board: Board) -> Self {
        let origins = |symmetry: Symmetry| {
            board
                .all()
                .iter()
                .map(|point| symmetry.inverse().point(board, point))
                .collect()
        };
        Self {
            board,
            mills: board.mills().collect(),
            origins: Symmetry::all().map(origins).collect(),
            classes: Default::default(),
        }
    }

    #[inline]
    pub fn classes(&self, men: u8) -> &Classes {
        self.classes[usize::from(men)].get_or_init(|| Classes::new(self.board, men))
    }

    pub fn blocks(&self, winner_men: u8) -> usize {
        self.classes(winner_men).representatives().len()
    }

    /// How many points are left for the loser.
    pub fn variables(&self, winner_men: u8) -> u8 {
        self.board.all().len() - winner_men
    }

    #[inline]
    pub fn origin(&self, symmetry: Symmetry, point: Point) -> Point {
        self.origins[symmetry.index()][point.index()]
    }

    /// The block of the winner's men, and the bit of the loser's in it.
    #[inline]
    pub fn locate(&self, winner: PointSet, loser: PointSet) -> (usize, usize) {
        let classes = self.classes(winner.len());
        let (block, symmetry) = classes.find(winner);
        let free = Variables(self.board.all() - classes.representatives()[block]);
        (block, free.bits(symmetry.set(self.board, loser)))
    }
}

/// The points that the winner leaves free, numbered as the variables of a truth table.
///
/// The second ring comes first. Every symmetry of the large boards keeps it in place, so its
/// points mostly stay among the six variables that lie within a word.
#[derive(Clone, Copy)]
pub struct Variables(pub PointSet);

const SECOND_RING: PointSet = PointSet::from_bits(0xFF00);

impl Variables {
    /// In the order of their numbers.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.0 & SECOND_RING).iter().chain(self.0 - SECOND_RING)
    }

    #[inline]
    pub fn number(self, point: Point) -> u8 {
        let below = PointSet::from_bits(point.set().bits() - 1);
        (self.0
            & if SECOND_RING.contains(point) {
                below & SECOND_RING
            } else {
                below | SECOND_RING
            })
        .len()
    }

    /// The bits of these points' variables.
    #[inline]
    pub fn bits(self, points: PointSet) -> usize {
        points.iter().map(|point| 1 << self.number(point)).sum()
    }
}
