//! Scores for a whole game that agree with each other, and with the values that are known.

use merels_engine::{Score, Value};

use super::score::{backed_up, better, score_of_choice};

/// Each list has an entry for the start and for the position after each move.
pub struct Verdicts {
    /// For the side to move.
    pub scores: Vec<Score>,
    /// Of the best move that was not played, if there is one.
    pub others: Vec<Option<Score>>,
}

impl Verdicts {
    /// `at_end` is the last position's score, unless the game could go on from there.
    pub fn new(others: Vec<Option<Score>>, known: &[Option<Value>], at_end: Score) -> Self {
        let mut scores = vec![at_end; others.len()];
        for ply in (0..others.len()).rev() {
            let played = scores.get(ply + 1).copied().map(backed_up);
            let choices = played.into_iter().chain(others[ply]);
            let found = choices.reduce(score_of_choice).unwrap_or(at_end);
            scores[ply] = known[ply]
                .filter(|_| !found.is_proved())
                .map_or(found, Score::of_unknown_length);
        }
        let mut verdicts = Self { scores, others };
        (1..known.len()).for_each(|next| verdicts.reconcile(next - 1));
        verdicts
    }

    /// Makes the estimates for a position's moves agree with its value, which may be known exactly.
    /// A move that seems better than that value is lowered to it. The move that seems best is
    /// raised to it, since some move must keep the value.
    fn reconcile(&mut self, ply: usize) {
        let (value, played) = (self.scores[ply].value(), backed_up(self.scores[ply + 1]));
        let other_is_best = self.others[ply].is_some_and(|other| better(other, played));
        let is_wrong = |score: Score, is_best: bool| {
            !score.is_exact() && (score.value() > value || is_best && score.value() < value)
        };
        let estimate = self.scores[ply].as_estimate();
        if self.others[ply].is_some_and(|other| is_wrong(other, other_is_best)) {
            self.others[ply] = Some(estimate);
        }
        if is_wrong(played, !other_is_best) {
            self.scores[ply + 1] = backed_up(estimate);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Score::{Draw, Estimate};

    fn after_known(value: Value, others: [i16; 3]) -> (Vec<Score>, Vec<Option<Score>>) {
        let others = others.map(|other| Some(Estimate(other))).into();
        let verdicts = Verdicts::new(others, &[Some(value), None, None], Draw);
        (verdicts.scores, verdicts.others)
    }

    #[test]
    fn no_move_is_worth_more_than_a_known_value() {
        let (scores, others) = after_known(Value::Draw, [700, -900, 600]);
        assert_eq!(scores, [Draw, Estimate(0), Estimate(0)]);
        assert_eq!(others[..2], [Some(Estimate(0)), Some(Estimate(-900))]);
    }

    #[test]
    fn a_known_win_goes_to_the_likeliest_move() {
        let (scores, others) = after_known(Value::Win, [300, 0, 0]);
        assert_eq!((scores[1], others[0]), (Estimate(0), Some(Estimate(999))));
        let (scores, others) = after_known(Value::Win, [100, -300, 400]);
        assert_eq!(scores, [Estimate(1000), Estimate(-999), Estimate(999)]);
        assert_eq!(others[0], Some(Estimate(100)));
    }
}
