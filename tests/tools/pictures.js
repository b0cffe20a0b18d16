// Takes the pictures that chat programs and installers show.
// Their sizes are also in the manifest and in crates/site/src/preview.rs.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { open, play } from "../support/board.js";
import { chromiumOptions, SCREENS } from "../support/chromium.js";
import { Host, ROOT } from "../support/server.js";

const MOVES = "d6 f4 d2 b4 b6 f6 f2 b2 d7 d5 e4 d3 g1 c4 a4 c5";
const SCREENSHOTS = { narrow: { ...SCREENS.phone, deviceScaleFactor: 2 }, wide: SCREENS.desktop };

const host = await new Host().start();
const browser = await chromium.launch(chromiumOptions);
const save = (page, name) =>
  page.screenshot({ path: join(ROOT, `web/pictures/${name}.jpg`), quality: 80, animations: "disabled" });
try {
  let board;
  for (const [name, screen] of Object.entries(SCREENSHOTS)) {
    const page = await browser.newPage({
      ...screen,
      baseURL: host.url,
      locale: "en-GB",
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    await open(page, "#/new?opponent=human&white=Mia&black=Deniz");
    await play(page, MOVES);
    await page.mouse.move(0, 0);
    await save(page, name);
    board = await page.locator(".board").screenshot({ animations: "disabled" });
  }
  // The board is in the middle, since some programs show only a square from there. No words need translating.
  const card = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  await card.setContent(`<body style="margin: 0; height: 630px; display: grid; place-items: center;
    background: radial-gradient(#2a7a61, #123f31)">
    <img style="height: 550px; border-radius: 3.4%; box-shadow: 0 5px 0 #9c7238, 0 24px 48px #0008"
      src="data:image/png;base64,${board.toString("base64")}">`);
  await save(card, "preview");
} finally {
  await browser.close();
  await host.stop();
}
