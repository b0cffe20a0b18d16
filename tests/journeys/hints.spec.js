import {
  button, expect, expectAccessible, gameLink, open, openWith, play, point, SLIDING, status, test, WON_BY_WHITE,
} from "../support/index.js";

/** A search that does not reach the end of the game runs to its limit. */
const SEARCH = { timeout: 40_000 };

/** The points that a hint names, which come before its reasons. */
const advised = async (page) =>
  (await status(page).textContent()).match(/(Place on|Move from) [^.]*\.( Take [^.]*\.)?/)[0];
const marked = (page, mark) => page.locator(`[data-point][aria-label*=", ${mark}"]`);
const names = (points) => points.evaluateAll((all) => all.map(({ dataset }) => dataset.point));

test("a hint says where to look, then what to play and why, and the archive tells", async ({ page }) => {
  await open(page, gameLink(WON_BY_WHITE.nine.replace(/ \S+$/, "")));
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(/Look at your man on \w\d/);
  await expect(marked(page, "hint")).toHaveCount(1);
  const [man] = await names(marked(page, "hint"));

  await page.keyboard.press("h");
  await expect(status(page)).toContainText(
    new RegExp(
      `Move from ${man} to \\w\\d\\. Take the man on \\w\\d\\. It closes a mill\\. White wins in one move \\(proved\\)`,
    ),
  );
  await expectAccessible(page);
  await play(page, await advised(page));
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
  await expect(status(page)).toContainText(
    /Take the man on [bd]6\. It closes a mill\. It stops a mill\. A draw with best play \(proved\)/,
  );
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
  await play(page, await advised(page));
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

test("a win in one is proved, even where the other moves are only estimated", async ({ page }) => {
  await open(page, `#/game?position=${encodeURIComponent("BBW/BW./.../BW..../.../.../.W. w 0 0")}`);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Look at your man on d1", SEARCH);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(
    "Move from d1 to a1. It leaves the other side no move. White wins in one move (proved).",
  );
});
