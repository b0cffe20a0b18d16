//! Telling equal moves apart: by how many replies to them lose, and by the player's own games.

use merels_coach::{OwnGames, Replies, RepliesQuestion, Tally, representative};
use merels_engine::{Move, Score, Value};

use super::Chapter;

/// A move that is worth comparing with others. It stands for its mirror images too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The move.
    pub mv: Move,
    /// What it is worth, once that is known.
    pub score: Option<Score>,
    /// How testing it is, if it is one of the equal moves and has been looked at.
    pub replies: Option<Replies>,
    /// How it went in the player's games.
    pub tally: Tally,
}

impl Chapter {
    /// The moves that draw, where no move does better and there is a choice.
    fn equal_moves(&self) -> Vec<Move> {
        let lines = self.analysis().map_or(&[][..], |analysis| &analysis.lines);
        let best = lines
            .iter()
            .take_while(|line| line.score.value() == Value::Draw);
        let mut moves = Vec::new();
        for mv in best.map(|line| representative(self.game.position(), line.first)) {
            if !moves.contains(&mv) {
                moves.push(mv);
            }
        }
        if moves.len() < 2 {
            moves.clear();
        }
        moves
    }

    /// What the engine should count before it goes on with [`Chapter::question`].
    pub fn replies_question(&self) -> Option<RepliesQuestion> {
        let known = &self.findings()?.replies;
        let mut moves = self.equal_moves();
        moves.retain(|&mv| known.iter().all(|replies| replies.mv != mv));
        (!moves.is_empty()).then(|| RepliesQuestion {
            line: (&self.game).into(),
            moves,
        })
    }

    /// Takes the answer to a question, unless the chapter has moved on since.
    pub fn learn_replies(&mut self, question: &RepliesQuestion, replies: Vec<Replies>) {
        if question.line == (&self.game).into()
            && let Some(Some(found)) = self.findings.get_mut(self.at)
        {
            found.replies.extend(replies);
        }
    }

    /// How testing a move is, if it is one of the equal moves and has been looked at.
    pub fn replies_to(&self, mv: Move) -> Option<Replies> {
        let lines = &self.analysis()?.lines;
        let mut best = lines
            .iter()
            .take_while(|line| line.score.value() == Value::Draw);
        let mv = representative(
            self.game.position(),
            best.find(|line| line.first == mv)?.first,
        );
        self.findings()?
            .replies
            .iter()
            .find(|replies| replies.mv == mv)
            .copied()
    }

    /// The equal moves and those of the player's games: those played most first, then the most testing.
    pub fn candidates(&self, own: &OwnGames) -> Vec<Candidate> {
        let mut moves = own.moves.clone();
        for mv in self.equal_moves() {
            if own.moves.iter().all(|(played, _)| *played != mv) {
                moves.push((mv, Tally::default()));
            }
        }
        let lines = self.analysis().map_or(&[][..], |analysis| &analysis.lines);
        let rank = |it: &Candidate| (it.tally.games, it.replies.map(Replies::share));
        let mut candidates = Vec::new();
        for (mv, tally) in moves {
            let candidate = Candidate {
                mv,
                score: lines
                    .iter()
                    .find(|line| line.first == mv)
                    .map(|line| line.score),
                replies: self.replies_to(mv),
                tally,
            };
            let place = candidates.partition_point(|other| rank(other) >= rank(&candidate));
            candidates.insert(place, candidate);
        }
        candidates
    }
}
