//! A custom time as people type it and as links carry it.

use merels_record::TimeControl;

use crate::{FieldError, Fields};

/// The longest custom time, in minutes for each side.
pub const MAX_MINUTES: u32 = 600;
/// The largest custom increment, in seconds.
pub const MAX_INCREMENT: u32 = 600;

pub(super) fn read_time_control(fields: &Fields) -> Result<Option<TimeControl>, FieldError> {
    let base = fields.read("minutes", seconds_in)?;
    let increment = |text: &str| {
        text.parse()
            .ok()
            .filter(|&seconds| seconds <= MAX_INCREMENT)
    };
    match (base, fields.read("increment", increment)?.unwrap_or(0)) {
        (None, _) | (Some(0), 0) => Ok(None),
        (Some(0), _) => Err(fields.error("minutes")),
        (Some(base), increment) => Ok(Some(TimeControl { base, increment })),
    }
}

/// Reads minutes such as `3`, `0.5` or `.5` as whole seconds, without bringing floats into the page.
fn seconds_in(minutes: &str) -> Option<u32> {
    let (whole, fraction) = minutes.split_once('.').unwrap_or((minutes, ""));
    let whole = if whole.is_empty() && !fraction.is_empty() {
        "0"
    } else {
        whole
    };
    let whole: u32 = whole.parse().ok().filter(|&whole| whole <= MAX_MINUTES)?;
    let mut digits = fraction.chars().chain(['0'; 3]).take(3);
    let thousandths = digits.try_fold(0, |sum, digit| Some(10 * sum + digit.to_digit(10)?))?;
    let seconds = 60 * whole + (60 * thousandths + 500) / 1000;
    let rounded_away = seconds == 0 && fraction.bytes().any(|digit| digit != b'0');
    (!rounded_away && seconds <= 60 * MAX_MINUTES).then_some(seconds)
}

/// Seconds as minutes, with as many decimals as `seconds_in` needs to get them back.
pub fn minutes_text(seconds: u32) -> String {
    let text = format!("{}.{:03}", seconds / 60, (seconds % 60 * 1000 + 30) / 60);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zero_before_the_point_may_be_left_out() {
        assert_eq!([".5", ".", ""].map(seconds_in), [Some(30), None, None]);
    }

    #[test]
    fn every_custom_time_survives_as_minutes() {
        for seconds in 0..=60 * MAX_MINUTES {
            assert_eq!(seconds_in(&minutes_text(seconds)), Some(seconds));
        }
        assert_eq!([30, 180, 600].map(minutes_text), ["0.5", "3", "10"]);
    }
}
