//! `merels gauntlet`.

use anyhow::Result;
use merels_measure::{Contestant, Gauntlet, Oracle};

use super::{CONTESTANT_HELP, RunArgs, contestant};
use crate::{pack_option::PackOption, solution::Place};

#[derive(clap::Args)]
#[command(after_help = CONTESTANT_HELP)]
pub struct Args {
    /// The contestant who runs it, such as hard,ms=100
    #[arg(value_parser = contestant)]
    candidate: Contestant,
    #[command(flatten)]
    place: Place,
    /// How many games
    #[arg(long, default_value_t = 200)]
    games: u32,
    /// How many random placements that keep the draw open a game [default: 2, or 0 for unbeatable]
    #[arg(long)]
    opening: Option<u8>,
    #[command(flatten)]
    pack: PackOption,
    #[command(flatten)]
    run: RunArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let tables = self.place.open()?;
        let [candidate] = self.pack.give_to([&self.candidate])?;
        let gauntlet = Gauntlet {
            candidate: &candidate,
            oracle: Oracle(&tables),
            games: self.games as usize,
            opening: self.opening.unwrap_or(candidate.usual_opening()),
        };
        self.run.report("games", |run| gauntlet.play(run)).map(drop)
    }
}
