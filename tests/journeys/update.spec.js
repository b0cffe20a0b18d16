// Two real builds, published one after the other at the same address.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isClub, LONG_WIN } from "../support/club.js";
import {
  expect, men, open, play, position, siteFiles, storedFiles, test, unaskedFiles, untilStored,
} from "../support/index.js";
import { OTHER_RELEASE, SITE } from "../support/server.js";

const OLD = SITE;
const NEW = OTHER_RELEASE;
const FIXED_NAMES = ["index.html", "sw.js"];

const releaseIn = (folder) => readFileSync(join(folder, "index.html"), "utf8").match(/"id":"(\w+)"/)[1];
const releaseOf = (page) => page.evaluate(() => JSON.parse(document.getElementById("release").textContent).id);
const offer = (page) => page.getByRole("button", { name: "A new version is ready" });
/** What the browser reports when the player comes back to the tab. */
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function accept(page) {
  await offer(page).click();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Update now" }).click()]);
}

test.use({ serviceWorkers: "allow" });

test.beforeEach(async ({ page, host }) => {
  expect(releaseIn(NEW)).not.toBe(releaseIn(OLD));
  await open(page, "#/new?opponent=human");
  await play(page, "d6 f4");
  await untilStored(page, host);
  host.folder = NEW;
  host.requests.length = 0;
});

test("a new release fetches only what changed, waits to be accepted, and keeps the game", async ({ page, host }) => {
  await comeBack(page);
  await expect(offer(page)).toBeVisible();
  const changed = unaskedFiles(NEW).filter((path) => !siteFiles(OLD).includes(path));
  expect(changed.length).toBeLessThan(unaskedFiles(NEW).length / 2);
  expect(new Set(host.requests)).toEqual(new Set([...changed, ...FIXED_NAMES]));

  await play(page, "b4");
  await page.reload();
  expect(await releaseOf(page)).toBe(releaseIn(OLD));

  await host.stop();
  await accept(page);
  expect(await releaseOf(page)).toBe(releaseIn(NEW));
  await expect.poll(() => position(page)).toEqual({ d6: "white", f4: "black", b4: "white" });
  await expect.poll(async () => (await page.evaluate(storedFiles)).sort()).toEqual(unaskedFiles(NEW).sort());
});

test("the club endings stay through an update once they are stored", async ({ page, host }) => {
  const club = siteFiles(OLD).find(isClub);
  await open(page, `#/analysis?${LONG_WIN}`);
  await expect.poll(() => page.evaluate(storedFiles)).toContain(club);
  await comeBack(page);
  await expect(offer(page)).toBeVisible();
  await host.stop();
  await accept(page);
  await expect.poll(async () => (await page.evaluate(storedFiles)).sort()).toEqual([...unaskedFiles(NEW), club].sort());
});

test("an update neither fetches the whole solution nor waits for it", async ({ page, host }) => {
  const pack = siteFiles(NEW).filter((path) => path.startsWith("pack/"));
  expect(pack).not.toEqual([]);
  await page.evaluate(async (paths) => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const path of paths)
      await cache.put(path.replace(/-\w{12}\./, "-000000000000."), new Response("an earlier pack"));
  }, pack);
  await comeBack(page);
  await expect(offer(page)).toBeVisible();
  expect(host.requests.filter((path) => pack.includes(path))).toEqual([]);
});

test("a tab on the old release keeps its own files while another moves on", async ({ page, context, host }) => {
  const other = await context.newPage();
  await open(other, "#/settings");
  await accept(other);
  expect(await releaseOf(other)).toBe(releaseIn(NEW));
  await untilStored(other, host);

  // The old page now loads its worker for the first time, which the host no longer has.
  await open(page, "#/new?opponent=beginner&side=black");
  await expect(men(page, "white")).toHaveCount(1);
  await expect(men(page, "black")).toHaveCount(0);
  expect(await releaseOf(page)).toBe(releaseIn(OLD));
  await accept(page);
  expect(await releaseOf(page)).toBe(releaseIn(NEW));
});

const FAILURES = {
  "cut off": () => Promise.reject(new Error("cut")),
  damaged: (bytes) => bytes.map((byte, index) => (index === 1000 ? ~byte : byte)),
};

for (const [name, spoil] of Object.entries(FAILURES)) {
  test(`a download that is ${name} leaves the old release working, and is tried again`, async ({ page, host }) => {
    host.tamper = (path, bytes) => (path.startsWith("merels-app_bg") ? spoil(bytes) : bytes);
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((done) => installing.addEventListener("statechange", () => done(installing.state)));
    });
    expect(outcome).toBe("redundant");

    await host.stop();
    await page.reload();
    await play(page, "b4");
    expect(await releaseOf(page)).toBe(releaseIn(OLD));
    await expect(offer(page)).toBeHidden();

    host.tamper = (_path, bytes) => bytes;
    await host.start();
    await expect(async () => {
      await comeBack(page);
      await expect(offer(page)).toBeVisible({ timeout: 2000 });
    }).toPass();
  });
}

test("a host that adds a script to the page still gets updates, and works offline", async ({ page, host, faults }) => {
  const withScript = (html) => `${html}`.replace("</body>", "<script>count()</script></body>");
  host.tamper = (path, bytes) => (path === "index.html" ? withScript(bytes) : bytes);
  await comeBack(page);
  await expect(offer(page)).toBeVisible();
  await host.stop();
  await accept(page);
  expect(await releaseOf(page)).toBe(releaseIn(NEW));
  await expect.poll(() => position(page)).toEqual({ d6: "white", f4: "black" });
  faults.splice(0, Infinity, ...faults.filter((fault) => !/inline script/.test(fault)));
});
