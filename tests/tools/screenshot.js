// One picture of a route on several screens, in light and in dark.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { open, play } from "../support/board.js";
import { chromiumOptions, SCREENS } from "../support/chromium.js";
import { Host, ROOT } from "../support/server.js";

const USAGE = `usage: scripts/screenshot ROUTE [--out FILE] [--screens ${Object.keys(SCREENS)}]
  [--schemes light,dark] [--locale de] [--full] [--do MOVES | --do "BUTTON OR LINK" | --do ROUTE]...`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: "string", default: resolve(ROOT, "tests/output/screenshot.png") },
    screens: { type: "string", default: "phone,tablet,desktop" },
    schemes: { type: "string", default: "light,dark" },
    locale: { type: "string", default: "en-GB" },
    full: { type: "boolean", default: false },
    do: { type: "string", multiple: true, default: [] },
  },
});
const screens = options.screens.split(",").map((name) => SCREENS[name]);
if (positionals.length !== 1 || screens.includes(undefined)) {
  console.error(USAGE);
  process.exit(2);
}

async function perform(page, action) {
  if (action.startsWith("#")) return open(page, action);
  if (/^([a-g][1-7][-x ]?)+$/.test(action)) return play(page, action);
  const named = { name: action };
  return page.getByRole("button", named).or(page.getByRole("link", named)).or(page.getByLabel(action)).first().click();
}

/** One picture for each colour scheme. */
async function photograph(browser, baseURL, screen) {
  const page = await browser.newPage({ ...screen, baseURL, locale: options.locale, serviceWorkers: "block" });
  page.on("pageerror", (error) => console.error(error));
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  await open(page, positionals[0]);
  for (const action of options.do) await perform(page, action);
  await page.waitForLoadState("networkidle");
  const pictures = [];
  for (const colorScheme of options.schemes.split(",")) {
    await page.emulateMedia({ colorScheme });
    pictures.push(await page.screenshot({ fullPage: options.full, animations: "disabled" }));
  }
  await page.close();
  return pictures;
}

const host = await new Host().start();
const browser = await chromium.launch(chromiumOptions);
try {
  const columns = [];
  for (const screen of screens) columns.push(await photograph(browser, host.url, screen));
  const images = columns.flat().map((png) => `<img src="data:image/png;base64,${png.toString("base64")}">`);
  const sheet = await browser.newPage();
  await sheet.setContent(`<body style="margin: 0; width: max-content; display: grid; gap: 16px; background: grey;
    grid-auto-flow: column; grid-template-rows: repeat(${columns[0].length}, auto)">${images.join("")}`);
  await sheet.locator("body").screenshot({ path: options.out });
  console.log(options.out);
} finally {
  await browser.close();
  await host.stop();
}
