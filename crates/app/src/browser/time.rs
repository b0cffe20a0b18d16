//! The time, and chance.

use merels_game::Moment;
use merels_record::Date;
use wasm_bindgen::prelude::wasm_bindgen;

const MS_A_DAY: u64 = 86_400_000;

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

/// Days since 1970. They change at midnight UTC, so that everyone has the same puzzle at the same time.
pub fn today() -> u32 {
    (now() / MS_A_DAY) as u32
}

/// Days since 1970 by the player's calendar.
pub fn local_today() -> u32 {
    let date = js_sys::Date::new_0();
    ((date.get_time() - 60_000.0 * date.get_timezone_offset()) as u64 / MS_A_DAY) as u32
}
