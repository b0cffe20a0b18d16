// Runs crates/worker. The first message is the compiled engine; each later one is a job,
// [desk, request, knowledge files that are new to it], which gets ["answer", bytes] after any number of
// ["progress", bytes] and ["alive"].
import { handle, initSync, learn } from "./merels-worker.js";

const SIGN_OF_LIFE_MS = 1000;
let lastSign = 0;

// What crates/worker imports. A search reads the clock often, which shows that it still runs.
Object.assign(globalThis, {
  merels: {
    now() {
      const now = performance.now();
      if (now - lastSign > SIGN_OF_LIFE_MS) {
        lastSign = now;
        postMessage(["alive"]);
      }
      return now;
    },
    /** @param {Uint8Array} bytes a view of the engine's memory, which must not be sent whole */
    progress: (bytes) => postMessage(["progress", bytes.slice()]),
  },
});

onmessage = ({ data }) => {
  if (!Array.isArray(data)) {
    initSync({ module: data });
    return;
  }
  const [desk, request, files] = data;
  for (const file of files) learn(file);
  postMessage(["answer", handle(desk, request)]);
};
