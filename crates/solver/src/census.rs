//! Counting results, each position once per class of the board's symmetries.

use merels_engine::{Board, PointSet, Symmetry, Value};
use rayon::prelude::*;

use crate::{Group, TableError, Tables};

/// The results of a group, for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// How many positions are won.
    pub wins: u64,
    /// How many are drawn.
    pub draws: u64,
    /// How many are lost.
    pub losses: u64,
    /// The longest win in plies, where distances were solved.
    pub longest_win: Option<u16>,
    /// The longest loss in plies, where distances were solved.
    pub longest_loss: Option<u16>,
}

impl Census {
    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            longest_win: self.longest_win.max(other.longest_win),
            longest_loss: self.longest_loss.max(other.longest_loss),
        }
    }
}

/// Looks up every position of a group.
///
/// # Errors
///
/// If a table is missing or damaged.
pub fn census(tables: &Tables, group: Group) -> Result<Census, TableError> {
    let positions = (0..group.size(tables))
        .into_par_iter()
        .filter_map(|number| group.position(tables, number));
    let first_of_its_class = |[ours, theirs]: [PointSet; 2]| {
        let board = tables.variant().board();
        Symmetry::all().all(|symmetry| {
            symmetry.set(board, ours) != ours || symmetry.set(board, theirs) >= theirs
        })
    };
    positions
        .filter(|position| first_of_its_class(position.men_by_turn()))
        .map(|position| {
            Ok(match tables.value(&position)? {
                Value::Win => Census {
                    wins: 1,
                    longest_win: tables.distance(&position)?,
                    ..Census::default()
                },
                Value::Draw => Census {
                    draws: 1,
                    ..Census::default()
                },
                Value::Loss => Census {
                    losses: 1,
                    longest_loss: tables.distance(&position)?,
                    ..Census::default()
                },
            })
        })
        .try_reduce(Census::default, |one, other| Ok(one.add(other)))
}

/// How many classes of positions have these numbers of men on the board.
///
/// By Burnside's lemma that is the mean number of positions that a symmetry leaves unchanged.
pub fn count_classes(board: Board, men: [u8; 2]) -> u64 {
    let [ours, theirs] = men.map(usize::from);
    let unchanged_by = |symmetry: Symmetry| {
        // A position is unchanged if each cycle of points is all ours, all theirs or empty.
        let mut ways = vec![vec![0u64; theirs + 1]; ours + 1];
        ways[0][0] = 1;
        let mut left = board.all();
        while let Some(point) = left.first() {
            let cycle = (0..3).fold(point.set(), |cycle, _| cycle | symmetry.set(board, cycle));
            left = left - cycle;
            let length = usize::from(cycle.len());
            for (a, b) in (0..=ours)
                .rev()
                .flat_map(|a| (0..=theirs).rev().map(move |b| (a, b)))
            {
                ways[a][b] += a.checked_sub(length).map_or(0, |a| ways[a][b])
                    + b.checked_sub(length).map_or(0, |b| ways[a][b]);
            }
        }
        ways[ours][theirs]
    };
    Symmetry::all().map(unchanged_by).sum::<u64>() / 16
}
