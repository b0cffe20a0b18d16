/** What wasm-bindgen writes for crates/painter. */
export function initSync(source: { module: WebAssembly.Module }): unknown;
export function handle(request: Uint8Array): Uint8Array;
