import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { men, open, play } from "../support/board.js";
import { siteFiles } from "../support/offline.js";
import { ROOT } from "../support/server.js";

/** Requests for these are never answered, which proves that the first move does not need them. */
const LATER = /^(sw\.js|later-\w+\.wasm|knowledge\/)/;

export async function measure({ host, newPage, report }) {
  const kilobytes = (paths) => paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(host.folder, path))).length, 0) / 1000;
  host.tamper = (path, bytes) => (LATER.test(path) ? new Promise(() => {}) : bytes);

  let heaviest = [];
  for (const locale of readdirSync(join(ROOT, "web/locales"))) {
    host.requests.length = 0;
    const page = await newPage({ locale });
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

  const files = siteFiles(host.folder);
  report("  Master's knowledge", kilobytes(files.filter((path) => path.startsWith("knowledge/"))), "KB", { most: 3000 });
  report("the whole site", kilobytes(files), "KB", { most: 4000 });
}
