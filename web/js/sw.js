// Serves one release from a cache. Releases share that cache: every address in it holds a
// checksum, so they cannot overwrite each other, and an unchanged file is never fetched twice.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * @typedef {object} SiteFile
 * @property {string} url where the host has it
 * @property {string} key where the cache has it; differs for the few files with fixed names
 * @property {string} integrity empty for index.html, to which some hosts add a script of their own
 * @property {number} bytes
 * @property {boolean} pack whether it is worth compressing
 * @property {"first" | "visit" | "chosen" | "installed" | "asked"} stored when; see crates/site/src/parts.rs
 */

/**
 * Written by the build, so this script changes whenever any file does.
 * @type {{id: string, files: SiteFile[]}}
 */
const RELEASE = __RELEASE__;

const HOME = new URL(worker.registration.scope).pathname;
const CACHE = `merels ${HOME}`;

/** A download counts as stalled after this long, and a millisecond more for every ten bytes. */
const PATIENCE_MS = 15_000;

/** @param {Response} response */
const typeOf = (response) => ({ "Content-Type": response.headers.get("Content-Type") ?? "" });

/**
 * Stores a file. Programs and texts are packed, which keeps the cache as small as the download.
 * The response is a new one, since one that was redirected, as index.html may be, may not answer a navigation.
 * @param {SiteFile} file
 * @param {Response} response
 */
async function put({ key, pack }, response) {
  const body = pack ? response.body?.pipeThrough(new CompressionStream("gzip")) : response.body;
  const headers = { ...typeOf(response), ...(pack && { Packed: "gzip" }) };
  const copy = new Response(await new Response(body).arrayBuffer(), { headers });
  await (await caches.open(CACHE)).put(key, copy);
}

/** @param {Response} copy */
function unpacked(copy) {
  if (!copy.headers.has("Packed")) return copy;
  return new Response(copy.body?.pipeThrough(new DecompressionStream("gzip")), { headers: typeOf(copy) });
}

/**
 * Rejects unless the file arrives intact.
 * @param {SiteFile} file
 * @param {RequestCache} cache
 */
async function download({ url, integrity, bytes }, cache) {
  const signal = AbortSignal.timeout(PATIENCE_MS + Math.ceil(bytes / 10));
  const response = await fetch(url, { integrity, cache, signal });
  if (integrity) return response;
  const page = await response.clone().text();
  const isWhole = page.includes(RELEASE.id) && page.includes("</main>");
  if (!isWhole) throw new Error(`${url} is not the page of this release`);
  return response;
}

/**
 * Fetches those of the files that the cache lacks, one by one to leave room on the line.
 * @param {SiteFile[]} files
 */
async function fill(files) {
  const cache = await caches.open(CACHE);
  for (const file of files) {
    if (await cache.match(file.key)) continue;
    await put(file, await download(file, "default").catch(() => download(file, "reload")));
  }
}

/** Packs the files that the page has stored. It leaves that to this thread, where no tap waits for it. */
async function packAll() {
  const cache = await caches.open(CACHE);
  for (const file of RELEASE.files.filter(({ pack }) => pack)) {
    const copy = await cache.match(file.key);
    if (copy && !copy.headers.has("Packed")) await put(file, copy);
  }
}

/** Deletes the files of other releases, unless a tab or an update may still need them. */
async function prune() {
  const everyTab = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = everyTab.filter((tab) => tab.url.startsWith(worker.registration.scope));
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const ours = new Set(RELEASE.files.map(({ key }) => new URL(key, worker.registration.scope).href));
  for (const request of await cache.keys()) {
    if (!ours.has(request.url)) await cache.delete(request);
  }
}

/**
 * Keeps an install and a pruning, which belong to different workers, from overlapping.
 * @param {() => Promise<unknown>} work
 */
function exclusively(work) {
  return navigator.locks.request(CACHE, work);
}

const startFiles = RELEASE.files.filter(({ stored }) => stored === "first");

/**
 * An address without its checksum, which is the same in every release.
 * @param {string} url
 */
const plainName = (url) => new URL(url, worker.registration.scope).href.replace(/-\w{12}(\.\w+)$/, "$1");

/**
 * An update renews what is stored, so that accepting it offline loses nothing. The whole solution is
 * too large for that: its unchanged files stay, and the player asks for any others in the settings.
 */
async function filesOfUpdate() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => plainName(url)));
  const isKept = (/** @type {string} */ url) => kept.has(plainName(url));
  const savesData = /** @type {{connection?: {saveData: boolean}}} */ (navigator).connection?.saveData;
  // A language is in use where its first messages are stored.
  const isInUse = (/** @type {string} */ url) => isKept(url.replace(/^(guide|locales\/\w+)\//, "locales/"));
  const files = RELEASE.files.filter(({ stored }) => stored !== "asked");
  return files.filter(
    ({ url, stored }) => stored === "first" || isKept(url) || (!savesData && (stored === "visit" || isInUse(url))),
  );
}

worker.addEventListener("install", (event) => {
  // On a first visit the page fetches the rest, since it knows what the player is waiting for.
  event.waitUntil(exclusively(async () => fill(worker.registration.active ? await filesOfUpdate() : startFiles)));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data.takeOver) worker.skipWaiting();
  if (event.data.tidy === RELEASE.id) {
    // A page is not yet ours after a hard reload, or if it was loading while this worker activated.
    event.waitUntil(worker.clients.claim());
    event.waitUntil(exclusively(() => prune().then(packAll).then(() => fill(startFiles))));
  }
});

/**
 * Shows a live game in a tab that is open, or else in a new one.
 * @param {string} address
 */
async function showGame(address) {
  const [tab] = await worker.clients.matchAll({ type: "window" });
  await (tab ? (await tab.focus()).navigate(address) : worker.clients.openWindow(address));
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showGame(event.notification.tag));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || !pathname.startsWith(HOME)) return;
  const path = pathname.slice(HOME.length) || "index.html";
  const file = RELEASE.files.find(({ url }) => url === path);
  // The page asks so for a file that it found damaged. Browsers ask so on some reloads, too.
  const afresh = request.cache === "reload" && request.destination === "";
  if (!afresh) {
    // A file that is not ours may belong to the release that another tab still runs.
    const cached = caches.match(file?.key ?? path, { cacheName: CACHE }).catch(() => undefined);
    event.respondWith(cached.then((copy) => (copy ? unpacked(copy) : fetch(request))));
  } else if (file && request.integrity) {
    // guard.js is mending a script or the stylesheet, and leaves the cache to this worker.
    event.respondWith(fetch(request).then((response) => put(file, response.clone()).then(() => response)));
  }
});
