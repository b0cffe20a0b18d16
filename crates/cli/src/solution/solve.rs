//! `merels solve`.

use anyhow::Result;
use merels_solver::{Options, solve};

use super::Place;
use crate::meter::Meter;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    place: Place,
    /// Solve only the moving phase, with up to this many men a side
    #[arg(long)]
    most_men: Option<u8>,
    /// Keep the distance to the end for the moving phase with up to this many men a side
    #[arg(long, default_value_t = Options::default().distance_men)]
    distance_men: u8,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (meter, options) = (
            Meter::new(),
            Options {
                most_men: self.most_men,
                distance_men: self.distance_men,
            },
        );
        Ok(solve(
            &self.place.dir,
            self.place.variant,
            options,
            &|progress| meter.show(progress),
        )?)
    }
}
