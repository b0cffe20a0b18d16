//! Beginner, Easy and Medium: short searches with the lapses of attention that people have.

use crate::{
    Analysis, Game, Level, Limit, Monitor, MoveList, Rng,
    search::{Budget, FullWidth, Memory, RootMove, Search, Wanted},
};

/// How far a level looks, and how it errs.
pub(super) struct Temperament {
    nodes: u64,
    depth: u8,
    /// In how many turns of a hundred it forgets to ask what the opponent threatens.
    ignores_replies: u8,
    /// In how many turns of a hundred it fails to see that it can close a mill.
    overlooks_mill: u8,
    /// By how much it may misjudge a move, where a man is 100.
    blur: usize,
}

impl Temperament {
    pub fn of(level: Level) -> Option<Self> {
        match level {
            Level::Beginner => Some(Self {
                nodes: 200,
                depth: 2,
                ignores_replies: 90,
                overlooks_mill: 30,
                blur: 280,
            }),
            Level::Easy => Some(Self {
                nodes: 2_000,
                depth: 2,
                ignores_replies: 25,
                overlooks_mill: 10,
                blur: 50,
            }),
            Level::Medium => Some(Self {
                nodes: 20_000,
                depth: 4,
                ignores_replies: 8,
                overlooks_mill: 0,
                blur: 30,
            }),
            Level::Hard | Level::Master => None,
        }
    }

    /// More time or nodes than the level's own make it no stronger, so it plays alike on every device.
    pub fn choose(
        &self,
        game: &Game,
        mut moves: MoveList,
        limit: Limit,
        rng: &mut Rng,
        memory: &mut Memory,
        monitor: &mut dyn Monitor,
    ) -> Analysis {
        if rng.chance(self.overlooks_mill) && moves.iter().any(|mv| mv.capture().is_none()) {
            moves.retain(|mv| mv.capture().is_none());
        }
        let depth = if rng.chance(self.ignores_replies) {
            1
        } else {
            self.depth
        };
        let asked = Budget::new(limit, self.nodes, depth);
        let budget = Budget::new(
            Limit::Nodes(asked.nodes.min(self.nodes)),
            self.nodes,
            asked.depth,
        );
        let mut search = Search::new(game, budget, memory, monitor);
        let (ranked, depth) = search.deepen(&FullWidth, RootMove::plain(&moves), Wanted::All);
        let chosen = ranked
            .into_iter()
            .max_by_key(|root| root.score + rng.below(self.blur) as i32);
        search.analysis(&FullWidth, chosen.as_slice(), depth)
    }
}
