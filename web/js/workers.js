// Starts workers. The engine is compiled once, so replacing a worker takes milliseconds.
import { address, load } from "./files.js";

/** The smallest module with a vector instruction: one function, `v128.const 0; drop`. */
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 4, 1, 96, 0, 0,
  3, 2, 1, 0,
  10, 23, 1, 21, 0, 253, 12, ...new Array(16).fill(0), 26, 11,
]);

/** @type {WebAssembly.Module | undefined} */
let engine;

/** A new worker that runs the fastest build this browser can. Rejects as `load` does. */
export async function startWorker() {
  const build = WebAssembly.validate(SIMD_PROBE) ? "simd" : "scalar";
  engine ??= await WebAssembly.compile(await load(`worker-${build}.wasm`));
  const worker = new Worker(address("worker.js"), { type: "module" });
  worker.postMessage(engine);
  return worker;
}
