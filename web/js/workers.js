// Starts workers. Each program is compiled once, so replacing a worker takes milliseconds.
import { address, CACHE, SOLUTION } from "./cache.js";
import { load } from "./files.js";

/** @type {Record<string, WebAssembly.Module>} */
const compiled = {};

/**
 * A new worker that runs a program of crates/worker. Rejects as `load` does.
 * @param {string} program
 */
export async function startWorker(program) {
  if (!compiled[program]) {
    // A worker cannot say why one of its scripts did not load, so they are fetched and checked here first.
    const scripts = [`${program}.js`, `merels-${program}.js`, "serve.js"];
    const [bytes] = await Promise.all([`${program}.wasm`, ...scripts].map(load));
    compiled[program] = await WebAssembly.compile(bytes);
  }
  const worker = new Worker(address(`${program}.js`), { type: "module" });
  worker.postMessage(compiled[program]);
  if (program === "engine" && SOLUTION.length > 0) {
    const addresses = Object.fromEntries(SOLUTION.map((name) => [name, address(name)]));
    worker.postMessage(["findPack", { cacheName: CACHE, addresses }]);
  }
  return worker;
}
