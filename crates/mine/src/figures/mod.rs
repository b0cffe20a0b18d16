//! The figures for the guide's page on what the solution shows.

mod games;
mod openings;

use std::fmt::{self, Write};

use anyhow::Result;
use merels_engine::{Position, Rng, Setup, Value};
use merels_measure::{Oracle, Run};

const RANDOM_POSITIONS: usize = 10_000;

/// How many cases were lost, drawn and won. It prints as their number and the three shares.
#[derive(Clone, Copy, Debug, Default)]
struct Tally([u32; 3]);

impl Tally {
    const COLUMNS: &str = "cases\twin %\tdraw %\tloss %";

    fn add(&mut self, value: Value) {
        self.0[value as usize] += 1;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cases: u32 = self.0.iter().sum();
        let [loss, draw, win] = self
            .0
            .map(|count| 100.0 * f64::from(count) / f64::from(cases.max(1)));
        write!(f, "{cases}\t{win:.1}\t{draw:.1}\t{loss:.1}")
    }
}

/// Whether neither side could close a mill if it were to move, so that the count of men is settled.
fn is_quiet(position: &Position) -> bool {
    [*position, position.with_turn_passed()]
        .iter()
        .all(|view| merels_measure::baseline::threatened(view).is_empty())
}

/// Tables with tabs between the columns, each under a comment that gives its method.
///
/// # Errors
///
/// If a table or the file of results is unusable.
pub fn figures(oracle: Oracle, games: usize, run: &Run) -> Result<String> {
    let mut text = format!(
        "# merels figures 1: {}, {games} games, seed {}\n",
        oracle.0.variant(),
        run.seed
    );
    openings::write(&mut text, oracle)?;
    games::write(&mut text, oracle, games, run)?;
    write_material(&mut text, oracle, &mut Rng::new(run.seed))?;
    Ok(text)
}

fn write_material(text: &mut String, oracle: Oracle, rng: &mut Rng) -> Result<()> {
    let variant = oracle.0.variant();
    writeln!(
        text,
        "\n# Men put down at random, with empty hands and no mill threatened: the value for the side to move."
    )?;
    writeln!(text, "its men\tthe other's men\t{}", Tally::COLUMNS)?;
    let mut points: Vec<_> = variant.board().points().collect();
    let counts = 3..=usize::from(variant.men());
    for (ours, theirs) in counts
        .clone()
        .flat_map(|ours| counts.clone().map(move |theirs| (ours, theirs)))
    {
        let (mut tally, mut found) = (Tally::default(), 0);
        while found < RANDOM_POSITIONS {
            rng.shuffle(&mut points);
            let men = [&points[..ours], &points[ours..ours + theirs]]
                .map(|men| men.iter().copied().collect());
            let position = Setup {
                men,
                ..Setup::default()
            }
            .position(variant.into())?;
            if is_quiet(&position) {
                tally.add(oracle.value(&position)?);
                found += 1;
            }
        }
        writeln!(text, "{ours}\t{theirs}\t{tally}")?;
    }
    Ok(())
}
