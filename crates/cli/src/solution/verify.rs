//! `merels verify`.

use std::io::{self, Write};

use anyhow::Result;
use merels_solver::{Verified, verify};

use super::Place;
use crate::meter::Meter;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    place: Place,
    /// How many positions of the large tables to check
    #[arg(long, default_value_t = 10_000_000)]
    samples: usize,
    /// Chooses the sample
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let meter = Meter::new();
        let Verified { whole, sampled } =
            verify(&self.place.open()?, self.samples, self.seed, &|progress| {
                meter.show(progress)
            })?;
        drop(meter);
        Ok(writeln!(
            io::stdout(),
            "all right: {whole} positions of the small tables, and {sampled} sampled from the others"
        )?)
    }
}
