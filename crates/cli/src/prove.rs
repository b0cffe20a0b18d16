//! `merels prove`.

use std::io::{self, Write};

use anyhow::Result;
use merels_engine::Variant;
use merels_proof::{Files, Stage, check_club_endings, walk};
use merels_solver::SolverProgress;

use crate::meter::Meter;

/// Roughly the share of the time that the club endings take.
const CLUB_SHARE: f64 = 0.05;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<()> {
        let (files, meter) = (Files::read(merels_knowledge::bytes)?, Meter::new());
        let (rules, most_men) = (Variant::Nine.into(), Variant::Nine.men());
        let show = |fraction: f64, task: &str| meter.show(SolverProgress { fraction, task });
        let endings = check_club_endings(
            rules,
            &files.network,
            &files.club,
            most_men,
            |[more, fewer]| {
                show(
                    0.0,
                    &format!("the club ending of {more} men against {fewer}"),
                );
            },
        )?;
        let positions = walk(rules, &files.rule(), |stage: Stage| {
            let task = format!("{} positions reached", stage.positions_so_far);
            show(CLUB_SHARE + (1.0 - CLUB_SHARE) * stage.fraction, &task);
        })?;
        drop(meter);
        Ok(write!(
            io::stdout(),
            "{}{endings} club endings follow from the rules\n\
             {positions} positions can be reached, and Unbeatable is lost in none\n",
            files.fingerprint(),
        )?)
    }
}
