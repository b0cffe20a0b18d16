//! Sounds, synthesised from a few decaying sine waves each.

use std::cell::{Cell, OnceCell};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, AudioScheduledSourceNode};

use super::Cue;
use crate::settings;
use crate::ui::dom;

/// A running audio context uses the processor even when silent, so it sleeps after this long.
const SLEEP_AFTER_MS: u32 = 1500;

/// Its start in milliseconds, its pitch in hertz, its length in milliseconds, and its loudness in thousandths.
type Partial = [u16; 4];

/// Wood has partials at unrelated pitches that die quickly; a chime has one that rings.
fn partials(cue: Cue) -> &'static [Partial] {
    match cue {
        Cue::Step => &[
            [0, 210, 90, 200],
            [0, 560, 60, 130],
            [0, 1370, 30, 70],
            [0, 2900, 15, 30],
        ],
        Cue::Mill => &[[60, 784, 350, 55], [150, 1175, 500, 45]],
        Cue::Capture => &[
            [0, 930, 40, 110],
            [0, 2300, 20, 50],
            [80, 150, 140, 220],
            [80, 410, 70, 110],
        ],
        Cue::Refusal => &[[0, 196, 110, 110], [100, 165, 150, 110]],
        Cue::LowTime => &[[0, 988, 120, 70], [170, 988, 120, 70], [340, 988, 120, 70]],
        Cue::Success => &[
            [250, 523, 400, 60],
            [370, 659, 400, 60],
            [490, 784, 400, 60],
            [610, 1047, 700, 55],
        ],
        Cue::End => &[[250, 494, 450, 60], [450, 392, 750, 60]],
    }
}

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static SLEEP: Cell<Option<Timeout>> = const { Cell::new(None) };
    static SLEEPING: Cell<bool> = const { Cell::new(false) };
}

/// Browsers let sound start only from a gesture. A drag ends with no click, so the end of any press counts.
pub fn unlock_on_gestures() {
    for gesture in ["pointerup", "touchend", "keydown"] {
        // Ahead of the board, so that the first drop is heard too.
        let first = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&dom::window(), gesture, first, |_| unlock()).forget();
    }
}

fn unlock() {
    if !settings::current().sound {
        return;
    }
    let open_and_wake = || {
        CONTEXT.with(|context| context.get_or_init(open).as_ref().map(wake));
    };
    if CONTEXT.with(|context| context.get().is_some()) {
        open_and_wake();
    } else {
        // Opening blocks until Chromium has started its audio service. The gesture still counts a frame later.
        dom::after_paint(open_and_wake);
    }
}

/// Plays a cue, unless there has been no gesture yet.
pub fn play(cue: Cue) {
    if let Some(context) = CONTEXT.with(|context| context.get().cloned().flatten()) {
        wake(&context);
        for &partial in partials(cue) {
            ring(&context, partial).ok();
        }
    }
}

fn open() -> Option<AudioContext> {
    // An ambient session mixes with the player's music instead of stopping it.
    let session = Reflect::get(&dom::window().navigator(), &"audioSession".into()).ok()?;
    if session.is_object() {
        Reflect::set(&session, &"type".into(), &"ambient".into()).ok();
    }
    AudioContext::new().ok()
}

fn wake(context: &AudioContext) {
    // One that is only about to be suspended still calls itself running.
    if SLEEPING.take() || context.state() != AudioContextState::Running {
        context.resume().ok();
    }
    let context = context.clone();
    SLEEP.set(Some(Timeout::new(SLEEP_AFTER_MS, move || {
        SLEEPING.set(context.suspend().is_ok());
    })));
}

fn ring(context: &AudioContext, [delay, hertz, length, loudness]: Partial) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(delay) / 1000.0;
    let end = start + f64::from(length) / 1000.0;
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.frequency().set_value(hertz.into());
    let gain = envelope.gain();
    gain.set_value_at_time(0.0, start)?;
    gain.linear_ramp_to_value_at_time(f32::from(loudness) / 1000.0, start + 0.002)?;
    gain.exponential_ramp_to_value_at_time(0.0005, end)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    let source: &AudioScheduledSourceNode = &oscillator;
    source.start_with_when(start)?;
    source.stop_with_when(end)
}
