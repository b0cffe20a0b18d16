//! The computer player and analyst.

mod bench;
mod fallible;

use crate::{
    Analysis, Game, Level, Limit, Monitor, Move, Rng,
    search::{Budget, FullWidth, INFINITY, Memory, Search},
};
use fallible::Temperament;

const HARD_DEPTH: u8 = 20;
const HARD_UNTIMED_NODES: u64 = 10_000_000;

/// Chooses and judges moves. It remembers nothing between calls, so with a limit in nodes or
/// depth the same arguments always give the same answer.
///
/// ```
/// use merels_engine::{Engine, Game, Level, Limit, NoClock, Variant};
///
/// let mut game = Game::new(Variant::Nine.into());
/// for text in ["a7", "d6", "d7"] {
///     game.play_text(text)?;
/// }
/// let answer = Engine::new().choose(&game, Level::Hard, Limit::Depth(2), 1, &mut NoClock);
/// assert_eq!(answer.best_move().unwrap().text(game.position().board()), "g7");
/// # Ok::<(), merels_engine::PlayError>(())
/// ```
#[derive(Debug, Default)]
pub struct Engine {
    memory: Memory,
}

impl Engine {
    /// An engine without Master's knowledge.
    pub fn new() -> Self {
        Self::default()
    }

    /// The move that `level` plays, as the only line; none if no move is legal.
    ///
    /// One `seed` serves a whole game, and different seeds give different games.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        limit: Limit,
        seed: u64,
        monitor: &mut dyn Monitor,
    ) -> Analysis {
        let mut rng = Rng::for_job(
            seed,
            game.position().key() ^ crate::rng::mix(game.moves().len() as u64),
        );
        let mut moves = game.position().legal_moves();
        rng.shuffle(&mut moves);
        if let Some(temperament) = Temperament::of(level) {
            return temperament.choose(game, moves, limit, &mut rng, &mut self.memory, monitor);
        }
        self.search(game, &moves, 0, limit, monitor)
    }

    /// The best move and its score, by the strongest means at hand, as the only line.
    pub fn evaluate(&mut self, game: &Game, limit: Limit, monitor: &mut dyn Monitor) -> Analysis {
        self.search(game, &game.position().legal_moves(), 0, limit, monitor)
    }

    /// A line and a score for every legal move, by the strongest means at hand.
    pub fn analyse(&mut self, game: &Game, limit: Limit, monitor: &mut dyn Monitor) -> Analysis {
        self.compare(game, &game.position().legal_moves(), limit, monitor)
    }

    /// As [`Engine::analyse`], for those of `moves` that are legal.
    pub fn compare(
        &mut self,
        game: &Game,
        moves: &[Move],
        limit: Limit,
        monitor: &mut dyn Monitor,
    ) -> Analysis {
        let mut legal = game.position().legal_moves();
        legal.retain(|mv| moves.contains(mv));
        self.search(game, &legal, INFINITY, limit, monitor)
    }

    fn search(
        &mut self,
        game: &Game,
        moves: &[Move],
        margin: i32,
        limit: Limit,
        monitor: &mut dyn Monitor,
    ) -> Analysis {
        let budget = Budget::new(limit, HARD_UNTIMED_NODES, HARD_DEPTH);
        let mut search = Search::new(game, budget, &mut self.memory, monitor);
        let (mut ranked, depth) = search.deepen(&FullWidth, moves, margin);
        if margin == 0 {
            ranked.truncate(1);
        }
        search.analysis(&FullWidth, &ranked, depth)
    }
}
