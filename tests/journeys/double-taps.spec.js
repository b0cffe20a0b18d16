// The second half of a double tap never hits what the first has put in its place.
import {
  button, centre, expect, gameLink, men, open, openWith, play, point, SCREENS, status, test, WON_BY_WHITE,
} from "../support/index.js";

test.use(SCREENS.smallPhone);

/**
 * Taps twice, 140 ms apart by the events' own clock, so that a slow machine changes nothing.
 * `between` waits for whatever the first tap brings up, and may name a place for the second.
 */
async function doubleTap(page, target, between = async () => {}) {
  await target.scrollIntoViewIfNeeded();
  await page.waitForTimeout(450);
  const first = await centre(target);
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const tap = async (place, timestamp) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await devtools.send("Input.dispatchMouseEvent", { type, ...place, button: "left", clickCount: 1, timestamp });
    }
  };
  await tap(first, start);
  await tap((await between()) ?? first, start + 0.14);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

test("a button that starts or resumes a game does nothing in that game", async ({ page }) => {
  await open(page);
  await expect(page.locator("#first-screen")).toHaveCount(0);
  await doubleTap(page, button(page, "Play the computer"), () => expect(status(page)).toBeVisible());
  await expect(status(page)).toHaveText("Your turn Place a man (9 left).");
  await expect(men(page, "white")).toHaveCount(0);

  await open(page, "#/new?minutes=5");
  await button(page, "Pause").tap();
  await doubleTap(page, button(page, "Resume"), async () => {
    const { x, y } = await centre(page.getByRole("group", { name: "Board" }));
    return { x: x + 26, y };
  });
  await expect(status(page)).toHaveText("White’s turn Place a man (9 left).");
});

test("confirming the winning capture starts no rematch, and More opens nothing but its menu", async ({ page }) => {
  await openWith(page, ["Confirm moves"], gameLink(WON_BY_WHITE.nine.replace(/xg4$/, "")));
  await doubleTap(page, button(page, "More"), () => expect(page.getByRole("dialog")).toBeVisible());
  await expect(page.getByRole("dialog", { name: "This game" })).toBeVisible();
  await page.keyboard.press("Escape");
  await play(page, "g4", "tap");
  await doubleTap(page, button(page, "Confirm"), () => expect(status(page)).toContainText("White wins"));
  await expect(page.locator('[data-result="white"]')).toBeVisible();
});

test("a puzzle's Hint does not play the answer", async ({ page }) => {
  await open(page, "#/puzzles/daily");
  const hint = page.locator(".practice .button", { hasText: "Hint" });
  await hint.waitFor();
  const before = await page
    .locator('[data-point]:not([data-man="none"])')
    .evaluateAll((all) => all.map((it) => it.dataset.point));
  await doubleTap(page, hint, () => expect(page.locator(".mark.hint")).toHaveCount(1));
  await expect(page.locator(".mark.hint")).toHaveCount(1);
  expect(
    await page.locator('[data-point]:not([data-man="none"])').evaluateAll((all) => all.map((it) => it.dataset.point)),
  ).toEqual(before);
});

test("quick moves on the board and a quick second Undo all count", async ({ page }) => {
  await open(page, gameLink("a1 g1"));
  await doubleTap(page, point(page, "c5"), async () => {
    const { x, y } = await centre(point(page, "c5"));
    return { x: x + 26, y };
  });
  await expect(point(page, "d5")).toHaveAttribute("data-man", "black");
  await doubleTap(page, button(page, "Undo"));
  await expect(men(page, "white")).toHaveCount(1);
  await expect(men(page, "black")).toHaveCount(1);
});

test("Delete chapter deletes one", async ({ page }) => {
  const chapters = page.locator(".study-chapter option");
  await open(page, "#/analysis?values=off&title=A&2.title=B&3.title=C&4.title=D");
  await button(page, "Name and chapters").tap();
  await doubleTap(page, button(page, "Delete chapter"), () => expect(chapters).toHaveCount(3));
  await expect(chapters).toHaveText(["1. B", "2. C", "3. D"]);
});
