//! Sets of positions, at a bit each.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use merels_engine::{Board, Classes, PointSet, Position, Rules, Setup, Side};
use rayon::prelude::*;

/// The positions with these hands and men on the board, White's first, and this side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub hands: [u8; 2],
    pub men: [u8; 2],
    pub turn: Side,
}

impl Group {
    #[inline]
    pub fn of(position: &Position) -> Self {
        Self {
            hands: Side::BOTH.map(|side| position.hand(side)),
            men: Side::BOTH.map(|side| position.men(side).len()),
            turn: position.turn(),
        }
    }
}

/// Numbers a group's positions by the class of White's men, and then the set of Black's. Symmetric
/// positions share a number, but where White's men are symmetric themselves, a few twins have their own.
pub(crate) struct Numbering {
    rules: Rules,
    board: Board,
    /// By White's men.
    classes: Vec<Classes>,
}

impl Numbering {
    pub fn new(rules: Rules) -> Self {
        let classes = (0..=rules.variant.men()).map(|men| Classes::new(rules.board(), men));
        Self {
            rules,
            board: rules.board(),
            classes: classes.collect(),
        }
    }

    #[inline]
    fn per_class(&self, [white, black]: [u8; 2]) -> usize {
        let example = self.classes[usize::from(white)].representatives()[0];
        (self.board.all() - example).count_subsets(black)
    }

    pub fn size(&self, Group { men, .. }: Group) -> usize {
        self.classes[usize::from(men[0])].representatives().len() * self.per_class(men)
    }

    #[inline]
    pub fn number(&self, [white, black]: [PointSet; 2]) -> usize {
        let board = self.board;
        let classes = &self.classes[usize::from(white.len())];
        let (class, symmetry) = classes.find(white);
        let free = board.all() - classes.representatives()[class];
        class * free.count_subsets(black.len()) + symmetry.set(board, black).rank_in(free)
    }

    /// The position with a number below the group's size.
    #[inline]
    pub fn position(&self, Group { hands, men, turn }: Group, number: usize) -> Position {
        let per_class = self.per_class(men);
        let white = self.classes[usize::from(men[0])].representatives()[number / per_class];
        let black = (self.board.all() - white).subset(men[1], number % per_class);
        let setup = Setup {
            men: [white, black],
            hands,
            turn,
            ..Setup::default()
        };
        setup
            .position(self.rules)
            .expect("only groups that can arise are numbered")
    }
}

/// A set of numbers that several threads can add to.
pub(crate) struct Bits(Vec<AtomicU64>);

impl Bits {
    pub fn new(size: usize) -> Self {
        Self((0..size.div_ceil(64)).map(|_| AtomicU64::new(0)).collect())
    }

    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.0[number / 64].load(Relaxed) >> (number % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&self, number: usize) {
        // Most numbers are there already, and reading is far quicker than writing.
        if !self.contains(number) {
            self.0[number / 64].fetch_or(1 << (number % 64), Relaxed);
        }
    }

    pub fn numbers(&self) -> impl ParallelIterator<Item = usize> {
        let words = self.0.par_iter().enumerate();
        words.flat_map_iter(|(index, word)| numbers_in(index, word.load(Relaxed)))
    }

    /// The numbers that `done` lacks, which are added to it. The set may grow meanwhile.
    pub fn beyond<'a>(&'a self, done: &'a mut Self) -> impl ParallelIterator<Item = usize> {
        let words = self.0.par_iter().zip(&mut done.0).enumerate();
        // Short runs keep every thread busy, since the new numbers lie in clusters.
        words
            .with_max_len(1 << 12)
            .flat_map_iter(|(index, (word, done))| {
                let word = word.load(Relaxed);
                numbers_in(index, word & !std::mem::replace(done.get_mut(), word))
            })
    }
}

#[inline]
fn numbers_in(index: usize, mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(64 * index + lowest)
    })
}
