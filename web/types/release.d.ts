/** Replaced by the build; see crates/site/src/release.rs. */
declare const __RELEASE__: never;
