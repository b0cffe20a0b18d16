// The large file of proved endings: fetched when first wanted, kept, and never waited for long.
import { isClub, LONG_WIN } from "../support/club.js";
import { expect, expectAccessible, open, status, storedFiles, test, untilStored } from "../support/index.js";

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a long win of six against four is proved, with a word on the move limit, and stays so offline", async ({
    page, host,
  }) => {
    await open(page, "#/analysis");
    await untilStored(page, host);
    expect(host.requests.filter(isClub)).toEqual([]);

    await open(page, `#/analysis?${LONG_WIN}`);
    await expect(status(page)).toContainText("White wins with best play Proved");
    await expect(status(page)).toContainText("The move limit could still make it a draw.");
    await expect(page.locator(".badge.tentative")).toHaveCount(0);
    await expectAccessible(page);

    await expect.poll(async () => (await page.evaluate(storedFiles)).some(isClub)).toBe(true);
    await host.stop();
    await page.goto("about:blank");
    await open(page, `#/analysis?${LONG_WIN}&limit=0`);
    await expect(status(page)).toContainText("White wins within 57 moves Proved");
    await expect(status(page)).not.toContainText("move limit");
  });
});

test("without the file the verdict is an estimate, and Master plays on", async ({ page, host }) => {
  host.tamper = (path, bytes) => (isClub(path) ? new Promise(() => {}) : bytes);
  await open(page, `#/new?opponent=master&side=black&minutes=1&${LONG_WIN}`);
  await expect(status(page)).toContainText("Your turn");
  expect(host.requests.filter(isClub)).toHaveLength(1);
  await open(page, `#/analysis?${LONG_WIN}`);
  await expect(status(page)).toContainText("Estimated");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a level below Master's knowledge does not fetch it", async ({ page, host }) => {
  await open(page, `#/new?opponent=medium&side=black&${LONG_WIN}`);
  await expect(status(page)).toContainText("Your turn");
  expect(host.requests.filter(isClub)).toEqual([]);
});
