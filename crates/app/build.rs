//! Keeps in a release what is needed to cut it into parts; see `src/state/site/late.rs`.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let for_browsers = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    if for_browsers && env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
