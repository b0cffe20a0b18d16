// Draws the PNG icons from web/icons/icon.svg.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium.js";
import { ROOT } from "../support/server.js";

const FOLDER = join(ROOT, "web/icons");
/** A system that cuts the icon to its own shape needs square corners and room round the picture. */
const cut = (scale) => `#ground { rx: 0 } #art { transform: scale(${scale}); transform-origin: center }`;
const ICONS = [
  { name: "192", size: 192, style: "" },
  { name: "512", size: 512, style: "" },
  { name: "maskable", size: 512, style: cut(0.78) },
  { name: "apple-touch", size: 180, style: cut(0.94) },
];

const svg = await readFile(join(FOLDER, "icon.svg"), "utf8");
const browser = await chromium.launch(chromiumOptions);
for (const { name, size, style } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${svg}`);
  await page.screenshot({ path: join(FOLDER, `${name}.png`), omitBackground: true });
}
await browser.close();
