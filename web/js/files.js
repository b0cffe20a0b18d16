// The files of this release. Each is published under a name that holds its checksum,
// so a page can never be handed a file of another release.

/**
 * What the build writes into index.html.
 * @typedef {object} Release
 * @property {string} id
 * @property {Record<string, [hash: string, bytes: number]>} files
 * @property {Record<string, Record<string, string>>} messages by language, then by name
 */

/** @type {Release} */
export const release = JSON.parse(document.getElementById("release")?.textContent ?? "");

/** Shared with the service worker. Named by folder, as one host may carry several copies. */
const CACHE = `merels ${new URL("./", location.href).pathname}`;

/** @param {string} name */
export function address(name) {
  return name.replace(/(\.[^./]*)?$/, `-${release.files[name][0]}$1`);
}

/**
 * The file's length, or 0 if this release has no such file.
 * @param {string} name
 */
export function size(name) {
  return release.files[name]?.[1] ?? 0;
}

/**
 * The checked bytes of a file. A damaged copy, wherever it was cached, is fetched again.
 * Rejects with "unreachable", "missing" or "damaged".
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function load(name, onProgress) {
  if (!(name in release.files)) throw "missing";
  let bytes;
  let mended = false;
  try {
    bytes = await download(name, "default", onProgress);
  } catch (fault) {
    console.warn(`${name} is ${fault}; fetching it again`);
    bytes = await download(name, "reload", onProgress);
    mended = true;
  }
  keep(name, bytes, mended);
  return bytes;
}

/**
 * Whether the file is stored for use offline.
 * @param {string} name
 */
export async function isKept(name) {
  try {
    return (await caches.match(address(name), { cacheName: CACHE })) !== undefined;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {boolean} replace
 */
async function keep(name, bytes, replace) {
  if (!replace && (await isKept(name))) return;
  try {
    await (await caches.open(CACHE)).put(address(name), new Response(bytes));
  } catch {
    // Storage is full or denied. The file still serves this visit.
  }
}

/**
 * @param {string} name
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} [onProgress]
 */
async function download(name, cache, onProgress) {
  const response = await fetch(address(name), { cache }).catch(unreachable);
  if (!response.ok || !response.body) throw "missing";
  const bytes = new Uint8Array(size(name));
  const reader = response.body.getReader();
  let received = 0;
  for (;;) {
    const { done, value } = await reader.read().catch(unreachable);
    if (done) break;
    if (received + value.length > bytes.length) throw "damaged";
    bytes.set(value, received);
    received += value.length;
    onProgress?.(received);
  }
  if (received < bytes.length || !(await hasHash(bytes, release.files[name][0]))) throw "damaged";
  return bytes;
}

/** @returns {never} */
function unreachable() {
  throw "unreachable";
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} hash the start of a SHA-256 in hexadecimal
 */
async function hasHash(bytes, hash) {
  // Plain http has no crypto.subtle. There the length and the formats' own checks must do.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(hash);
}
