//! `merels perft`.

use std::io::{self, Write};

use anyhow::Result;
use merels_engine::{Variant, perft};

use crate::start;

#[derive(clap::Args)]
pub struct Args {
    /// nine, six, diagonal, twelve, morabaraba or lasker
    #[arg(long, default_value_t)]
    variant: Variant,
    /// How many whole moves each sequence has
    #[arg(long)]
    depth: u8,
    /// Start from this position instead of the empty board
    #[arg(long)]
    position: Option<String>,
    /// Play these moves first, such as "d6 f4"
    #[arg(long, default_value = "")]
    moves: String,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let game = start::game(
            self.variant.into(),
            self.position.as_deref(),
            self.moves.split_whitespace(),
        )?;
        Ok(writeln!(
            io::stdout(),
            "{}",
            perft(game.position(), self.depth)
        )?)
    }
}
