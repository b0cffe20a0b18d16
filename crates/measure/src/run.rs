//! Numbered jobs shared among threads.

use std::{
    collections::BTreeMap,
    path::Path,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::{Context, Result};
use merels_engine::Rng;
use serde::{Serialize, de::DeserializeOwned};

use crate::journal::Journal;

/// How a yardstick is run.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    /// Decides the openings and every choice by chance.
    pub seed: u64,
    /// How many jobs run at once. Limits in time need a free core for each.
    pub threads: usize,
    /// The file that keeps each result, from which a later run goes on.
    pub results: Option<&'a Path>,
    /// Hears how many jobs are done, and how many there are.
    pub progress: &'a dyn Fn(usize, usize),
}

impl Default for Run<'_> {
    fn default() -> Self {
        Self {
            seed: 1,
            threads: 1,
            results: None,
            progress: &|_, _| {},
        }
    }
}

impl Run<'_> {
    /// The results of jobs `0..count` in their order. Each thread makes its own `worker`.
    ///
    /// `settings` names everything but the seed that a result depends on.
    ///
    /// # Errors
    ///
    /// The first error of a worker or a job, or if the file of results is unusable.
    pub fn jobs<W, T: Serialize + DeserializeOwned + Send>(
        &self,
        settings: &str,
        count: usize,
        worker: impl Fn() -> Result<W> + Sync,
        job: impl Fn(&mut W, usize, &mut Rng) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let seed = self.seed;
        let (mut journal, mut results) = match self.results {
            Some(path) => Journal::open(path, &format!("{settings}, seed {seed}"))
                .map(|(journal, results)| (Some(journal), results))
                .with_context(|| format!("cannot use {}", path.display()))?,
            None => (None, BTreeMap::new()),
        };
        results.retain(|&number, _| number < count);
        let open: Vec<_> = (0..count)
            .filter(|number| !results.contains_key(number))
            .collect();
        let next = AtomicUsize::new(0);
        (self.progress)(results.len(), count);

        thread::scope(|scope| {
            // Once the receiver is gone, each thread stops after its job.
            let (sender, receiver) = mpsc::channel();
            for _ in 0..self.threads.max(1).min(open.len()) {
                let (sender, open, next, worker, job) =
                    (sender.clone(), &open, &next, &worker, &job);
                scope.spawn(move || {
                    let mut worker = match worker() {
                        Ok(worker) => worker,
                        Err(error) => return drop(sender.send(Err(error))),
                    };
                    while let Some(&number) = open.get(next.fetch_add(1, Ordering::Relaxed)) {
                        let result =
                            job(&mut worker, number, &mut Rng::for_job(seed, number as u64));
                        if sender.send(result.map(|result| (number, result))).is_err() {
                            break;
                        }
                    }
                });
            }
            drop(sender);
            for done in receiver {
                let (number, result) = done?;
                if let Some(journal) = &mut journal {
                    journal.append(number, &result)?;
                }
                results.insert(number, result);
                (self.progress)(results.len(), count);
            }
            Ok(results.into_values().collect())
        })
    }
}
