// Serves one release from a cache. Releases share that cache: every address in it holds a
// checksum, so they cannot overwrite each other, and an unchanged file is never fetched twice.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * @typedef {object} SiteFile
 * @property {string} url where the host has it
 * @property {string} key where the cache has it; differs for the few files with fixed names
 * @property {string} integrity
 * @property {boolean} large left to the page on a first visit, which shows its progress
 */

/**
 * Written by the build, so this script changes whenever any file does.
 * @type {{id: string, files: SiteFile[]}}
 */
const RELEASE = __RELEASE__;

const HOME = new URL(worker.registration.scope).pathname;
const CACHE = `merels ${HOME}`;

/**
 * Fetches those of the files that the cache lacks, and fails unless all arrive intact.
 * @param {SiteFile[]} files
 */
async function fill(files) {
  const cache = await caches.open(CACHE);
  await Promise.all(
    files.map(async ({ url, key, integrity }) => {
      if (await cache.match(key)) return;
      const response = await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
      // Some hosts redirect index.html, and a redirected response may not answer a navigation.
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      await cache.put(key, new Response(await response.blob(), { headers }));
    }),
  );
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

const essentials = RELEASE.files.filter(({ large }) => !large);

worker.addEventListener("install", (event) => {
  // An update brings everything, so that accepting it offline loses nothing.
  event.waitUntil(exclusively(() => fill(worker.registration.active ? RELEASE.files : essentials)));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data.takeOver) worker.skipWaiting();
  if (event.data.tidy === RELEASE.id) {
    // A page is not yet ours after a hard reload, or if it was loading while this worker activated.
    event.waitUntil(worker.clients.claim());
    event.waitUntil(exclusively(() => prune().then(() => fill(essentials))));
  }
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || !pathname.startsWith(HOME)) return;
  // The page asks so for a file that it found damaged. Browsers ask so on some reloads, too.
  const afresh = request.cache === "reload" && request.destination === "";
  if (afresh) return;
  const path = pathname.slice(HOME.length) || "index.html";
  // A file that is not ours may belong to the release that another tab still runs.
  const key = RELEASE.files.find(({ url }) => url === path)?.key ?? path;
  const cached = caches.match(key, { cacheName: CACHE }).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});
