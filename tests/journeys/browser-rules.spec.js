// Browsers as their own documentation describes them, imitated in Chromium.
import {
  expect, gameLink, men, open, play, point, position, readStorage, status, test, untilFiled, WON_BY_WHITE,
} from "../support/index.js";

const storedMoves = async (page) => Object.values((await page.evaluate(readStorage)).items).join();

test("the browser is asked to keep the storage when a game is over, and not again at the next visit", async ({
  page,
}) => {
  let asked = 0;
  await page.exposeFunction("ask", () => ++asked);
  await page.addInitScript(() => Object.assign(navigator.storage ?? {}, { persist: () => window.ask() }));
  const moves = WON_BY_WHITE.six.split(" ");
  const finish = async (name) => {
    await open(page, `${gameLink(moves.slice(0, -1).join(" "), "six")}&white=${name}`);
    await play(page, moves.at(-1));
    await expect(status(page)).toContainText("wins");
    await untilFiled(page);
  };
  await open(page, "#/new?minutes=15");
  await play(page, "d6 f4");
  await untilFiled(page);
  await page.goto("about:blank");
  expect(asked).toBe(0);
  await finish("Ann");
  await expect.poll(() => asked).toBe(1);
  await page.goto("about:blank");
  await finish("Bea");
  await page.goto("about:blank");
  expect(asked).toBe(1);
});

/** Has `indexedDB.open` fail while `window.failures` is above zero, counting it down. */
function failOpening(page, failures) {
  return page.addInitScript((count) => {
    window.failures = count;
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...given) {
      if (window.failures-- <= 0) return open.apply(this, given);
      const request = { error: new DOMException("", "UnknownError") };
      setTimeout(() => request.onerror());
      return request;
    };
  }, failures);
}

test("a database that fails to open once is opened again at once", async ({ page }) => {
  await open(page, "#/new");
  await play(page, "d6");
  await untilFiled(page);
  await failOpening(page, 1);
  await page.reload();
  await expect(men(page, "white")).toHaveCount(1);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a database that fails for a while is used as soon as it opens", async ({ page }) => {
  await failOpening(page, 1_000_000);
  await open(page, "#/new");
  await play(page, "d6");
  await expect(page.getByRole("alert")).toContainText("Not saving");
  await page.evaluate(() => (window.failures = 0));
  await play(page, "f4");
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await storedMoves(page)).toContain("moves=d6,f4");
});

test("an open page lets a later release upgrade the database, and saves on", async ({ page }) => {
  await open(page, "#/new");
  await play(page, "d6");
  await untilFiled(page);
  const outcome = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open("merels", 99);
        request.onblocked = () => resolve("blocked");
        request.onsuccess = () => resolve(request.result.close() ?? "upgraded");
      }),
  );
  expect(outcome).toBe("upgraded");
  await play(page, "f4");
  await expect.poll(() => storedMoves(page)).toContain("moves=d6,f4");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a wake lock that was refused, or taken away, is asked for again at the next tap", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = [];
    addEventListener("pointerdown", () => (window.tapped = true), true);
    navigator.wakeLock.request = async () => {
      if (!window.tapped) throw new DOMException("", "NotAllowedError");
      const lock = { released: false, release: () => (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  });
  const released = () => page.evaluate(() => window.locks.map((lock) => lock.released));
  await open(page, gameLink("d6"));
  await play(page, "f4 b4");
  await expect.poll(released).toEqual([false]);
  await page.evaluate(() => window.locks[0].release());
  await play(page, "d2");
  await expect.poll(released).toEqual([true, false]);
});

/** What the keys at D, F, U, Y and Z write. */
const LAYOUTS = {
  Russian: ["в", "а", "г", "н", "я"],
  Greek: ["δ", "φ", "θ", "υ", "ζ"],
  Arabic: ["ي", "ب", "ع", "غ", "ئ"],
  Latin: [..."dfuyz"],
};

for (const [layout, written] of Object.entries(LAYOUTS)) {
  test(`moves are typed, undone and redone on a ${layout} keyboard`, async ({ page }) => {
    const devtools = await page.context().newCDPSession(page);
    const press = async (letter, control = false) => {
      const key = written["DFUYZ".indexOf(letter)];
      const event = { key, code: `Key${letter}`, modifiers: control ? 2 : 0 };
      await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", ...event, ...(!control && { text: key }) });
      await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
    };
    const expectMen = (shown) => expect.poll(() => position(page)).toEqual(shown);
    await open(page, "#/new");
    await expect(point(page, "d6")).toBeVisible();
    for (const [letter, rank] of ["D6", "F4"]) {
      await press(letter);
      await page.keyboard.type(`${rank}\n`);
    }
    await expectMen({ d6: "white", f4: "black" });
    await press("Z", true);
    await expectMen({ d6: "white" });
    await press("Y", true);
    await expectMen({ d6: "white", f4: "black" });

    // With a move half typed, Ctrl+Z belongs to the field.
    await press("D");
    await press("Z", true);
    await page.keyboard.press("Escape");
    await press("U");
    await expectMen({ d6: "white" });
  });
}
