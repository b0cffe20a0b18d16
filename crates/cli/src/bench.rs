//! `merels bench`.

use std::io::{self, Write};

use anyhow::Result;
use merels_engine::{Level, Monitor, Variant};

use merels_measure::Stopwatch;

#[derive(clap::Args)]
pub struct Args {
    /// The level whose search is timed: its name, or 1 to 16
    #[arg(long, default_value_t = Level::HARD)]
    level: Level,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut engine = merels_knowledge::engine(Variant::Nine);
        let mut stopwatch = Stopwatch::start();
        let nodes = engine.bench(self.level);
        let (rate, time) = (stopwatch.nodes_per_second(nodes), stopwatch.elapsed_ms());
        Ok(writeln!(
            io::stdout(),
            "{nodes} nodes {time} ms {rate} nps"
        )?)
    }
}
