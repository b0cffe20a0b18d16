import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { men, open, play } from "../support/board.js";
import { isClub } from "../support/club.js";
import { siteFiles, storedBytes } from "../support/offline.js";
import { ROOT } from "../support/server.js";

/** Requests for these are never answered, which proves that the first move does not need them. */
const LATER = /^(sw\.js|(later|live|common-\w+)-\w+\.(wasm|css)|locales\/later\/|(merels-)?engine-|serve-|knowledge\/)/;

export async function measure({ host, newPage, report }) {
  const kilobytes = (paths) => paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(host.folder, path))).length, 0) / 1000;
  host.tamper = (path, bytes) => (LATER.test(path) ? new Promise(() => {}) : bytes);

  let heaviest = [];
  for (const locale of readdirSync(join(ROOT, "web/locales"))) {
    host.requests.length = 0;
    const page = await newPage({ locale, serviceWorkers: "block" });
    // Nothing is then fetched ahead, however long the move takes here.
    await page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
    await open(page);
    await open(page, "#/new?opponent=human");
    await play(page, "d6");
    await men(page, "white").waitFor();
    await page.close();
    const fetched = [...new Set(host.requests)].filter((path) => !LATER.test(path));
    if (kilobytes(fetched) > kilobytes(heaviest)) heaviest = fetched;
  }
  for (const path of heaviest) report(`  ${path}`, kilobytes([path]), "KB");
  report("before the first move, in the heaviest language", kilobytes(heaviest), "KB", { most: 300 });

  host.tamper = (_path, bytes) => bytes;
  host.requests.length = 0;
  const page = await newPage();
  await open(page);
  await page.waitForFunction(() => window.merels.storing() === "busy");
  await page.waitForFunction(() => window.merels.storing() === "idle" && window.merels.offlineParts()[0][2] === 100, null, { timeout: 120_000 });
  // The service worker then packs the files, under this lock.
  const packed = async () => {
    const before = await page.evaluate(storedBytes);
    await page.waitForTimeout(1000);
    return (await page.evaluate(async () => (await navigator.locks.query()).held.length)) === 0 && before === (await page.evaluate(storedBytes));
  };
  await expect.poll(packed, { timeout: 60_000 }).toBe(true);
  const files = siteFiles(host.folder);
  report("  the whole site", kilobytes(files), "KB");
  report("  Master's knowledge", kilobytes(files.filter((path) => /^knowledge\/(?!club-|unbeatable-)/.test(path))), "KB", { most: 3000 });
  report("  the club endings", kilobytes(files.filter(isClub)), "KB", { most: 4000 });
  report("  Unbeatable's bans", kilobytes(files.filter((path) => path.startsWith("knowledge/unbeatable-"))), "KB", { most: 4000 });
  report("downloaded unasked in a first visit", kilobytes([...new Set(host.requests)]), "KB", { most: 4000 });
  report("stored unasked in a first visit", (await page.evaluate(storedBytes)) / 1000, "KB", { most: 4000 });
}
