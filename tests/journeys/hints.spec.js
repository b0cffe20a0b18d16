import { button, expect, expectAccessible, gameLink, open, openWith, play, point, SLIDING, status, test, WON_BY_WHITE } from "../support/index.js";

/** A search that does not reach the end of the game runs to its limit. */
const SEARCH = { timeout: 40_000 };

const marked = (page, mark) => page.locator(`[data-point][aria-label*=", ${mark}"]`);
const names = (points) => points.evaluateAll((all) => all.map(({ dataset }) => dataset.point));

test("a hint says where to look, then what to play and why, and the archive tells", async ({ page }) => {
  await open(page, gameLink(WON_BY_WHITE.nine.replace(/ \S+$/, "")));
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(/Look at your man on \w\d/);
  await expect(marked(page, "hint")).toHaveCount(1);
  const [man] = await names(marked(page, "hint"));

  await page.keyboard.press("h");
  await expect(status(page)).toContainText(new RegExp(`Play ${man}-\\w\\dx\\w\\d\\. It closes a mill\\..*\\(proved\\)`));
  await expectAccessible(page);
  await play(page, (await status(page).textContent()).match(/Play (\S+)\./)[1]);
  await expect(status(page)).toContainText("White wins");
  await expect(marked(page, "hint")).toHaveCount(0);

  await open(page, "#/archive");
  await expect(page.getByRole("listitem")).toContainText("With hints");
});

test("a hint works while a capture is still to be chosen", async ({ page }) => {
  await open(page, gameLink("a7 b6 d7 d6 g7"));
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Look at the line b6–d6–f6", SEARCH);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(/Play g7x[bd]6\. It closes a mill\. It stops a mill\. A draw \(proved\)/);
});

test("a hint that comes after the move is dropped", async ({ page }) => {
  await open(page, gameLink("d6 f4"));
  await expect(button(page, "Hint")).toBeVisible();
  await page.evaluate(() => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
    document.querySelector("#typed-move").value = "a1";
    document.querySelector("#typed-move").form.requestSubmit();
  });
  await expect(point(page, "a1")).toHaveAttribute("data-man", "white");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Look at the line", SEARCH);
  await button(page, "Hint").click();
  await play(page, (await status(page).textContent()).match(/Play (\S+)\./)[1]);
  await expect(page.locator('[data-man="black"]')).toHaveCount(2);
});

test("the opponent's threats are marked only for a player who asks", async ({ page }) => {
  await open(page, gameLink("a7 b6 g1 d6"));
  await expect(point(page, "f6")).toHaveAccessibleName("f6, empty, available");
  await openWith(page, ["Show threats"], gameLink("a7 b6 g1 d6"));
  await expect.poll(() => names(marked(page, "threat"))).toEqual(["f6"]);
  await play(page, "f6");
  await expect(marked(page, "threat")).toHaveCount(0);

  await open(page, gameLink(`${SLIDING} d1-g1`));
  await expect(point(page, "g1")).toHaveAttribute("data-man", "white");
  await expect(marked(page, "threat")).toHaveCount(0);
});
