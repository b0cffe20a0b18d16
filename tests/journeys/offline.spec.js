import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  activate, expect, legalPoints, men, open, play, position, status, test, untilStored,
} from "../support/index.js";

test.use({ serviceWorkers: "allow" });

test("after one visit everything works with the server stopped", async ({ page, context, host }) => {
  await open(page, "#/new?opponent=human&variant=twelve");
  await untilStored(page, host, ["diagonals"]);
  await host.stop();
  await page.close();

  const offline = await context.newPage();
  for (const game of ["opponent=beginner", "opponent=master&variant=morabaraba&minutes=1"]) {
    await open(offline, `#/new?${game}&side=black`);
    await expect(men(offline, "white")).toHaveCount(1);
    await activate(offline, (await legalPoints(offline))[0]);
    await expect(men(offline, "white")).toHaveCount(2);
  }
  await open(offline, "#/print");
  await expect(offline.locator(".sheet").first()).toBeVisible();
  await open(offline, "index.html?from=a-friend#/guide/rules");
  await expect(offline.getByRole("main")).toContainText("three");
});

test("a page that was loaded past the service worker still works when the server stops", async ({ page, host }) => {
  await open(page);
  await untilStored(page, host);
  const devtools = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("load"), devtools.send("Page.reload", { ignoreCache: true })]);
  await untilStored(page, host);
  await host.stop();
  await open(page, "#/guide/rules");
  await expect(page.getByRole("main")).toContainText("three");
});

test("a stored file that goes bad is fetched again, and mended for use offline", async ({ page, host }) => {
  await open(page, "#/new?opponent=human");
  await play(page, "d6 f4");
  await untilStored(page, host);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const app = (await cache.keys()).find(({ url }) => url.includes("merels-app_bg"));
    await cache.put(app, new Response("rotten"));
  });
  await page.reload();
  await expect(status(page)).toBeVisible();
  await host.stop();
  await page.reload();
  await expect.poll(() => position(page)).toEqual({ d6: "white", f4: "black" });
});

test("the browser finds the site installable", async ({ playwright, launchOptions, host }) => {
  // A private window, which is what the other tests get, can never install.
  const profile = await mkdtemp(join(tmpdir(), "merels-profile-"));
  const context = await playwright.chromium.launchPersistentContext(profile, { ...launchOptions, baseURL: host.url });
  try {
    const page = await context.newPage();
    await open(page);
    const devtools = await context.newCDPSession(page);
    expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
    expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
    // Earlier releases had no id, and so were installed under their address.
    const { manifest } = await devtools.send("Page.getAppManifest");
    expect(manifest.id).toBe(host.url);
    expect(manifest.shortcuts.map(({ url }) => url)).toEqual([`${host.url}#/setup`, `${host.url}#/puzzles/daily`]);
    expect(manifest.screenshots).toHaveLength(2);
    // The preview's address may name the host where the site is published, so only its end is used.
    const preview = await page.locator('[property="og:image"]').getAttribute("content");
    for (const url of [preview, ...manifest.screenshots.map(({ image }) => image.url)]) {
      await expect(await page.request.get(host.url + url.slice(url.lastIndexOf("pictures/")))).toBeOK();
    }
  } finally {
    await context.close();
    await rm(profile, { recursive: true, maxRetries: 5 });
  }
});
