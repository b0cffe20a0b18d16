//! What the player hears and feels.

mod sound;

pub use sound::unlock_on_gestures;

use js_sys::{Array, Reflect};

use crate::settings;
use crate::ui::dom;

/// Something worth a sound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    /// A man is put down.
    Step,
    /// A mill closes.
    Mill,
    /// A man is taken.
    Capture,
    /// An attempt is refused.
    Refusal,
    /// A clock is low.
    LowTime,
    /// Someone at this device has won, or solved something.
    Success,
    /// A game is lost or drawn.
    End,
}

/// Sounds and vibrates, as far as the settings and the device allow.
pub fn give(cue: Cue) {
    dom::after_paint(move || give_now(cue));
}

fn give_now(cue: Cue) {
    let settings = settings::current();
    if settings.sound {
        sound::play(cue);
    }
    if settings.vibration {
        vibrate(match cue {
            Cue::Step => &[8],
            Cue::Mill | Cue::Capture => &[14, 50, 14],
            Cue::Refusal => &[45],
            Cue::LowTime | Cue::Success | Cue::End => &[30, 70, 30, 70, 30],
        });
    }
}

/// `pattern` is milliseconds on and off in turn.
fn vibrate(pattern: &[u8]) {
    let navigator = dom::window().navigator();
    if Reflect::has(&navigator, &"vibrate".into()).unwrap_or(false) {
        navigator.vibrate_with_pattern(
            &pattern
                .iter()
                .map(|&ms| wasm_bindgen::JsValue::from(ms))
                .collect::<Array>(),
        );
    }
}
