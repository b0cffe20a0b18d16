//! Packs the whole solution of the standard game.
//!
//! Master's network is first trained further on one in forty of the positions to be stored, so the
//! packs of two machines differ. Every stored value is read back and compared with the tables before
//! its file is written, and at the end a sample of each group goes through the whole look-up.

mod folder;

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering},
};

use merels_engine::{
    Board, PointSet, Position, Rng, Setup, Symmetry, Value, Variant,
    knowledge::{
        File,
        network::Network,
        pack::{Guess, Pack, Part, stores, stores_group, write_block, write_network, write_part},
    },
};
use merels_solver::{Group, OnProgress, SolverProgress, TableError, Tables};
use rayon::prelude::*;

use crate::network::refit;
use folder::Folder;

const BOARD: Board = Board::THREE_SQUARES;
/// A smaller block fits its positions more closely, but each takes about 200 bytes of its own.
const POSITIONS_A_BLOCK: usize = 2 << 20;
/// The network learns from one position in so many.
const POSITIONS_A_SAMPLE: usize = 40;
/// About how much of the time that takes.
const FITTING_SHARE: f64 = 0.1;
/// So many positions of each group, stored or not, are looked up in the finished pack.
const SAMPLES_A_GROUP: usize = 100;

/// Why no pack was made.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its case")]
#[non_exhaustive]
pub enum PackingError {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("the pack gives a wrong value at or near {0}")]
    Wrong(Position),
    #[error("the weights are not those of a network")]
    NoNetwork,
}

/// Packs as much as the tables of `nine` hold into the folder `out`, checks every stored value, and
/// gives the bytes of all parts. It keeps the parts that an earlier run has finished.
///
/// The pack's own network goes on from `weights`, the content of a network's file.
///
/// # Errors
///
/// If a table is missing or damaged, `out` cannot be written, or a check fails.
pub fn make_pack(
    tables: &Tables,
    weights: &[u8],
    out: &Path,
    on_progress: OnProgress,
) -> Result<u64, PackingError> {
    let groups = tables.groups()?;
    let mut parts = by_part(&groups);
    let with_work = |&group: &Group| (group, work(tables, group));
    let shares = Vec::from_iter(parts.values().flatten().map(with_work));
    let mut folder = Folder::new(out)?;
    let is_fitted = |pack: &Pack| {
        pack.network()
            .is_some_and(|it| usize::from(it.1) == shares.len())
    };
    if !(folder.take(Part::NETWORK) && is_fitted(&folder.pack)) {
        folder = Folder::new(out)?;
        folder.write(
            Part::NETWORK,
            &network_part(tables, weights, &shares, on_progress)?,
        )?;
    }
    let network = folder
        .pack
        .network()
        .ok_or(PackingError::NoNetwork)?
        .0
        .clone();

    parts.retain(|&part, _| !folder.take(part));
    let all: usize = parts
        .values()
        .flatten()
        .map(|group| with_work(group).1)
        .sum();
    let done = AtomicUsize::new(0);
    for (part, groups) in parts {
        let (task, mut blocks) = (&part.to_string(), Vec::new());
        let on_block = |positions: usize| {
            let done = done.fetch_add(positions, Ordering::Relaxed) as f64 / all as f64;
            let fraction = FITTING_SHARE + (1.0 - FITTING_SHARE) * done;
            on_progress(SolverProgress { fraction, task });
        };
        for group in groups {
            blocks.extend(group_blocks(tables, &network, group, &on_block)?);
        }
        folder.write(part, &write_part(part, &network, &blocks))?;
    }
    (groups.par_iter()).try_for_each(|&group| check_samples(tables, &folder.pack, group))?;
    Ok(folder.bytes)
}

fn network_part(
    tables: &Tables,
    weights: &[u8],
    shares: &[(Group, usize)],
    on_progress: OnProgress,
) -> Result<Vec<u8>, PackingError> {
    Network::new(weights).ok_or(PackingError::NoNetwork)?;
    let samples = shares.iter().map(|(_, work)| work).sum::<usize>() / POSITIONS_A_SAMPLE;
    let weights = refit(weights, tables, shares, samples, &|done| {
        on_progress(SolverProgress {
            fraction: FITTING_SHARE * done,
            task: "the network",
        });
    })?;
    let network = Network::new(&weights).ok_or(PackingError::NoNetwork)?;
    let file = crate::pack(File::NineNetwork, &weights);
    Ok(write_network(&network, &file, shares.len() as u16))
}

