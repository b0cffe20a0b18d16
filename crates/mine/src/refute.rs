//! The answer to each wrong move.

use anyhow::{Context, Result};
use merels_engine::{Engine, Game, Limit, Move, NoClock, Position, Rng, Value};
use merels_measure::Oracle;
use merels_puzzles::{Refutation, Turn};

use crate::gain::Pursuit;

/// Longer lines are hard to follow, and would not fit the page's budget.
const MOST_TURNS: u8 = 3;

/// Fills in a turn's wrong moves.
pub fn refute(oracle: Oracle, engine: &mut Engine, turn: &mut Turn) -> Result<()> {
    let mut moves = turn.position.legal_moves();
    moves.retain(|mv| !turn.right.contains(mv));
    moves.sort();
    for mv in moves {
        let next = turn.position.after(mv);
        let line = match Pursuit::new(oracle, next)?.quickest_line(&next, MOST_TURNS)? {
            Some(line) => line,
            None => vec![best_reply(oracle, engine, &next)?],
        };
        turn.wrong.push(Refutation {
            mv,
            leaves: -oracle.value(&next)?,
            line,
        });
    }
    Ok(())
}

/// The quickest win where that is known, and otherwise the sound reply that looks best.
fn best_reply(oracle: Oracle, engine: &mut Engine, position: &Position) -> Result<Move> {
    let game = Game::from(*position);
    if oracle.value(position)? == Value::Win && oracle.0.distance(position)?.is_some() {
        return oracle.best_move(&game, &mut Rng::new(0));
    }
    let sound = oracle.keeping(position)?;
    engine
        .compare(&game, &sound, Limit::Depth(2), &mut NoClock)
        .best_move()
        .context("the game is over")
}
