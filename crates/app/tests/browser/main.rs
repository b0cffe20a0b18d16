//! Parts of the app in a real browser. `scripts/test` runs them with wasm-bindgen-test.
#![cfg(target_family = "wasm")]

mod board;
mod worker;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
