import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { chromiumOptions } from "../support/chromium.js";

const TARGETS = { performance: 95, accessibility: 100, "best-practices": 100, seo: 100 };
const RUNS = 5;
/** A browser that has just started is busy with itself. */
const SETTLE_MS = 3000;

async function firstVisit(url) {
  const port = await findFreePort("127.0.0.1");
  const args = [...chromiumOptions.args, `--remote-debugging-port=${port}`];
  const browser = await chromium.launch({ ...chromiumOptions, args });
  await setTimeout(SETTLE_MS);
  // The default profile is a mid-range phone on slow 4G.
  const { lhr } = await lighthouse(url, { port }).finally(() => browser.close());
  return lhr;
}

const performanceOf = (lhr) => Math.round(100 * lhr.categories.performance.score);

export async function measure({ host, report }) {
  for (const route of ["", "#/new"]) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await firstVisit(host.url + route));
    runs.sort((a, b) => performanceOf(a) - performanceOf(b));
    const lhr = runs[Math.floor(RUNS / 2)];
    const processor = lhr.environment.benchmarkIndex;
    console.log(`  the median of ${runs.map(performanceOf).join(", ")}; Lighthouse rates this processor ${processor}`);
    for (const [name, least] of Object.entries(TARGETS)) {
      const { score, auditRefs } = lhr.categories[name];
      report(`${route || "first screen"}: ${name}`, 100 * score, "", { least });
      const flawed = auditRefs.filter(({ weight }) => weight > 0).map(({ id }) => lhr.audits[id]);
      for (const audit of flawed.filter((it) => it.score !== null && it.score < 1)) {
        console.log(`      ${audit.title} ${audit.displayValue ?? ""} (${audit.score})`);
      }
    }
  }
}
