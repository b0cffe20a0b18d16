//! `merels figures`.

use anyhow::Result;
use merels_measure::Oracle;

use crate::{measure::RunArgs, solution::Place};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    place: Place,
    /// How many plausible games are looked at
    #[arg(long, default_value_t = 3000)]
    games: u32,
    #[command(flatten)]
    run: RunArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let tables = self.place.open()?;
        self.run
            .report("games", |run| {
                merels_mine::figures(Oracle(&tables), self.games as usize, run)
            })
            .map(drop)
    }
}
