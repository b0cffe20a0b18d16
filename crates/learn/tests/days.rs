//! The player's day, and the streak of daily puzzles through journeys and the change from UTC.

use std::rc::Rc;

use merels_engine::Rng;
use merels_game::{Document, Fields};
use merels_learn::{Attempt, AttemptStage, Collection, Day, OpenPuzzle, PuzzleProgress};
use merels_puzzles::SHIPPED;

const HOUR_MS: u64 = 3_600_000;
const MONDAY: u32 = 20_003;
const LOS_ANGELES: i16 = -8 * 60;
const AUCKLAND: i16 = 13 * 60;

fn solved() -> Attempt {
    let collection = Collection::read(SHIPPED).unwrap();
    let puzzle = OpenPuzzle::new(&collection.daily(MONDAY).unwrap().puzzle).unwrap();
    let mut attempt = Attempt::new(Rc::new(puzzle));
    while attempt.stage() != AttemptStage::Solved {
        let mv = attempt.answer().unwrap();
        attempt.input(&|input, at| input.play(at, mv)).unwrap();
        while attempt.advance().is_some() {}
    }
    attempt
}

fn day(number: u32, zone: i16) -> Day {
    Day { number, zone }
}

fn read(text: &str) -> PuzzleProgress {
    PuzzleProgress::read(&Fields::decode(text)).unwrap()
}

fn written(progress: &PuzzleProgress) -> String {
    let mut fields = Fields::default();
    progress.write(&mut fields);
    fields.to_string()
}

fn after(days: &[Day]) -> PuzzleProgress {
    let (mut progress, attempt) = (PuzzleProgress::default(), solved());
    for &day in days {
        progress.note(5, &attempt, Some(day));
    }
    progress
}

#[test]
fn two_mornings_and_an_evening_in_los_angeles_are_three_days() {
    let midnight = day(MONDAY - 1, LOS_ANGELES).end();
    let days = [9, 24 + 9, 48 + 19].map(|hours| Day::at(midnight + hours * HOUR_MS, LOS_ANGELES));
    assert_eq!(days.map(|day| day.number - MONDAY), [0, 1, 2]);
    assert_eq!(after(&days).streak(days[2]), 3);
    assert_eq!(Day::at(midnight - 1, LOS_ANGELES).number, MONDAY - 1);
}

#[test]
fn a_whole_day_without_the_puzzle_ends_a_streak() {
    for (from, to, missed) in [
        (AUCKLAND, AUCKLAND, 1),
        (LOS_ANGELES, LOS_ANGELES, 1),
        (AUCKLAND, LOS_ANGELES, 1),
        (LOS_ANGELES, AUCKLAND, 2),
    ] {
        let days = [
            day(MONDAY - 1, from),
            day(MONDAY, from),
            day(MONDAY + missed + 1, to),
        ];
        assert_eq!(after(&days[..2]).streak(day(MONDAY + missed, to)), 2);
        assert_eq!(after(&days[..2]).streak(days[2]), 0);
        assert_eq!(after(&days).streak(days[2]), 1);
    }
}

#[test]
fn a_puzzle_that_is_finished_after_midnight_counts_for_its_own_day() {
    let (progress, tuesday) = (after(&[day(MONDAY, 0)]), day(MONDAY + 1, 0));
    assert!(!progress.has_solved_day(tuesday));
    assert_eq!(progress.streak(tuesday), 1);
}

/// Every later release must read both.
#[test]
fn progress_of_version_1_goes_on_in_auckland_as_version_2() {
    let mut progress = read(
        include_str!("fixtures/progress-v1.txt")
            .lines()
            .nth(1)
            .unwrap(),
    );
    // Monday in UTC was solved on Tuesday morning there.
    let wednesday = day(MONDAY + 2, AUCKLAND);
    assert_eq!(progress.streak(wednesday), 2);
    progress.note(5, &solved(), Some(wednesday));
    let stored = include_str!("fixtures/puzzles-v2.txt").trim();
    assert_eq!(written(&progress), stored);
    let streaks = [2, 3, 4].map(|days| read(stored).streak(day(MONDAY + days, AUCKLAND)));
    assert_eq!(streaks, [3, 3, 0]);
}

#[test]
fn neither_the_change_from_utc_nor_any_journey_breaks_a_streak() {
    let attempt = solved();
    let zones = Vec::from_iter((-12 * 60..=14 * 60).step_by(15));
    let hours = Vec::from_iter((0..24).map(|hours| hours * HOUR_MS));
    for seed in 0..1000 {
        let mut rng = Rng::new(seed);
        // Five days of UTC, and a time at which version 1 showed them as a streak.
        let mut progress = read("days.set=19999,20000,20001,20002,20003");
        let mut streak = 5;
        let mut time = day(MONDAY - 1, 0).end() + 2 * rng.pick(&hours).unwrap();
        let mut zone = rng.pick(&zones).unwrap();
        for _ in 0..30 {
            let today = Day::at(time, zone);
            progress.visit(today);
            assert_eq!(progress.streak(today), streak, "seed {seed}");
            if !progress.has_solved_day(today) {
                progress.note(5, &attempt, Some(today));
                streak += 1;
            }
            progress = read(&written(&progress));
            assert_eq!(progress.streak(today), streak, "seed {seed}");

            // The next look is on the next day, or at the end of a flight that leaves on this one.
            let wait = rng.pick(&hours).unwrap();
            if rng.pick(&[true, false]).unwrap() {
                time = today.end() + wait;
            } else {
                time = (time + wait).min(today.end() - 1) + rng.pick(&hours).unwrap();
                zone = rng.pick(&zones).unwrap();
            }
        }
    }
}
