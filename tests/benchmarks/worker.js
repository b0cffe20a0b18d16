// The work of `merels bench`, natively and in the page's own worker, in turns.
import { execFileSync } from "node:child_process";
import { open } from "../support/board.js";
import { untilStored } from "../support/offline.js";
import { ROOT } from "../support/server.js";

const ROUNDS = 3;

function natively(level) {
  const command = ["run", "--quiet", "--release", "--", "bench", "--level", level];
  const output = execFileSync("cargo", command, { cwd: ROOT, encoding: "utf8" });
  const [nodes, ms] = output.match(/(\d+) nodes (\d+) ms/).slice(1).map(Number);
  return { nodes, ms };
}

/** Runs in the page. The messages are those of web/js/serve.js. */
async function inWorker(level) {
  const worker = await window.merels.startWorker("engine");
  const bench = () =>
    new Promise((resolve, reject) => {
      const started = performance.now();
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }) => {
        if (typeof data === "bigint") resolve({ nodes: Number(data), ms: performance.now() - started });
      };
      worker.postMessage(["bench", level]);
    });
  const names = Object.keys(JSON.parse(document.getElementById("release").textContent).files).filter((name) =>
    /^knowledge\/(nine|club)-/.test(name),
  );
  for (const name of names) worker.postMessage(["learn", await window.merels.load(name)]);
  // The first run lets the browser's optimising compiler finish.
  await bench();
  return bench().finally(() => worker.terminate());
}

export async function measure({ host, newPage, report }) {
  const page = await newPage();
  await open(page);
  await untilStored(page, host);
  for (const level of ["hard", "master"]) {
    const best = { native: 0, worker: 0 };
    for (let round = 0; round < ROUNDS; round++) {
      const [native, worker] = [natively(level), await page.evaluate(inWorker, level)];
      if (native.nodes !== worker.nodes)
        throw new Error(`${native.nodes} nodes natively, but ${worker.nodes} in the worker`);
      best.native = Math.max(best.native, native.nodes / native.ms / 1000);
      best.worker = Math.max(best.worker, worker.nodes / worker.ms / 1000);
    }
    report(`${level}: natively`, best.native, "Mn/s");
    report(`${level}: in the worker`, best.worker, "Mn/s");
    report(`${level}: the worker against native`, (100 * best.worker) / best.native, "%", { least: 60 });
  }
}
