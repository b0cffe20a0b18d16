//! Games such as people of every strength play: the source of exams, puzzles and figures.

use anyhow::{Context, Result};
use merels_engine::{Engine, Game, Level, Limit, NoClock, Rng};

use crate::Oracle;

/// A player is one of these, each as likely as the others.
const STRENGTHS: [(Level, u64); 6] = [
    (Level::BEGINNER, 200),
    (Level::EASY, 2_000),
    (Level::MEDIUM, 2_000),
    (Level::MEDIUM, 5_000),
    (Level::HARD, 1_000),
    (Level::HARD, 5_000),
];
/// In so many cases of a hundred, a player thinks again about a move that gives up value. That
/// stands in for strong players at little cost, and leads to level endings.
const CARE: [u8; 4] = [0, 0, 70, 95];
/// Later play is mostly shuffling.
const LONGEST_GAME: usize = 120;
const SECOND_THOUGHTS: usize = 3;

/// Makes games between players of varied strength. Master takes no part, so nothing made from
/// them leans toward or against it.
pub struct PlausibleGames<'a> {
    oracle: Oracle<'a>,
    engine: Engine,
}

impl<'a> PlausibleGames<'a> {
    /// Games of the oracle's variant.
    pub fn new(oracle: Oracle<'a>) -> Self {
        Self {
            oracle,
            engine: Engine::new(),
        }
    }

    /// Plays a game.
    ///
    /// # Errors
    ///
    /// If a table cannot be read.
    pub fn play(&mut self, rng: &mut Rng) -> Result<Game> {
        let players = [(); 2].map(|()| {
            (
                STRENGTHS[rng.below(STRENGTHS.len())],
                CARE[rng.below(CARE.len())],
            )
        });
        let mut game = Game::new(self.oracle.0.variant().into());
        while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
            let ((level, nodes), care) = players[game.position().turn().index()];
            let sound = rng
                .chance(care)
                .then(|| self.oracle.keeping(game.position()))
                .transpose()?;
            let mut ideas = (0..=SECOND_THOUGHTS).filter_map(|_| {
                self.engine
                    .choose(
                        &game,
                        level,
                        Limit::Nodes(nodes),
                        rng.next_u64(),
                        &mut NoClock,
                    )
                    .best_move()
            });
            let mv = match sound {
                Some(sound) => ideas
                    .find(|mv| sound.contains(mv))
                    .or_else(|| rng.pick(&sound)),
                None => ideas.next(),
            };
            game.play(mv.context("the game is over")?)?;
        }
        Ok(game)
    }
}
