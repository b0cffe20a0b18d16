//! All that happens with nobody asking: flags fall, outages reach the tables, and tables expire.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use merels_live::{Refusal, Table};
use tokio::time::sleep;

use super::{NEVER, SharedTable, Tables, lock, unavailable};
use crate::store::rows;
use crate::uptime::{PROVE_EVERY, Sign};

/// A flag is shown at most this late. A move is judged by the exact time.
const TICK: Duration = Duration::from_millis(100);
const TIDY_EVERY: Duration = Duration::from_secs(10);
const SWEEP_EVERY: Duration = Duration::from_secs(600);

impl Tables {
    /// Runs for ever.
    pub async fn keep_house(self: &Arc<Self>) {
        let tidying = async {
            loop {
                sleep(TIDY_EVERY).await;
                lock(&self.shared).retain(|_, shared| shared.strong_count() > 0);
                self.feeds.tidy();
            }
        };
        let sweeping = async {
            loop {
                sleep(SWEEP_EVERY).await;
                self.sweep().await;
            }
        };
        tokio::join!(self.keep_proving(), self.keep_time(), tidying, sweeping);
    }

    /// An idle server leaves its disk alone.
    async fn keep_proving(&self) {
        let uptime = &self.store.uptime;
        loop {
            let is_idle = lock(&self.ticking).is_empty() && !uptime.read().is_out;
            if is_idle || self.store.note_time().await.is_ok() {
                uptime.note(Sign::Proved);
            }
            sleep(PROVE_EVERY).await;
        }
    }

    async fn keep_time(self: &Arc<Self>) {
        let mut told = None;
        loop {
            let reading = self.store.uptime.read();
            // Every table hears when an outage begins, and when it ends.
            let ended = Some((!reading.is_out).then_some(reading.outage.until));
            let has_turned = std::mem::replace(&mut told, ended) != ended;
            for shared in lock(&self.ticking).values() {
                if has_turned || shared.wake_at.load(Ordering::Relaxed) <= reading.sure_until {
                    shared.wake_at.store(NEVER, Ordering::Relaxed);
                    tokio::spawn(Arc::clone(self).wake(Arc::clone(shared)));
                }
            }
            sleep(TICK).await;
        }
    }

    /// If that cannot be stored, an outage begins, whose end wakes the table again.
    async fn wake(self: Arc<Self>, shared: Arc<SharedTable>) {
        match self.change(&shared, Table::advance).await {
            Err(Refusal::NoSuchTable) => self.forget(shared.id).await,
            _ => shared.changed.send_replace(()),
        }
    }

    /// Deletes the tables that are past their time.
    pub(super) async fn sweep(&self) {
        let date = self.store.uptime.read().at.date;
        let expired = self
            .store
            .write(move |database| rows::expire(database, date));
        for id in expired.await.map_err(unavailable).unwrap_or_default() {
            self.forget(id).await;
            tracing::info!("table expired");
        }
        self.usage().forget_old_openers();
    }
}
