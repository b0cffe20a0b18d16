/** The loader that wasm-bindgen writes for crates/app. */
export default function start(source: { module_or_path: BufferSource }): Promise<WebAssembly.Exports>;
