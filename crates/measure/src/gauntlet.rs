//! Games against a player that never gives up value and steers to where most replies are wrong.

use std::fmt;

use anyhow::{Context, Result, ensure};
use merels_engine::{Game, Rng, Value};

use crate::{
    Contestant, Oracle, Run, Share,
    contestant::Thinking,
    fault,
    referee::{Played, Referee, Slip, by_stage, colour_in, seated},
};

/// A gauntlet for one candidate, who has White and Black in turn.
#[derive(Clone)]
pub struct Gauntlet<'a> {
    /// Who runs it.
    pub candidate: &'a Contestant,
    /// The opponent and the judge.
    pub oracle: Oracle<'a>,
    /// How many games.
    pub games: usize,
    /// How many random placements that keep the draw open each game.
    pub opening: u8,
}

fn is_into_loss(slip: &Slip) -> bool {
    slip.after == Value::Loss
}

impl Gauntlet<'_> {
    /// Plays the games. Each ends as soon as the candidate is lost.
    ///
    /// # Errors
    ///
    /// If the settings make no gauntlet, an engine cannot start, or a table or the file of results is unusable.
    pub fn play(&self, run: &Run) -> Result<GauntletReport> {
        let (variant, oracle) = (self.oracle.0.variant(), Some(self.oracle));
        ensure!(self.games > 0, "a gauntlet needs at least one game");
        ensure!(
            self.opening <= variant.men(),
            "an opening has at most {} placements",
            variant.men()
        );
        let opponent: Contestant = "perfect".parse()?;
        let referee = Referee {
            oracle,
            is_decisive: is_into_loss,
        };
        let games = run.jobs(
            &format!(
                "gauntlet of {} in {variant}, opening {}",
                self.candidate.text, self.opening
            ),
            self.games,
            || {
                Ok((
                    self.candidate.enter(variant.into(), oracle)?,
                    opponent.enter(variant.into(), oracle)?,
                ))
            },
            |(candidate, opponent), number, rng| {
                let players = seated(colour_in(number), candidate, opponent);
                referee.play(
                    self.opening(rng)?,
                    players,
                    [rng.next_u64(), rng.next_u64()],
                )
            },
        )?;
        Ok(GauntletReport {
            title: format!("{} in the gauntlet of {variant}", self.candidate),
            games,
        })
    }

    fn opening(&self, rng: &mut Rng) -> Result<Game> {
        let mut game = Game::new(self.oracle.0.variant().into());
        for _ in 0..self.opening {
            let keeping = self.oracle.keeping(game.position())?;
            game.play(rng.pick(&keeping).context("the opening ended the game")?)?;
        }
        Ok(game)
    }
}

/// The games of a [`Gauntlet`]. It prints as a summary.
#[derive(Clone, Debug)]
pub struct GauntletReport {
    title: String,
    games: Vec<Played>,
}

impl GauntletReport {
    /// The games in which the candidate walked into a lost position or failed to move.
    pub fn lost(&self) -> Share {
        self.games
            .iter()
            .map(|game| game.fault.is_some() || game.slips.iter().any(is_into_loss))
            .collect()
    }
}

impl fmt::Display for GauntletReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let slips = self
            .games
            .iter()
            .flat_map(|game| &game.slips)
            .filter(|slip| is_into_loss(slip));
        let games = self.games.iter().enumerate();
        let thinking: Thinking = games
            .clone()
            .map(|(number, game)| game.thinking[colour_in(number).index()])
            .sum();
        writeln!(f, "{}: {thinking}", self.title)?;
        writeln!(f, "lost: {}", self.lost())?;
        writeln!(f, "  {}", by_stage(slips))?;
        let faults = games.filter_map(|(number, game)| {
            Some((format!("game {}", number + 1), game.fault.as_ref()?))
        });
        fault::write_all(f, faults)
    }
}
