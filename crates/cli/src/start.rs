//! A game from a position and moves given as text.

use anyhow::{Context, Result};
use merels_engine::{Game, Position, Rules};

/// Plays `moves` from `position`, or from the empty board.
pub fn game<'a>(
    rules: Rules,
    position: Option<&str>,
    moves: impl Iterator<Item = &'a str>,
) -> Result<Game> {
    let mut game = match position {
        Some(text) => Position::parse(rules, text).context("bad position")?.into(),
        None => Game::new(rules),
    };
    for (number, text) in (1..).zip(moves) {
        game.play_text(text)
            .with_context(|| format!("move {number}, \"{text}\", is illegal"))?;
    }
    Ok(game)
}
