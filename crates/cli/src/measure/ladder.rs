//! `merels ladder` and `merels lapses`.

use anyhow::Result;
use clap::value_parser;
use merels_engine::{Level, Variant};
use merels_measure::{Ladder, Lapses, Run};

use super::RunArgs;
use crate::pack_option::PackOption;

#[derive(clap::Args)]
pub struct LadderArgs {
    /// nine, six, diagonal, twelve, morabaraba or lasker
    #[arg(long, default_value_t)]
    variant: Variant,
    /// The weakest level that plays
    #[arg(long, default_value_t = Level::LADDER[0])]
    from: Level,
    /// The strongest level that plays
    #[arg(long, default_value_t = Level::MASTER)]
    to: Level,
    /// How many games for each step; two share each opening
    #[arg(long, default_value_t = 100)]
    games: u32,
    /// The nodes for a move from Hard up; Master gets a quarter, as in a game
    #[arg(long, default_value_t = Ladder::default().nodes, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    #[command(flatten)]
    pack: PackOption,
    #[command(flatten)]
    run: RunArgs,
}

impl LadderArgs {
    pub fn run(self) -> Result<()> {
        let mut ladder = Ladder::default();
        ladder.variant = self.variant;
        ladder.levels = self.from..=self.to;
        ladder.games = self.games as usize;
        ladder.nodes = self.nodes;
        ladder.pack = self.pack.read()?;
        self.run.report("games", |run| ladder.play(run)).map(drop)
    }
}

#[derive(clap::Args)]
pub struct LapsesArgs {
    /// nine, six, diagonal, twelve, morabaraba or lasker
    #[arg(long, default_value_t)]
    variant: Variant,
    /// How many positions of each kind
    #[arg(long, default_value_t = 500, value_parser = value_parser!(u16).range(1..))]
    positions: u16,
    #[command(flatten)]
    run: RunArgs,
}

impl LapsesArgs {
    pub fn run(self) -> Result<()> {
        let count = |run: &Run| Lapses::count(self.variant, self.positions.into(), run);
        self.run.report("positions", count).map(drop)
    }
}
