//! Which first moves and replies leave the most ways to go wrong.

use std::{
    collections::{HashMap, HashSet},
    fmt::Write,
};

use anyhow::Result;
use merels_engine::{Position, Value};
use merels_measure::{Oracle, baseline};

const TURNS: u8 = 3;

pub fn write(text: &mut String, oracle: Oracle) -> Result<()> {
    let mut risks = Risks {
        oracle,
        known: HashMap::new(),
    };
    let first_moves = distinct_moves(&Position::start(oracle.0.variant().into()));
    let replies = first_moves.iter().flat_map(|(first, position)| {
        distinct_moves(position)
            .into_iter()
            .map(move |(reply, next)| (format!("{first} {reply}"), next))
    });
    for (title, openings) in [
        ("first move", first_moves.clone()),
        ("first move and reply", replies.collect()),
    ] {
        writeln!(
            text,
            "\n# Each {title}, without mirror images: its value for the side that moved last, how many answers"
        )?;
        writeln!(
            text,
            "# give up value, and the exact chance that an opponent who closes or blocks a mill when able, \
             and otherwise"
        )?;
        writeln!(
            text,
            "# places at random, does so within {TURNS} turns against the trickiest sound play."
        )?;
        writeln!(text, "{title}\tvalue\twrong answers\tanswers\tgoes wrong %")?;
        for (moves, position) in openings {
            let (value, wrong) = (-oracle.value(&position)?, oracle.wrong_moves(&position)?);
            let risk = 100.0 * risks.of(&position, TURNS)?;
            writeln!(
                text,
                "{moves}\t{}\t{}\t{}\t{risk:.1}",
                value.id(),
                wrong.count,
                wrong.of
            )?;
        }
    }
    Ok(())
}

/// One move of each symmetry class, as text, with the position after it.
fn distinct_moves(position: &Position) -> Vec<(String, Position)> {
    let mut seen = HashSet::new();
    let moves = position
        .legal_moves()
        .into_iter()
        .map(|mv| (mv.text(position.board()), position.after(mv)));
    moves
        .filter(|(_, next)| seen.insert(next.canonical().0))
        .collect()
}

struct Risks<'a> {
    oracle: Oracle<'a>,
    known: HashMap<(u64, u8), f64>,
}

impl Risks<'_> {
    /// The chance that the baseline player, to move, gives up value within `turns`.
    fn of(&mut self, position: &Position, turns: u8) -> Result<f64> {
        let key = (position.canonical().0, turns);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let (value, choices) = (self.oracle.value(position)?, baseline::choices(position));
        if value == Value::Loss {
            return Ok(0.0);
        }
        let mut sum = 0.0;
        for next in choices.iter().map(|&mv| position.after(mv)) {
            if -self.oracle.value(&next)? < value {
                sum += 1.0;
            } else if turns > 1 {
                let mut worst = 0.0f64;
                for mv in self.oracle.keeping(&next)? {
                    worst = worst.max(self.of(&next.after(mv), turns - 1)?);
                }
                sum += worst;
            }
        }
        let risk = sum / choices.len() as f64;
        self.known.insert(key, risk);
        Ok(risk)
    }
}
