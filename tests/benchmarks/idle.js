// An untimed game against Master in which it is the player's turn.
import { men, open, play } from "../support/board.js";
import { untilStored } from "../support/offline.js";
import { renderers } from "./processes.js";

const SETTLE_MS = 6000;
const WATCH_MS = 20_000;

/** Runs in the page: keeps the set of timers and frames that are due, and counts those that fire. */
function watchTimers() {
  const watch = (window.timers = { due: new Set(), fired: 0 });
  const kinds = [
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ];
  for (const [set, clear] of kinds) {
    const [realSet, realClear] = [window[set], window[clear]];
    window[set] = (callback, ...rest) => {
      const id = realSet((...values) => {
        watch.fired++;
        if (set !== "setInterval") watch.due.delete(set + id);
        callback(...values);
      }, ...rest);
      watch.due.add(set + id);
      return id;
    };
    window[clear] = (id) => {
      watch.due.delete(set + id);
      realClear(id);
    };
  }
}

export async function measure({ host, browser, newPage, report }) {
  const page = await newPage();
  await page.addInitScript(watchTimers);
  await open(page, "#/new?opponent=master&side=white");
  await play(page, "d6");
  await men(page, "black").waitFor();
  await untilStored(page, host);
  await page.waitForTimeout(SETTLE_MS);

  const cpuMs = async () => 1000 * (await renderers(browser)).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const firedBefore = await page.evaluate(() => window.timers.fired);
  const cpuBefore = await cpuMs();
  await page.waitForTimeout(WATCH_MS);
  const cpu = (await cpuMs()) - cpuBefore;
  const after = await page.evaluate(() => ({
    due: window.timers.due.size,
    fired: window.timers.fired,
    animations: document.getAnimations().filter(({ playState }) => playState === "running").length,
  }));
  report(`timers and frames fired in ${WATCH_MS / 1000} s, or still due`, after.fired - firedBefore + after.due, "", {
    most: 0,
  });
  report("running animations", after.animations, "", { most: 0 });
  report("processor time of the tab, the browser's housekeeping included", cpu, "ms");
}
