// Runs a program of crates/worker in a worker. The first message is the compiled program. Each later
// one is [name, argument], which calls that function of it and posts the result.
// crates/app/src/browser/worker.rs is the other end.

const SIGN_OF_LIFE_MS = 1000;
let lastSign = 0;

/** A search reads the clock often, which shows that it still runs. */
export function now() {
  const time = performance.now();
  if (time - lastSign > SIGN_OF_LIFE_MS) {
    lastSign = time;
    postMessage(null);
  }
  return time;
}

/** @param {Uint8Array} reply a view of the program's memory, which must not be sent whole */
function send(reply) {
  postMessage(reply.slice());
}

/** @param {Record<string, (argument: any) => unknown>} program what wasm-bindgen exports for it */
export function serve(program) {
  // crates/worker/src/host.rs declares the other side of this.
  Object.assign(globalThis, { merels: { now, send } });
  onmessage = ({ data }) => {
    if (!Array.isArray(data)) return program.initSync({ module: data });
    const [name, argument] = data;
    Promise.resolve(program[name](argument)).then((result) => postMessage(result), reportError);
  };
}
