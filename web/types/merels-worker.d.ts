/** What wasm-bindgen writes for crates/worker. */
export function initSync(source: { module: WebAssembly.Module }): unknown;
export function handle(desk: number, request: Uint8Array): Uint8Array;
