// One tab plays game after game. Each is played to its end at random, and followed by a move of Master's.
import { men, open } from "../support/board.js";
import { SCREENS } from "../support/chromium.js";
import { footprint, renderers } from "./processes.js";

const VARIANTS = ["nine", "six", "diagonal", "twelve", "morabaraba", "lasker"];

/** Runs in the page. */
async function playOut(seed) {
  for (let state = seed + 1; ; state = (state * 48271) % 2147483647) {
    const legal = document.querySelectorAll('[data-legal="true"]');
    if (legal.length === 0) return;
    legal[state % legal.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((done) => setTimeout(done));
  }
}

export async function measure({ browser, newPage, report, options }) {
  const page = await newPage(SCREENS.phone);
  const tab = async () => Math.max(...(await renderers(browser)).map(footprint));
  const peaks = [];
  for (let game = 0; game < Number(options.games); game++) {
    const variant = VARIANTS[game % VARIANTS.length];
    await open(page, `#/new?opponent=human&variant=${variant}`);
    await men(page, "white").first().waitFor({ state: "detached" });
    await page.evaluate(playOut, game);
    await open(page, `#/new?opponent=master&side=white&variant=${variant}`);
    await men(page, "black").first().waitFor({ state: "detached" });
    await page.locator('[data-legal="true"]').first().tap();
    let peak = 0;
    do {
      peak = Math.max(peak, await tab());
      await page.waitForTimeout(100);
    } while ((await men(page, "black").count()) === 0);
    peaks.push(peak);
    process.stderr.write(`  game ${game + 1}: ${peak.toFixed(0)} MB\r`);
  }
  const quarter = (index) => {
    const part = peaks.slice((index * peaks.length) / 4, ((index + 1) * peaks.length) / 4);
    return part.reduce((sum, peak) => sum + peak) / part.length;
  };
  report("the tab with Master thinking, at most", Math.max(...peaks), "MB", { most: 128 });
  for (const index of [0, 1, 2, 3]) report(`  mean of quarter ${index + 1} of ${peaks.length} games`, quarter(index), "MB");
  // The first quarter includes the warming up of compilers and caches.
  report("growth from the second quarter to the last", 100 * (quarter(3) / quarter(1) - 1), "%", { most: 5 });
  await (await page.context().newCDPSession(page)).send("HeapProfiler.collectGarbage");
  await page.waitForTimeout(1000);
  report("at the end, with the browser's garbage collected", await tab(), "MB");
}
