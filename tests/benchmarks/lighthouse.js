import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { chromiumOptions } from "../support/chromium.js";

const TARGETS = { performance: 95, accessibility: 100, "best-practices": 100, seo: 100 };

export async function measure({ host, report }) {
  for (const route of ["", "#/new"]) {
    const port = await findFreePort("127.0.0.1");
    const args = [...chromiumOptions.args, `--remote-debugging-port=${port}`];
    const browser = await chromium.launch({ ...chromiumOptions, args });
    // The default profile is a mid-range phone on slow 4G.
    const { lhr } = await lighthouse(host.url + route, { port }).finally(() => browser.close());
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
