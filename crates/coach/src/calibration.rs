//! Estimates that mean what they say in the standard game.
//!
//! A search understates a win that lies far ahead, because the defender picks the line that the
//! network is least sure of. Against the solution, a position with an estimate of only 100 is won
//! about as often as not.

use merels_engine::{Analysis, Rules, Score, Variant};

/// The search's estimate, and the share of such positions that are won, both in thousandths.
const CURVE: [(i32, i32); 7] = [
    (0, 0),
    (10, 40),
    (40, 140),
    (100, 500),
    (250, 760),
    (500, 930),
    (1000, 1000),
];

/// The same lines in the same order. No other rules have a solution to measure estimates against.
pub fn calibrated(mut analysis: Analysis, rules: Rules) -> Analysis {
    if rules.variant == Variant::Nine && rules.has_standard_moves() {
        for line in &mut analysis.lines {
            if let Score::Estimate(estimate) = &mut line.score {
                *estimate = estimate.signum() * on_curve(estimate.abs().into()) as i16;
            }
        }
    }
    analysis
}

fn on_curve(estimate: i32) -> i32 {
    let mut segments = CURVE.iter().zip(&CURVE[1..]);
    let segment = segments.find(|(_, (end, _))| estimate <= *end);
    segment.map_or(estimate, |((x0, y0), (x1, y1))| {
        y0 + (estimate - x0) * (y1 - y0) / (x1 - x0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_curve_keeps_the_order_and_the_range_of_estimates() {
        let curve: Vec<_> = (0..=1000).map(on_curve).collect();
        assert!(curve.is_sorted());
        assert_eq!((curve[0], curve[1000]), (0, 1000));
    }
}
