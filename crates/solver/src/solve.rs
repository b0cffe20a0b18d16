//! Makes the tables that are not there yet, stage by stage.

use std::{
    collections::HashMap,
    fs::{self, File, TryLockError},
    io,
    path::Path,
};

use merels_engine::Variant;

use crate::{
    OnProgress, Options, SolveError, SolverProgress,
    plan::{self, Goal, TableStage},
    store::{Content, TableFiles},
    sweep::{Dense, Distances, Sweep, truth},
    table_id::{Claim, TableId},
};

/// About how often a block of the moving phase is worked on, and what a placing block costs in
/// the same unit. They only steer the estimate of the time left.
const MOVING_COST: usize = 40;
const PLACING_COST: usize = 2;

/// Solves `variant` into its own folder under `dir`, on every core.
///
/// Whole tables that are already there are kept, so a run that was killed goes on from its last
/// stage, and a damaged table is made again.
///
/// # Errors
///
/// If the options do not suit the variant, or the folder cannot be written or lacks the space.
pub fn solve(
    dir: &Path,
    variant: Variant,
    options: Options,
    on_progress: OnProgress,
) -> Result<(), SolveError> {
    let mut stages = plan::stages(variant, options)?;
    let store = TableFiles::new(dir, variant);
    let _lock = lock(&store.dir)?;
    on_progress(SolverProgress {
        fraction: 0.0,
        task: "checking what is there",
    });
    stages.retain(|stage| {
        !stage
            .iter()
            .all(|goal| files(goal).all(|file| is_there(&store, goal.id, file)))
    });
    check_space(&store, &stages)?;

    let total: usize = stages.iter().map(|stage| cost(&store, stage)).sum();
    let (mut done, mut tables) = (0, HashMap::new());
    for stage in &stages {
        let (share, task) = (cost(&store, stage), describe(stage));
        // A stage's length is not known, so its share is approached but never passed.
        let report = |words: usize| {
            let of_estimate = words as f64 / share as f64;
            let within = share as f64 * (1.5 * of_estimate).tanh();
            on_progress(SolverProgress {
                fraction: (done as f64 + within) / total as f64,
                task: &task,
            });
        };
        load_sources(&store, stage, &mut tables)?;
        run(&store, stage, &mut tables, &report)?;
        done += share;
    }
    on_progress(SolverProgress {
        fraction: 1.0,
        task: "solved",
    });
    Ok(())
}

struct FolderLock(File);

impl Drop for FolderLock {
    // Closing is not enough: a program that another thread is just starting shares the file and its lock.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

fn lock(dir: &Path) -> Result<FolderLock, SolveError> {
    let unwritable = |cause: io::Error| SolveError::Unwritable {
        path: dir.into(),
        cause,
    };
    let file = fs::create_dir_all(dir)
        .and_then(|()| File::create(dir.join("lock")))
        .map_err(unwritable)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(SolveError::Busy(dir.into())),
        // Some file systems have no locks, which is no reason to stop.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(FolderLock(file)),
    }
}

/// A goal's files, each with the most men of the loser that it covers.
fn files(goal: &Goal) -> impl Iterator<Item = (Content, u8)> {
    [(Content::Claims, goal.most_men)]
        .into_iter()
        .chain(goal.distance_men.map(|men| (Content::Distances, men)))
}

fn is_there(store: &TableFiles, id: TableId, (content, most_men): (Content, u8)) -> bool {
    store
        .open(id, content)
        .is_ok_and(|file| file.most_men >= most_men)
}

fn check_space(store: &TableFiles, stages: &[TableStage]) -> Result<(), SolveError> {
    let size = |goal: &Goal| -> usize {
        files(goal)
            .map(|(content, men)| store.file_bytes(goal.id, content, &store.packing(goal.id, men)))
            .sum()
    };
    let needed = stages.iter().flatten().map(size).sum::<usize>() as u64;
    let dir = store.dir.clone();
    match fs4::available_space(&dir) {
        Ok(free) if free >= needed => Ok(()),
        Ok(free) => Err(SolveError::NoSpace { dir, needed, free }),
        Err(cause) => Err(SolveError::Unwritable { path: dir, cause }),
    }
}

fn cost(store: &TableFiles, stage: &TableStage) -> usize {
    let words = |men: u8| store.geometry.blocks(men) * truth::words(store.geometry.variables(men));
    stage
        .iter()
        .map(|goal| {
            words(goal.id.winner_men)
                * if goal.id.is_placing() {
                    PLACING_COST
                } else {
                    MOVING_COST
                }
        })
        .sum()
}

fn describe(stage: &TableStage) -> String {
    let last = stage[stage.len() - 1].id;
    if last.is_placing() {
        format!(
            "placing, {} and {} men in hand",
            last.hands[0], last.hands[1]
        )
    } else {
        format!("moving, {} men of the winner", last.winner_men)
    }
}

/// Leaves in memory just the stage's own tables, empty, and those that they follow from.
fn load_sources(
    store: &TableFiles,
    stage: &TableStage,
    tables: &mut HashMap<TableId, Dense>,
) -> Result<(), SolveError> {
    let sources: Vec<_> = stage.iter().flat_map(|goal| goal.id.sources()).collect();
    tables.retain(|id, _| sources.contains(id));
    tables.values_mut().for_each(Dense::settle);
    tables.extend(
        stage
            .iter()
            .map(|goal| (goal.id, Dense::empty(&store.geometry, goal.id.winner_men))),
    );
    for id in sources {
        if let std::collections::hash_map::Entry::Vacant(slot) = tables.entry(id) {
            slot.insert(store.load(id)?);
        }
    }
    Ok(())
}

fn run(
    store: &TableFiles,
    stage: &TableStage,
    tables: &mut HashMap<TableId, Dense>,
    report: &dyn Fn(usize),
) -> Result<(), SolveError> {
    let blank_distances = |goal: &Goal| {
        let packing = store.packing(goal.id, goal.distance_men?);
        Some(Distances {
            bytes: vec![0; store.geometry.blocks(goal.id.winner_men) * packing.block_len()],
            packing,
        })
    };
    let mut distances: Vec<_> = stage.iter().map(blank_distances).collect();
    let mut worked = 0;
    for ply in 0.. {
        let claim = if ply % 2 == 0 {
            Claim::Loses
        } else {
            Claim::Wins
        };
        let mut changed = false;
        for (goal, distances) in stage
            .iter()
            .zip(&mut distances)
            .filter(|(goal, _)| goal.id.claim == claim)
        {
            let Some(mut table) = tables.remove(&goal.id) else {
                continue;
            };
            let step = Sweep {
                geometry: &store.geometry,
                variant: store.variant,
                id: goal.id,
                most_men: goal.most_men,
                next: &tables[&goal.id.next()],
                after_capture: goal.id.after_capture().map(|id| &tables[&id]),
                first: ply < 2,
            };
            worked += step.run(&mut table, distances.as_mut(), ply);
            changed |= table.has_changed();
            tables.insert(goal.id, table);
            report(worked);
        }
        if ply > 0 && !changed {
            break;
        }
    }
    for (goal, distances) in stage.iter().zip(distances) {
        // A file from a larger run stays, even if another of its stage had to be made again.
        for (content, men) in files(goal).filter(|&file| !is_there(store, goal.id, file)) {
            match (content, &distances) {
                (Content::Distances, Some(distances)) => {
                    store.write(goal.id, content, men, &distances.bytes)?
                }
                _ => store.save(goal.id, men, &tables[&goal.id])?,
            }
        }
    }
    Ok(())
}
