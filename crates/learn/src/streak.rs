//! The days whose puzzle was solved, and how many of them stand in a row.
//!
//! A day that the clock cut short or skipped, as on a journey to the east, need not be solved.

use merels_game::{FieldError, Fields};

use crate::Day;
use crate::numbers::Numbers;

/// Time zones span 26 hours, so the dates in two of them differ by at most this.
const DATES_APART: u32 = 2;
/// After so many days it no longer matters where a day was solved.
const ZONES_KEPT_DAYS: u32 = 7;
/// The zone of a day that has none on record. Version 1 of the progress counted its days in UTC, so
/// to its player the change is one more journey.
const UTC: i16 = 0;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SolvedDays {
    solved: Numbers,
    /// Those that were lost to a journey. They add nothing to a streak, and do not end it.
    excused: Numbers,
    /// The latest solved days, once for each zone in which the player saw them.
    zones: Vec<Day>,
}

impl SolvedDays {
    pub fn contains(&self, day: u32) -> bool {
        self.solved.contains(day.into())
    }

    pub fn solve(&mut self, day: Day) {
        let earlier = day.number.saturating_sub(DATES_APART + 1)..day.number;
        if let Some(last) = earlier.rev().find(|&last| self.leads_to(last, day)) {
            (last + 1..day.number).for_each(|lost| self.excused.insert(lost.into()));
        }
        self.solved.insert(day.number.into());
        self.visit(day);
    }

    /// Someone who has gone west meets a solved day again, and may lose one on the way back.
    pub fn visit(&mut self, today: Day) {
        if self.contains(today.number) && !self.zones.contains(&today) {
            (self.zones).retain(|day| today.number.saturating_sub(day.number) < ZONES_KEPT_DAYS);
            self.zones.push(today);
        }
    }

    pub fn streak(&self, today: Day) -> usize {
        // After a journey to the west, the last solved day may lie ahead.
        let near = today.number.saturating_sub(DATES_APART + 1)..=today.number + DATES_APART;
        let ends = near.filter(|&last| self.leads_to(last, today));
        ends.map(|last| self.row_up_to(last)).max().unwrap_or(0)
    }

    /// Whether `last` is solved, and no whole day has passed between it and `day`.
    fn leads_to(&self, last: u32, day: Day) -> bool {
        let seen = self.zones.iter().filter(|seen| seen.number == last);
        let zone = seen.map(|seen| seen.zone).min().unwrap_or(UTC);
        self.contains(last) && day.number <= last + 1 + day.days_lost_since(zone)
    }

    fn row_up_to(&self, last: u32) -> usize {
        let holds = |&day: &u32| self.contains(day) || self.excused.contains(day.into());
        let row = (0..=last).rev().take_while(holds);
        row.filter(|&day| self.contains(day)).count()
    }

    pub fn write(&self, fields: &mut Fields) {
        fields.put_set("days", &self.solved.0);
        fields.put_set("excused", &self.excused.0);
        fields.put_set("zones", &self.zones);
    }

    pub fn read(fields: &Fields) -> Result<Self, FieldError> {
        Ok(Self {
            solved: fields.set("days")?,
            excused: fields.set("excused")?,
            zones: fields.set("zones")?,
        })
    }
}
