//! The time by which games are played, and the outages in it.
//!
//! The server counts as working only while it keeps proving that it can store a move, and while its players can
//! reach it. So a full disk, a stalled process, a dead proxy and a restart are all one thing: an [`Outage`].

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use merels_game::Moment;
use merels_live::{BEAT_MS, Outage, SeatKey};
use tokio::time::Instant;

use crate::tables::lock;

/// How often the server proves that it can store, while a clock runs.
pub const PROVE_EVERY: Duration = Duration::from_millis(500);
/// With no proof for this long, it has stalled.
const STALL_MS: u64 = 2_000;
/// Every page answers the beat, so if none says anything for this long, none can.
const QUIET_MS: u64 = BEAT_MS as u64 + 2_000;
/// Players who all vanish at once look just like a dead proxy, and their games must end some time.
const LONGEST_CUT_MS: u64 = 600_000;
/// The tables get this long to store what an outage has changed.
const SETTLING_MS: u64 = 2_000;
/// A flag falls only if somebody was heard at most this long before it was due.
pub const WITNESS_MS: u64 = 1_000;

pub struct Uptime {
    /// The steady time at `started`. It goes on from where the last run left off.
    before: u64,
    started: Instant,
    evidence: Mutex<Evidence>,
}

/// The time, with all that a table must be excused by then.
#[derive(Clone, Copy)]
pub struct Reading {
    pub at: Moment,
    /// The latest outage.
    pub outage: Outage,
    /// Whether that one still lasts.
    pub is_out: bool,
    /// Up to when a deadline may be acted on. After it, a cut may have begun that does not show yet.
    pub sure_until: u64,
}

impl Uptime {
    /// Goes on from the steady time that an earlier run has stored.
    pub fn resume(stored: u64) -> Self {
        let before = stored + 1;
        let restart = Outage {
            began: stored,
            until: before,
        };
        Self {
            before,
            started: Instant::now(),
            evidence: Mutex::new(Evidence::after(restart)),
        }
    }

    pub fn read(&self) -> Reading {
        let mut evidence = lock(&self.evidence);
        let date = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        evidence.read(Moment::new(self.steady(), date.as_millis() as u64))
    }

    /// The time to go on from after a crash. It stays at an outage's start until the tables have stored it.
    pub fn to_store(&self) -> u64 {
        let Reading { at, outage, .. } = self.read();
        let is_settled = at.steady >= outage.until + SETTLING_MS;
        if is_settled { at.steady } else { outage.began }
    }

    /// When it will show `steady`.
    pub fn instant(&self, steady: u64) -> Instant {
        self.started + Duration::from_millis(steady.saturating_sub(self.before))
    }

    pub fn note(&self, sign: Sign) {
        let mut evidence = lock(&self.evidence);
        evidence.note(sign, self.steady());
    }

    fn steady(&self) -> u64 {
        self.before + self.started.elapsed().as_millis() as u64
    }
}

/// Something that tells whether the server works.
#[derive(Clone, Copy)]
pub enum Sign {
    /// A move could have been stored just now.
    Proved,
    /// Something could not be stored.
    Failed,
    /// A message has come from anybody.
    Heard,
    /// A socket has said hello, with the key of the seat that it sits in.
    Opened(Option<SeatKey>),
    /// One end has closed it.
    Closed(Option<SeatKey>),
    /// It has broken or fallen silent.
    Lost(Option<SeatKey>),
}

struct Evidence {
    proved_at: u64,
    has_failed: bool,
    heard_at: u64,
    sockets: usize,
    /// How many sockets each player has, counting those that were lost since `heard_at`.
    players: HashMap<SeatKey, usize>,
    lost: Vec<SeatKey>,
    /// When the outage began, if there is one.
    out_since: Option<u64>,
    last: Outage,
}

impl Evidence {
    fn after(last: Outage) -> Self {
        Self {
            proved_at: last.until,
            has_failed: false,
            heard_at: last.until,
            sockets: 0,
            players: HashMap::new(),
            lost: Vec::new(),
            out_since: None,
            last,
        }
    }

    fn read(&mut self, at: Moment) -> Reading {
        self.judge(at.steady);
        let lasting = self.out_since.map(|began| Outage {
            began,
            until: at.steady,
        });
        let is_watched = self.could_see_a_cut(at.steady);
        Reading {
            at,
            outage: lasting.unwrap_or(self.last),
            is_out: lasting.is_some(),
            sure_until: match lasting {
                Some(_) => 0,
                None if is_watched => at.steady.min(self.heard_at + WITNESS_MS),
                None => at.steady,
            },
        }
    }

    fn note(&mut self, sign: Sign, now: u64) {
        self.judge(now);
        match sign {
            Sign::Proved => {
                self.proved_at = now;
                self.has_failed = false;
            }
            Sign::Failed => self.has_failed = true,
            Sign::Heard => {
                self.heard_at = now;
                while let Some(key) = self.lost.pop() {
                    self.forget(key);
                }
            }
            Sign::Opened(key) => {
                self.sockets += 1;
                if let Some(key) = key {
                    *self.players.entry(key).or_default() += 1;
                }
            }
            Sign::Closed(key) => {
                self.sockets -= 1;
                if let Some(key) = key {
                    self.forget(key);
                }
            }
            Sign::Lost(key) => {
                self.sockets -= 1;
                self.lost.extend(key);
            }
        }
        self.judge(now);
    }

