//! Unbeatable: the proved rule for as long as a game is one that the proof covers, and Master in any other.

use crate::{
    Analysis, Engine, Game, Level, Limit, Line, Monitor, Move, Position, Rng,
    knowledge::unbeatable::{Bans, Decision, Rule},
};

/// Enough to win the club endings, in a few milliseconds.
const ENDING_NODES: u64 = 20_000;

impl Engine {
    pub(super) fn choose_as_unbeatable(
        &mut self,
        game: &Game,
        limit: Limit,
        seed: u64,
        rng: &mut Rng,
        monitor: &mut dyn Monitor,
    ) -> Analysis {
        let position = game.position();
        let rule = self.knowledge.under(position.rules()).unbeatable_rule();
        let limit = match rule.map(|rule| (rule.decide(position), rule)) {
            // Master takes only moves that keep the value in the club endings.
            Some((Decision::Known(_), _)) => Limit::Nodes(ENDING_NODES),
            Some((Decision::Play(choices), rule)) if has_followed(&rule, game) => {
                let mut moves = position.legal_moves();
                let nodes = moves.len() as u64;
                moves.retain(|&mut mv| is_among(position, mv, &choices));
                let lines = rng.pick(&moves).map(|mv| Line {
                    first: mv,
                    continuation: [].into(),
                    score: rule.estimate(&position.after(mv)),
                });
                return Analysis {
                    lines: lines.into_iter().collect(),
                    depth: 1,
                    nodes,
                };
            }
            _ => limit,
        };
        self.choose(game, Level::MASTER, limit, seed, monitor)
    }
}

/// Whether the game began where the proof does, and the side to move has kept to the rule since.
fn has_followed(rule: &Rule<Bans>, game: &Game) -> bool {
    let turns = game.positions().iter().zip(game.moves());
    let mut own_turns = turns.filter(|(before, _)| before.turn() == game.position().turn());
    Level::UNBEATABLE.starting_at(game.start()) == Level::UNBEATABLE
        && own_turns.all(|(before, &mv)| {
            matches!(rule.decide(before), Decision::Play(choices) if is_among(before, mv, &choices))
        })
}

/// Whether a move leads to the same position as one of `choices`, or to a symmetric one.
fn is_among(position: &Position, mv: Move, choices: &[Move]) -> bool {
    let outcome = |mv: Move| position.after(mv).canonical().0;
    choices.iter().any(|&choice| outcome(choice) == outcome(mv))
}
