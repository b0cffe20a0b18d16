// Whatever a bad network does to a file, the player gets a message and another try.
import {
  button, expect, expectAccessible, men, open, status, storedFiles, test, untilStored,
} from "../support/index.js";

const never = () => new Promise(() => {});
const half = (bytes) => bytes.subarray(0, bytes.lastIndexOf("\n", bytes.length / 2) + 1);

const FAULTS = {
  dropped: () => Promise.reject(new Error("cut")),
  missing: () => null,
  "cut short": half,
  "answered by a login page": () => ({ bytes: "<!doctype html><h1>Sign in</h1>", type: "text/html" }),
};
const STALLS = {
  "never answered": never,
  "stalled half way": (bytes) => ({ bytes: half(bytes), endless: true }),
};

function spoil(host, file, fault) {
  host.tamper = (path, bytes) => (file.test(path) ? fault(bytes) : bytes);
}

async function tryAgain(page, host) {
  host.tamper = (_path, bytes) => bytes;
  await button(page, "Try again").click();
}

/** Moves the page's timers on until it shows this message, so that no test sits out a stall. */
async function untilImpatient(page, message) {
  await expect(async () => {
    await page.clock.fastForward(20_000);
    await expect(page.getByRole("alert")).toContainText(message, { timeout: 1000 });
  }).toPass();
}

const untilAsked = (host, file) => expect.poll(() => host.requests.some((path) => file.test(path))).toBe(true);

const START_FILES = {
  "the first script": /^boot-/,
  "a script that it imports": /^updates-/,
  "the stylesheet": /^styles-/,
  "the program": /^merels-app_bg/,
  "the messages": /^locales\/en-/,
};

for (const [name, file] of Object.entries(START_FILES)) {
  test(`the page offers another try whenever ${name} cannot be had`, async ({ page, host, faults }) => {
    for (const [fault, spoiled] of Object.entries(FAULTS)) {
      spoil(host, file, spoiled);
      await page.goto("about:blank");
      await page.goto("./#/new");
      await expect(page.getByRole("alert"), fault).toContainText("could not be loaded");
    }
    await tryAgain(page, host);
    await expect(status(page)).toContainText("White");
    // Chromium may fetch a module again after its preload has failed, and then parses the half that it gets.
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.startsWith("SyntaxError")));
  });

  for (const [fault, spoiled] of Object.entries(STALLS)) {
    test(`the page offers another try when ${name} is ${fault}`, async ({ page, host }) => {
      await page.clock.install();
      spoil(host, file, spoiled);
      await page.goto("./#/new", { waitUntil: "commit" });
      await untilAsked(host, file);
      await untilImpatient(page, "could not be loaded");
      await tryAgain(page, host);
      await expect(status(page)).toContainText("White");
    });
  }
}

test("a line that is only slow starts the game after all, without another try", async ({ page, host }) => {
  await page.clock.install();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  spoil(host, /^(boot|styles)-/, (bytes) => held.then(() => bytes));
  await page.goto("./#/new", { waitUntil: "commit" });
  await untilAsked(host, /^boot-/);
  await untilImpatient(page, "could not be loaded");
  release();
  await expect(status(page)).toContainText("White");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a download that stalls once is tried again by itself", async ({ page, host }) => {
  let stalls = 1;
  spoil(host, /^engine-.*wasm/, (bytes) => (stalls-- > 0 ? { bytes: bytes.subarray(0, 100), endless: true } : bytes));
  await open(page, "#/new?opponent=beginner&side=black");
  await expect(men(page, "white")).toHaveCount(1, { timeout: 40_000 });
  expect(stalls).toBeLessThan(0);
});

test("a page whose host allows no inline script still starts", async ({ page, host, faults }) => {
  spoil(host, /^index/, (bytes) => `${bytes}`.replace(/ 'sha256-[^']*'/, ""));
  await open(page, "#/new");
  await expect(status(page)).toContainText("White");
  faults.splice(0, Infinity, ...faults.filter((fault) => !/inline script/.test(fault)));
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  for (const file of [/^locales\/de-/, /^locales\/index/]) {
    test(`without ${file.source} the page is in English, says why, and can try again`, async ({ page, host }) => {
      spoil(host, file, FAULTS.dropped);
      await open(page);
      await expect(page.getByRole("alert")).toContainText("Your language could not be downloaded");
      await tryAgain(page, host);
      await expect(page.locator("html")).toHaveAttribute("lang", "de");
      await expect(page.getByRole("alert")).toBeHidden();
    });
  }
});

test("a language that cannot be had leaves the words as they were", async ({ page, host }) => {
  spoil(host, /^locales\/fr-/, FAULTS.missing);
  await open(page, "#/settings");
  await page.getByRole("combobox", { name: "Language" }).selectOption("fr");
  await expect(page.getByRole("alert")).toContainText("Your language could not be downloaded");
  await tryAgain(page, host);
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
});

test("a later screen waits for its styles and its messages, and offers another try", async ({ page, host }) => {
  for (const file of [/^later-\w+\.css/, /^locales\/later\//, /^locales\/play\//]) {
    spoil(host, file, FAULTS.dropped);
    await page.goto("about:blank");
    await open(page, "#/learn");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await tryAgain(page, host);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Learn to play");
    await expect(page.locator(".entry").first()).toHaveCSS("display", "flex");
  }
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  for (const file of [/^knowledge\/nine-book/, /^sw\.js/]) {
    test(`the first screen says that ${file.source} is not stored, and can try again`, async ({ page, host }) => {
      spoil(host, file, FAULTS.dropped);
      await open(page);
      await expect(page.getByRole("alert")).toContainText("not all of it will work offline", { timeout: 40_000 });
      await expectAccessible(page);
      await tryAgain(page, host);
      await untilStored(page, host);
      await expect(page.getByRole("alert")).toBeHidden();
    });
  }

  test("a stored script that has gone bad is mended by another try", async ({ page, host }) => {
    await open(page, "#/new");
    await untilStored(page, host);
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const script = (await cache.keys()).find(({ url }) => url.includes("/files-"));
      await cache.put(script, new Response("rotten", { headers: { Packed: "gzip" } }));
    });
    await page.reload();
    await tryAgain(page, host);
    await expect(page.locator("#app .shell")).toBeVisible();
  });

  test("a host that adds a script to the page does not stop its use offline", async ({ page, host, faults }) => {
    const beacon = '<script defer src="/beacon.js" integrity="sha256-x"></script>';
    spoil(host, /^index/, (bytes) => `${bytes}`.replace("</body>", `${beacon}</body>`));
    await open(page);
    await expect.poll(() => page.evaluate(storedFiles), { timeout: 40_000 }).toContain("index.html");
    await host.stop();
    await page.reload();
    await expect(page.locator("#app .shell")).toBeVisible();
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("beacon")));
  });
});
