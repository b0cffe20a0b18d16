//! Confidence intervals.

use std::fmt;

/// The normal quantile for 95% confidence.
const Z: f64 = 1.959_964;

/// A figure between 0 and 1 with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// What was measured.
    pub estimate: f64,
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Interval {
    /// The mean of samples between 0 and 1. As Agresti and Coull do for proportions, about two
    /// samples are imagined at each extreme, so that a clean sweep does not look certain.
    pub fn of_mean(samples: &[f64]) -> Self {
        let (sum, imagined) = (samples.iter().sum::<f64>(), Z * Z / 2.0);
        let count = samples.len() as f64 + 2.0 * imagined;
        let mean = (sum + imagined) / count;
        let squares = samples.iter().map(|sample| sample * sample).sum::<f64>() + imagined;
        let margin = Z * ((squares / count - mean * mean) / count).sqrt();
        Self {
            estimate: sum / samples.len().max(1) as f64,
            low: (mean - margin).max(0.0),
            high: (mean + margin).min(1.0),
        }
    }

    /// A score as a difference in Elo, with its interval.
    pub fn elo(self) -> String {
        let [estimate, low, high] = [self.estimate, self.low, self.high]
            .map(|score| 400.0 * (score / (1.0 - score)).log10());
        format!("{estimate:+.0} (95%: {low:+.0} to {high:+.0})")
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [estimate, low, high] = [self.estimate, self.low, self.high].map(|share| 100.0 * share);
        write!(f, "{estimate:.1}% (95%: {low:.1} to {high:.1})")
    }
}

/// So many cases of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// The cases that count.
    pub count: usize,
    /// All the cases.
    pub of: usize,
}

impl Share {
    /// The share from 0 to 1, and 0 of no cases.
    pub fn fraction(self) -> f64 {
        self.count as f64 / self.of.max(1) as f64
    }

    /// Wilson's interval, which stays honest for counts near zero.
    pub fn interval(self) -> Interval {
        let (count, cases, estimate) = (self.count as f64, self.of as f64, self.fraction());
        let centre = count + Z * Z / 2.0;
        let margin = Z * (count * (1.0 - estimate) + Z * Z / 4.0).sqrt();
        let [low, high] =
            [centre - margin, centre + margin].map(|end| (end / (cases + Z * Z)).clamp(0.0, 1.0));
        Interval {
            estimate,
            low,
            high,
        }
    }
}

impl FromIterator<bool> for Share {
    fn from_iter<I: IntoIterator<Item = bool>>(cases: I) -> Self {
        cases
            .into_iter()
            .fold(Self::default(), |share, counts| Self {
                count: share.count + usize::from(counts),
                of: share.of + 1,
            })
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}, {}", self.count, self.of, self.interval())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_intervals_are_the_known_ones() {
        let text = |count, of| Share { count, of }.to_string();
        assert_eq!(text(0, 200), "0 of 200, 0.0% (95%: 0.0 to 1.9)");
        assert_eq!(text(50, 100), "50 of 100, 50.0% (95%: 40.4 to 59.6)");
        assert_eq!(text(0, 0), "0 of 0, 0.0% (95%: 0.0 to 100.0)");
    }

    #[test]
    fn the_interval_of_a_mean_covers_the_truth_about_95_times_in_100() {
        let mut rng = merels_engine::Rng::new(1);
        let (scores, truth) = ([0.25, 0.5, 0.5, 0.75, 1.0], 0.6);
        let covers = |_| {
            let samples: Vec<_> = (0..100).filter_map(|_| rng.pick(&scores)).collect();
            let interval = Interval::of_mean(&samples);
            (interval.low..=interval.high).contains(&truth)
        };
        let covered: Share = (0..2000).map(covers).collect();
        assert!((0.94..0.98).contains(&covered.fraction()), "{covered}");
    }

    #[test]
    fn a_clean_sweep_is_not_certain() {
        let sweep = Interval::of_mean(&[1.0; 10]);
        assert_eq!(sweep.to_string(), "100.0% (95%: 67.9 to 100.0)");
        assert_eq!(sweep.elo(), "+inf (95%: +130 to +inf)");
    }

    #[test]
    fn three_quarters_are_191_elo() {
        assert!(Interval::of_mean(&[0.75; 50]).elo().starts_with("+191 "));
    }
}
