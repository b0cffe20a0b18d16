//! All that depends on the time: clocks, lag, a game that never begins, and a player who has left.

use merels_engine::{Outcome, Reason, Side};
use merels_game::Moment;

use super::Table;
use crate::Presence;

/// The most lag that is forgiven in one move. A page could lie about it, so it must be small.
const LAG_IN_A_MOVE_MS: u32 = 500;
/// The most that is forgiven one player in a whole game.
pub(super) const LAG_IN_A_GAME_MS: u32 = 15_000;
/// A timed game is aborted if a first move takes this long. The host may still be in their chat.
const FIRST_MOVE_MS: u64 = 300_000;
/// A timed game can be claimed from a player who has been away this long.
const GONE_AFTER_MS: u64 = 30_000;

impl Table {
    /// Ends the game if its time has run out.
    pub fn advance(&mut self, at: Moment) {
        if self.deadline().is_none_or(|deadline| at.steady < deadline) {
            return;
        }
        match self.running_clock() {
            Some(side) => self.end(Outcome::win(!side, Reason::Time), at),
            None => self.abort(at),
        }
    }

    /// When the table next changes by itself: the host calls [`Table::advance`] then, and shows it.
    pub fn wake_at(&self, now: u64) -> Option<u64> {
        let claims = Side::BOTH.map(|side| self.gone_at(side).filter(|&time| time > now));
        claims.into_iter().chain([self.deadline()]).flatten().min()
    }

    fn is_timed_and_under_way(&self) -> bool {
        self.saved.setup.time_control.is_some() && self.is_open() && self.free_seat().is_none()
    }

    fn running_clock(&self) -> Option<Side> {
        (self.is_timed_and_under_way() && self.has_begun()).then(|| self.game.position().turn())
    }

    fn deadline(&self) -> Option<u64> {
        let patience = self.running_clock().map_or(FIRST_MOVE_MS, |side| {
            u64::from(self.saved.time_left[side.index()]) + u64::from(self.forgivable_lag(side))
        });
        (self.is_timed_and_under_way()).then_some(self.turn_began + patience)
    }

    fn forgivable_lag(&self, side: Side) -> u32 {
        self.seats[side.index()].lag_allowance.min(LAG_IN_A_MOVE_MS)
    }

    fn elapsed(&self, now: u64) -> u32 {
        u32::try_from(now.saturating_sub(self.turn_began)).unwrap_or(u32::MAX)
    }

    pub(super) fn clocks(&self, now: u64) -> [u32; 2] {
        let mut left = self.saved.time_left;
        if let Some(side) = self.running_clock() {
            left[side.index()] = left[side.index()].saturating_sub(self.elapsed(now));
        }
        left
    }

    pub(super) fn charge(&mut self, now: u64) {
        self.saved.time_left = self.clocks(now);
        self.turn_began = now;
    }

    /// Charges a move, less the lag that the mover's own `clock` shows. Says whether it was in time.
    pub(super) fn charge_move(&mut self, side: Side, clock: u32, now: u64) -> bool {
        let is_running = self.running_clock().is_some();
        if is_running {
            let (before, elapsed) = (self.saved.time_left[side.index()], self.elapsed(now));
            let claimed = before.saturating_sub(clock.saturating_sub(self.increment()));
            let lag = elapsed
                .saturating_sub(claimed)
                .min(self.forgivable_lag(side));
            self.seats[side.index()].lag_allowance -= lag;
            self.saved.time_left[side.index()] = before.saturating_sub(elapsed - lag);
        }
        self.turn_began = now;
        !is_running || self.saved.time_left[side.index()] > 0
    }

    fn increment(&self) -> u32 {
        (self.saved.setup.time_control).map_or(0, |control| control.increment_ms())
    }

    pub(super) fn add_increment(&mut self, mover: Side) {
        if self.saved.setup.time_control.is_some() {
            let left = self.saved.time_left[mover.index()].saturating_add(self.increment());
            self.saved.time_left[mover.index()] = left;
            self.saved.times.push(left);
        }
    }

    fn gone_at(&self, side: Side) -> Option<u64> {
        let seat = &self.seats[side.index()];
        (seat.sockets == 0 && self.running_clock().is_some())
            .then_some(seat.last_seen + GONE_AFTER_MS)
    }

    pub(super) fn presence(&self, side: Side, now: u64) -> Presence {
        match self.gone_at(side) {
            _ if self.seats[side.index()].sockets > 0 => Presence::Here,
            Some(time) if time <= now => Presence::Gone,
            _ => Presence::Away,
        }
    }
}
