import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { men, open, play } from "../support/board.js";
import { isClub } from "../support/club.js";
import { siteFiles, storedBytes, untilStored } from "../support/offline.js";
import { ROOT } from "../support/server.js";

/** Requests for these are never answered, which proves that the first move does not need them. */
const LATER = /^(sw\.js|(play|later|common-\w+)-\w+\.(wasm|css)|locales\/\w+\/|(merels-)?engine-|serve-|knowledge\/)/;

export async function measure({ host, newPage, report }) {
  const gzipped = (path) => gzipSync(readFileSync(join(host.folder, path))).length;
  const kilobytes = (paths) => paths.reduce((sum, path) => sum + gzipped(path), 0) / 1000;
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
  await untilStored(page, host);
  const unasked = await packedKilobytes(page);
  const files = siteFiles(host.folder);
  const knowledge = (pattern) => kilobytes(files.filter((path) => pattern.test(path)));
  report("  the whole site", kilobytes(files), "KB");
  report("  Master's knowledge", knowledge(/^knowledge\/(?!club-|unbeatable-)/), "KB", { most: 3000 });
  report("  the club endings", kilobytes(files.filter(isClub)), "KB", { most: 4000 });
  report("  Unbeatable's bans", knowledge(/^knowledge\/unbeatable-/), "KB", { most: 4000 });
  report("downloaded unasked in a first visit", kilobytes([...new Set(host.requests)]), "KB", { most: 4000 });
  report("stored unasked in a first visit", unasked, "KB", { most: 4000 });

  await open(page, "#/new?opponent=human&variant=twelve");
  await untilStored(page, host, ["diagonals"]);
  report("stored with the largest other game chosen too", await packedKilobytes(page), "KB", { most: 4000 });
}

/** What the stored files take up once the service worker has packed them, which it does under a lock. */
async function packedKilobytes(page) {
  const isPacked = async () => {
    const before = await page.evaluate(storedBytes);
    await page.waitForTimeout(1000);
    const locks = await page.evaluate(async () => (await navigator.locks.query()).held.length);
    return locks === 0 && before === (await page.evaluate(storedBytes));
  };
  await expect.poll(isPacked, { timeout: 60_000 }).toBe(true);
  return (await page.evaluate(storedBytes)) / 1000;
}
