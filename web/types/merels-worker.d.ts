/** What wasm-bindgen writes for crates/worker. */
export function initSync(source: { module: WebAssembly.Module }): unknown;
export function learn(file: Uint8Array): void;
export function handle(desk: number, request: Uint8Array): Uint8Array;
