//! The time, and chance.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use merels_game::Moment;
use merels_learn::Day;
use merels_record::Date;
use wasm_bindgen::prelude::wasm_bindgen;

use super::dom;

/// No event tells of a new time zone, and a timer stands still while the device sleeps.
const LOOK_AT_CALENDAR_MS: u64 = 60_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

/// Milliseconds since the page opened. Setting the device's time does not move it.
pub fn steady() -> u64 {
    performance_now() as u64
}

/// This moment, by both clocks.
pub fn moment() -> Moment {
    Moment::new(steady(), now())
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// A random number.
pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now())
}

/// The player's calendar day at a time.
pub fn local_date(time: u64) -> Date {
    let date = js_sys::Date::new(&(time as f64).into());
    Date {
        year: date.get_full_year() as u16,
        month: date.get_month() as u8 + 1,
        day: date.get_date() as u8,
    }
}

/// The player's day.
pub fn today() -> Day {
    let date = js_sys::Date::new_0();
    Day::at(date.get_time() as u64, -date.get_timezone_offset() as i16)
}

/// Watches for another day, until it is dropped.
pub struct DayWatch {
    _on_return: [EventListener; 2],
}

impl DayWatch {
    /// Calls `on_change` when [`today`] has changed: at midnight, or when the player comes back.
    pub fn new(on_change: Box<dyn Fn()>) -> Self {
        let seen = Cell::new(today());
        let look: Rc<dyn Fn()> = Rc::new(move || {
            let today = today();
            if seen.replace(today) != today {
                on_change();
            }
        });
        keep_looking(Rc::downgrade(&look));
        let look_again = Rc::clone(&look);
        Self {
            _on_return: [
                EventListener::new(&dom::document(), "visibilitychange", move |_| look()),
                EventListener::new(&dom::window(), "focus", move |_| look_again()),
            ],
        }
    }
}

fn keep_looking(weak: Weak<dyn Fn()>) {
    let until_midnight = today().end().saturating_sub(now());
    dom::after(until_midnight.min(LOOK_AT_CALENDAR_MS) as i32, move || {
        if let Some(look) = weak.upgrade() {
            look();
            keep_looking(weak);
        }
    });
}
