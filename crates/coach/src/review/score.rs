//! Reckoning with scores, without ever turning an estimate into a proof.

use merels_engine::{Outcome, Score, Value};

/// For the side to move when the board has ended the game. It never ends one in that side's favour.
pub fn score_at_end(outcome: Option<Outcome>) -> Score {
    match outcome.and_then(|outcome| outcome.winner) {
        Some(_) => Score::LossIn(0),
        None => Score::Draw,
    }
}

/// What a move is worth to its mover, from the score of the position that it leads to.
pub fn backed_up(after: Score) -> Score {
    match after {
        Score::WinIn(plies) => Score::LossIn(plies.saturating_add(1)),
        Score::LossIn(plies) => Score::WinIn(plies.saturating_add(1)),
        Score::Draw => Score::Draw,
        Score::Estimate(thousandths) => Score::Estimate(-thousandths),
    }
}

/// Whether a player would rather have `one` than `other`.
pub fn better(one: Score, other: Score) -> bool {
    one.rank() > other.rank()
}

/// The score of a position with these two moves. One exact win makes it an exact win; a draw or a
/// loss is exact only if both moves are.
pub fn score_of_choice(one: Score, other: Score) -> Score {
    let best = if better(other, one) { other } else { one };
    if (best.is_exact() && best.value() == Value::Win) || (one.is_exact() && other.is_exact()) {
        best
    } else {
        best.as_estimate()
    }
}

/// A doubtful estimate swings from one depth to the next, so the earlier one keeps a third of its
/// say. A clear one is usually a discovery, and stands alone.
pub fn steadied(latest: Score, earlier: Option<Score>) -> Score {
    const CLEAR: i16 = 900;
    match (latest, earlier) {
        (Score::Estimate(latest), Some(Score::Estimate(earlier))) if latest.abs() < CLEAR => {
            Score::Estimate((2 * latest + earlier) / 3)
        }
        _ => latest,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Score::{Draw, Estimate, LossIn, WinIn};

    const WIN: Score = Score::of_unknown_length(Value::Win);
    const LOSS: Score = Score::of_unknown_length(Value::Loss);

    #[test]
    fn a_choice_is_proved_only_if_no_estimate_could_overturn_it() {
        for (one, other, choice) in [
            (WinIn(5), Estimate(1000), WinIn(5)),
            (WinIn(5), WinIn(3), WinIn(3)),
            (Draw, Estimate(-900), Estimate(0)),
            (Draw, LossIn(2), Draw),
            (LossIn(2), LossIn(8), LossIn(8)),
            (LossIn(2), Estimate(-990), Estimate(-990)),
            (LossIn(2), LOSS, LOSS),
            (Draw, LOSS, Draw),
            (WIN, Estimate(990), WIN),
            (LOSS, Estimate(-990), Estimate(-990)),
        ] {
            assert_eq!(
                (score_of_choice(one, other), score_of_choice(other, one)),
                (choice, choice)
            );
        }
    }
}
