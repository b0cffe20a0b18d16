import { entries, expect, men, open, openArchive, play, position, status, test, untilFiled } from "../support/index.js";

/** Ends the page's process, so that no event reaches it. */
async function kill(page) {
  const crashed = page.waitForEvent("crash");
  const session = await page.context().newCDPSession(page);
  session.send("Page.crash").catch(() => {});
  await crashed;
}

/** Replaces the text of every stored game, and gives the texts as they then are. */
function rewriteGames(page, from, to) {
  return page.evaluate(
    ([from, to]) =>
      new Promise((resolve) => {
        indexedDB.open("merels").onsuccess = ({ target }) => {
          const transaction = target.result.transaction("items", "readwrite");
          const texts = [];
          transaction.objectStore("items").openCursor(IDBKeyRange.bound("game/", "game/~")).onsuccess = (event) => {
            const cursor = event.target.result;
            if (!cursor) return;
            texts.push(cursor.value.replace(from, to));
            cursor.update(texts.at(-1));
            cursor.continue();
          };
          transaction.oncomplete = () => resolve(texts);
        };
      }),
    [from, to],
  );
}

test("a killed page comes back with its moves, its half-made turn, its clocks and its rules", async ({
  page, context,
}) => {
  await open(page, "#/new?minutes=15&increment=60&mills=always");
  await play(page, "a7 b6 d7 d6 g7");
  await kill(page);

  const next = await context.newPage();
  await open(next);
  await expect(status(next)).toContainText("stopped while you were away");
  await expect(next.getByText("Mills do not protect")).toBeVisible();
  await expect(next.getByRole("timer")).toHaveText([/1(6:\d\d|7:00)/, /1(6:\d\d|7:00)/]);
  await next.getByRole("button", { name: "Resume" }).first().click();
  await play(next, "d6");
  expect(await position(next)).toEqual({ a7: "white", d7: "white", g7: "white", b6: "black" });
});

test("two tabs that part ways keep a game each", async ({ page, context }) => {
  await open(page, "#/new");
  await play(page, "d6");
  const second = await context.newPage();
  await open(second);
  await expect(men(second, "white")).toHaveCount(1);
  // Both move before either can learn of the other's move.
  await Promise.all([[page, "f4"], [second, "b4"]].map(([tab, name]) => play(tab, name)));
  for (const [tab, name] of [[page, "f4"], [second, "b4"]]) {
    await tab.reload();
    await expect.poll(() => position(tab)).toEqual({ d6: "white", [name]: "black" });
  }
  await openArchive(page);
  await expect(entries(page)).toHaveCount(2);
});

for (const [name, message] of [
  ["QuotaExceededError", "storage is full"], ["SecurityError", "does not allow storage"],
]) {
  test(`the game plays on and says that it is not saving after a ${name}`, async ({ page }) => {
    await page.addInitScript((name) => {
      const fail = () => {
        throw new DOMException("", name);
      };
      Storage.prototype.setItem = IDBObjectStore.prototype.put = fail;
      if (name !== "SecurityError") return;
      for (const store of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, store, { get: fail });
    }, name);
    await open(page, "#/new?opponent=beginner");
    await play(page, "d6");
    await expect(men(page, "black")).toHaveCount(1);
    await expect(page.getByRole("alert")).toHaveText(new RegExp(`Not saving.*${message}`));
  });
}

for (const [from, to, message] of [["d6", "d7", "is damaged"], ["v=", "v=9", "comes from a newer version"]]) {
  test(`a game that ${message} is reported and left alone`, async ({ page }) => {
    await open(page, "#/new");
    await play(page, "d6");
    await untilFiled(page);
    const [text] = await rewriteGames(page, from, to);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(`One saved item ${message}`);
    await page.getByRole("alert").getByRole("button").click();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await open(page, "#/new");
    await play(page, "f4");
    await openArchive(page);
    await expect(page.getByText(`One saved item ${message}`)).toBeVisible();
    await expect(entries(page)).toHaveCount(1);
    expect(await rewriteGames(page, "", "")).toContain(text);
  });
}