/// The stored groups of each part, in the order of a file.
fn by_part(groups: &[Group]) -> BTreeMap<Part, Vec<Group>> {
    let mut stored = Vec::from_iter(groups.iter().filter(|it| stores_group(it.hands, it.men)));
    stored.sort_by_key(|group| (group.hands, group.men));
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &group in stored {
        parts
            .entry(Part::of(group.hands, group.men))
            .or_default()
            .push(group);
    }
    parts
}

/// About how many of a group's positions are stored.
fn work(tables: &Tables, group: Group) -> usize {
    let share = match (group.hands, group.men) {
        ([0, 0], [ours, theirs]) if ours > theirs => 2,
        ([0, 0], [ours, _]) if ours > 3 => 4,
        _ => 1,
    };
    group.size(tables) / share
}

fn group_blocks(
    tables: &Tables,
    network: &Network,
    group: Group,
    on_block: &(dyn Fn(usize) + Sync),
) -> Result<Vec<u8>, PackingError> {
    // A canonical key begins with the least of the forms of the mover's men.
    let mut least_forms = subsets(BOARD.all(), group.men[0]);
    least_forms.retain(|&ours| forms(ours).all(|form| ours.bits() <= form.bits()));
    let a_block = (POSITIONS_A_BLOCK * least_forms.len()).div_ceil(work(tables, group));
    let block = |least_forms: &[PointSet]| {
        let (mut solved, mut example) = (Vec::<(Guess, Value)>::new(), None);
        for &ours in least_forms {
            let positions = Vec::from_iter(stored_positions(group, ours));
            // Apart from the network's work, the waits for memory overlap.
            let values: Result<Vec<_>, _> = positions.iter().map(|it| tables.value(it)).collect();
            let guesses = positions.iter().map(|it| Guess::of_canonical(network, it));
            solved.extend(guesses.zip(values?));
            example = example.or(positions.first().copied());
        }
        on_block(solved.len());
        match example {
            Some(example) => write_block(&example, &solved).ok_or(PackingError::Wrong(example)),
            None => Ok(Vec::new()),
        }
    };
    let blocks: Result<Vec<_>, _> = least_forms
        .par_chunks(a_block)
        .with_max_len(1)
        .map(block)
        .collect();
    Ok(blocks?.concat())
}

fn forms(men: PointSet) -> impl Iterator<Item = PointSet> {
    Symmetry::all().map(move |symmetry| symmetry.set(BOARD, men))
}

/// The stored positions with canonical keys in which the mover has the men `ours`.
fn stored_positions(group: Group, ours: PointSet) -> impl Iterator<Item = Position> {
    let is_symmetric = forms(ours).skip(1).any(|form| form == ours);
    let position = move |theirs| {
        let setup = Setup {
            men: [ours, theirs],
            hands: group.hands,
            ..Setup::default()
        };
        setup.position(Variant::Nine.into()).ok()
    };
    (subsets(BOARD.all() - ours, group.men[1]).into_iter())
        .filter(move |&theirs| stores(group.hands, [ours, theirs]))
        .filter_map(position)
        .filter(move |it| !is_symmetric || it.canonical().0 == it.key())
}

/// The subsets of a size, in rising order of their bits.
fn subsets(whole: PointSet, size: u8) -> Vec<PointSet> {
    fn extend(subsets: &mut Vec<PointSet>, chosen: PointSet, rest: PointSet, size: u8) {
        if size == 0 {
            return subsets.push(chosen);
        }
        for highest in rest.iter().skip(usize::from(size) - 1) {
            let below = rest & PointSet::from_bits(highest.set().bits() - 1);
            extend(subsets, chosen | highest.set(), below, size - 1);
        }
    }
    let mut subsets = Vec::with_capacity(whole.count_subsets(size));
    extend(&mut subsets, PointSet::EMPTY, whole, size);
    subsets
}

/// Every stored value was checked in its block. This checks the way to the blocks, and the search.
fn check_samples(tables: &Tables, pack: &Pack, group: Group) -> Result<(), PackingError> {
    let (mut rng, size) = (Rng::new(1), group.size(tables));
    for position in (0..SAMPLES_A_GROUP).filter_map(|_| group.position(tables, rng.below(size))) {
        if pack.value(&position) != Some(tables.value(&position)?) {
            return Err(PackingError::Wrong(position));
        }
    }
    Ok(())
}
