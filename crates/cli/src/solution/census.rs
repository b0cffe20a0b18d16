//! `merels census`.

use std::io::{self, Write};

use anyhow::Result;
use merels_solver::{census, count_classes};

use super::Place;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    place: Place,
    /// Count the groups with at most this many men on the board, both sides together
    #[arg(long, default_value_t = 7)]
    on_board: u8,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (tables, variant) = (self.place.open()?, self.place.variant);
        let (groups, mut out) = (tables.groups()?, io::stdout());
        writeln!(
            out,
            "placements\tmover\tother\twins\tdraws\tlosses\tlongest win\tlongest loss"
        )?;
        for &group in groups
            .iter()
            .filter(|group| group.men[0] + group.men[1] <= self.on_board)
        {
            let placements = 2 * variant.men() - group.hands[0] - group.hands[1];
            // Of the placing phase, only the groups without a capture.
            if group.hands != [0, 0] && group.men[0] + group.men[1] != placements {
                continue;
            }
            let (count, [mover, other]) = (census(&tables, group)?, group.men);
            let [win, loss] = [count.longest_win, count.longest_loss]
                .map(|plies| plies.map_or("-".into(), |plies| plies.to_string()));
            writeln!(
                out,
                "{placements}\t{mover}\t{other}\t{}\t{}\t{}\t{win}\t{loss}",
                count.wins, count.draws, count.losses
            )?;
        }
        let moving = groups.iter().filter(|group| group.hands == [0, 0]);
        let classes: u64 = moving
            .map(|group| count_classes(variant.board(), group.men))
            .sum();
        Ok(writeln!(
            out,
            "# The tables of the moving phase hold {classes} classes."
        )?)
    }
}
