import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";

/** The paths of a built site's files. */
export function siteFiles(folder) {
  return readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
}

/** The paths of the files that a page stores by itself, which leaves out other languages, the plain pages and the parts that come on demand. */
export function unaskedFiles(folder, language = "en") {
  const isOwn = (path) => [undefined, "index", language].includes(path.match(/^(?:guide|locales|locales\/later)\/([\w-]+)-\w+\.txt$/)?.[1]);
  return siteFiles(folder).filter((path) => isOwn(path) && !/^(.+\/index\.html|pictures\/|icons\/.*png|sitemap|robots|sw\.js|live-|paper-|(merels-)?painter-|pack\/|knowledge\/(club|unbeatable)-)/.test(path));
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

/** Waits until the host's release is stored, but for the parts that come on demand. `page` is anything with `evaluate`. */
export async function untilStored(page, host) {
  const lacking = async () => {
    const wanted = unaskedFiles(host.folder, await page.evaluate(() => document.documentElement.lang));
    const stored = await page.evaluate(storedFiles);
    return wanted.filter((path) => !stored.includes(path));
  };
  await expect.poll(lacking, { timeout: 45_000 }).toEqual([]);
}
