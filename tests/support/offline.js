import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";

/** The paths of a built site's files. */
export function siteFiles(folder) {
  return readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
}

/** The plain pages and what only other sites read. */
const NEVER_STORED = /^(.+\/index\.html|pictures\/|sitemap|robots|sw\.js)/;
const NOT_FOR_A_VISIT = /^(icons\/.*png|pack\/|knowledge\/(?!nine-))/;

/** The paths of the files that an installed app stores. */
export function installedFiles(folder) {
  return siteFiles(folder).filter((path) => !NEVER_STORED.test(path) && !path.startsWith("pack/"));
}

/** The paths of the files that every visit stores: all the code, one language, and the standard game's knowledge. */
export function unaskedFiles(folder, language = "en") {
  const languageOf = (path) => path.match(/^(?:guide|locales|locales\/\w+)\/([\w-]+)-\w+\.txt$/)?.[1];
  const isOwn = (path) => [undefined, "index", language].includes(languageOf(path));
  return installedFiles(folder).filter((path) => isOwn(path) && !NOT_FOR_A_VISIT.test(path));
}

/** Runs in the page: the paths of the files that are stored for use offline, or none before they can be served. */
export async function storedFiles() {
  if (navigator.serviceWorker.controller?.state !== "activated") return [];
  const home = new URL("./", location.href).pathname;
  const requests = await (await caches.open(`merels ${home}`)).keys();
  return requests.map(({ url }) => new URL(url).pathname.slice(home.length));
}

/** Runs in the page: the bytes that the stored files take up. */
export async function storedBytes() {
  const cache = await caches.open(`merels ${new URL("./", location.href).pathname}`);
  const files = await Promise.all((await cache.matchAll()).map((copy) => copy.blob()));
  return files.reduce((sum, { size }) => sum + size, 0);
}

/**
 * Waits until what a visit stores is stored, and the knowledge whose files start with one of `chosen`.
 * `page` is anything with `evaluate`.
 */
export async function untilStored(page, host, chosen = []) {
  const knowledge = siteFiles(host.folder).filter((path) => chosen.some((it) => path.startsWith(`knowledge/${it}-`)));
  const lacking = async () => {
    const wanted = unaskedFiles(host.folder, await page.evaluate(() => document.documentElement.lang));
    const stored = await page.evaluate(storedFiles);
    return [...wanted, ...knowledge].filter((path) => !stored.includes(path));
  };
  await expect.poll(lacking, { timeout: 45_000 }).toEqual([]);
}
