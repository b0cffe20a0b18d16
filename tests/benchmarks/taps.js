// From a finger's touch to the next paint, as the browser's Event Timing reports it.
import { legalPoints, open, point } from "../support/board.js";
import { SCREENS } from "../support/chromium.js";
import { untilStored } from "../support/offline.js";
import { chooser } from "../support/random.js";

const TAPS = 150;
/** Longer than a double tap, whose second half the page may ignore. */
const PAUSE_MS = 420;
const MOST_TIMES_BARE = 1.5;
/** Event Timing leaves out quicker events than this, so they are counted as this. */
const QUICKEST_MS = 16;

function observe(durationThreshold) {
  const seen = (window.seen = { taps: {}, tasks: [] });
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
      if (id) seen.taps[id] = Math.max(duration, seen.taps[id] ?? 0);
    }
  }).observe({ type: "event", durationThreshold });
  new PerformanceObserver((list) => seen.tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: "longtask",
  });
}

/** Taps wherever `aim` says with the processor slowed, and gives the 95th percentile and the long tasks. */
async function tapSlowed(page, aim) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(observe, QUICKEST_MS);
  for (let tap = 0; tap < TAPS; tap++) {
    await page.touchscreen.tap(...(await aim()));
    await page.waitForTimeout(PAUSE_MS);
  }
  const { taps, tasks } = await page.evaluate(() => window.seen);
  await page.close();
  const slowestFirst = Object.values(taps).sort((a, b) => b - a);
  return {
    median: slowestFirst[TAPS / 2] ?? QUICKEST_MS,
    slow: slowestFirst[Math.floor(TAPS / 20)] ?? QUICKEST_MS,
    tasks,
  };
}

export async function measure({ host, newPage, report }) {
  // Slowing takes a core of its own and frames are drawn in software, so this shows what the machine adds.
  const bare = await newPage(SCREENS.phone);
  await bare.setContent(`<meta name="viewport" content="width=device-width">
    <p style="height: 100vh" onclick="this.textContent = performance.now()"></p>`);
  const { slow: bareSlow } = await tapSlowed(bare, () => [100, 100]);
  report("a bare page: tap to paint, 95th percentile", bareSlow, "ms");

  for (const opponent of ["human", "master"]) {
    const page = await newPage(SCREENS.phone);
    const pick = chooser(opponent);
    const start = () => open(page, `#/new?opponent=${opponent}&side=white`);
    await start();
    await untilStored(page, host);
    // Looked up beforehand, so that the test's own scripts hardly run in the slowed page.
    const centres = {};
    for (const name of await legalPoints(page)) {
      const { x, y, width, height } = await point(page, name).boundingBox();
      centres[name] = [x + width / 2, y + height / 2];
    }

    const { median, slow, tasks } = await tapSlowed(page, async () => {
      if (await page.evaluate(() => /wins?\b|draw/i.test(document.querySelector('[role="status"]').textContent)))
        await start();
      // While the computer thinks nothing is legal, and a tap is answered by saying so.
      const legal = await legalPoints(page);
      return centres[pick(legal.length > 0 ? legal : Object.keys(centres))];
    });
    const against = opponent === "human" ? "two people" : "against Master";
    report(`${against}: tap to paint, 95th percentile`, slow, "ms", { most: MOST_TIMES_BARE * bareSlow });
    report("  the median", median, "ms");
    report(`${against}: main-thread tasks over 50 ms`, tasks.length, "", { most: 0 });
    if (tasks.length > 0) report("  the longest", Math.max(...tasks), "ms");
  }
}