    fn forget(&mut self, key: SeatKey) {
        match self.players.get_mut(&key) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = self.players.remove(&key),
        }
    }

    /// One player's silence proves nothing, or they could stop their clock by dropping their line.
    fn could_see_a_cut(&self, now: u64) -> bool {
        self.players.len() >= 2 && now < self.heard_at + LONGEST_CUT_MS
    }

    fn judge(&mut self, now: u64) {
        let cannot_store = self.has_failed || now > self.proved_at + STALL_MS;
        let is_silent = self.sockets == 0 || now > self.heard_at + QUIET_MS;
        let causes = [
            cannot_store.then_some(self.proved_at),
            (is_silent && self.could_see_a_cut(now)).then_some(self.heard_at),
        ];
        match (causes.into_iter().flatten().min(), self.out_since) {
            // Some table may not have heard of the last one yet.
            (Some(began), None) if began < self.last.until + SETTLING_MS => {
                self.out_since = Some(self.last.began);
            }
            (Some(began), None) => self.out_since = Some(began),
            (None, Some(began)) => {
                self.last = Outage { began, until: now };
                self.out_since = None;
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANN: Option<SeatKey> = Some(SeatKey(1));
    const BOB: Option<SeatKey> = Some(SeatKey(2));
    const START: Outage = Outage { began: 0, until: 1 };

    struct Scene(Evidence, u64);

    impl Scene {
        /// These sockets have been open and answering until second 10.
        fn new(sockets: &[Option<SeatKey>]) -> Self {
            let mut scene = Self(Evidence::after(START), 0);
            for &key in sockets {
                scene.note(Sign::Opened(key));
            }
            scene.run(10, &[Sign::Proved, Sign::Heard]);
            scene
        }

        fn note(&mut self, sign: Sign) {
            self.0.note(sign, self.1);
        }

        fn run(&mut self, seconds: u64, each_second: &[Sign]) {
            for _ in 0..seconds {
                self.1 += 1_000;
                each_second.iter().for_each(|&sign| self.note(sign));
            }
        }

        fn read(&mut self) -> Reading {
            self.0.read(Moment::new(self.1, 0))
        }

        /// The seconds at which the latest outage began and ended.
        fn recover(&mut self) -> [u64; 2] {
            self.note(Sign::Proved);
            self.note(Sign::Heard);
            let reading = self.read();
            assert!(!reading.is_out);
            let outage = reading.outage;
            [outage.began / 1000, outage.until / 1000]
        }
    }

    #[test]
    fn a_stall_a_full_disk_and_a_silent_cut_are_outages_from_the_last_sign_of_health() {
        for signs in [&[][..], &[Sign::Failed, Sign::Heard], &[Sign::Proved]] {
            let mut scene = Scene::new(&[ANN, BOB]);
            scene.run(25, signs);
            assert!(scene.read().is_out);
            assert_eq!(scene.recover(), [10, 35]);
        }
    }

    #[test]
    fn no_flag_falls_in_the_seconds_before_a_cut_shows() {
        let mut scene = Scene::new(&[ANN, BOB]);
        scene.run(4, &[Sign::Proved]);
        assert!(!scene.read().is_out);
        assert_eq!(scene.read().sure_until, 11_000);
    }

    #[test]
    fn only_the_loss_of_everyone_and_of_two_players_at_least_is_a_cut() {
        let (lost, closed) = (Sign::Lost, Sign::Closed);
        for (sockets, signs, expected) in [
            (&[ANN, BOB][..], &[lost(ANN), lost(BOB)][..], [10, 13]),
            (
                &[ANN, ANN, None],
                &[lost(ANN), lost(ANN), lost(None)],
                [0, 0],
            ),
            (&[ANN, BOB], &[closed(BOB), lost(ANN)], [0, 0]),
            (&[ANN, BOB], &[lost(BOB), Sign::Heard, lost(ANN)], [0, 0]),
            (&[ANN, BOB, None], &[lost(ANN), lost(BOB)], [0, 0]),
        ] {
            let mut scene = Scene::new(sockets);
            signs.iter().for_each(|&sign| scene.note(sign));
            scene.run(3, &[Sign::Proved]);
            assert_eq!(scene.recover(), expected);
        }
    }

    #[test]
    fn a_cut_that_nobody_comes_back_from_ends_after_ten_minutes() {
        let mut scene = Scene::new(&[ANN, BOB]);
        scene.note(Sign::Lost(ANN));
        scene.note(Sign::Lost(BOB));
        scene.run(700, &[Sign::Proved]);
        assert_eq!(scene.read().sure_until, 710_000);
        assert_eq!(scene.recover(), [10, 610]);
    }
}
