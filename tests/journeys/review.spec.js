import {
  button, expect, expectAccessible, gameLink, open, play, point, position, spoken, status, test, untilStored,
  WON_BY_WHITE,
} from "../support/index.js";

/** Three men each, so every verdict is proved. White misses the win c3-g7, and Black takes its own. */
const MISSED_WIN = `position=${encodeURIComponent("WW./.../..B/....../W../BB./... w 0 0")}&moves=c3-c4,e5-f2xc4`;
const REVIEW_MS = 45_000;

const graph = (page) => page.getByRole("slider", { name: "How the game went" });

test("one tap after a game reviews it, and the review can be cancelled", async ({ page }) => {
  await open(page, gameLink(WON_BY_WHITE.nine));
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("progressbar", { name: "Reviewing the game" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar", { name: "Review cancelled" })).toBeVisible();
  await expectAccessible(page);

  await button(page, "Start again").click();
  await expect(graph(page)).toBeVisible({ timeout: REVIEW_MS });
  await expect(spoken(page)).toContainText(/turning point/);
  await graph(page).press("Home");
  await expect(graph(page)).toHaveAttribute("aria-valuetext", /A draw with best play \(proved\)/);
  expect(await position(page)).toEqual({});
  await graph(page).press("End");
  await graph(page).press("ArrowLeft");
  await expect(status(page)).toContainText("White wins in one move Proved");
  await button(page, "First turning point").click();
  await expect(status(page)).toContainText(/This move loses.*could have held a draw/);
  await expectAccessible(page);
});

test("trying again explains a wrong move and accepts a right one, by keyboard alone", async ({ page }) => {
  const type = async (move) => {
    await page.keyboard.type(move);
    await page.keyboard.press("Enter");
  };
  await open(page, `#/review?${MISSED_WIN}`);
  await expect(page.getByRole("heading", { name: "One turning point" })).toBeVisible();
  await page.keyboard.press("n");
  await expect(status(page)).toContainText("This move loses Proved White could have won.");
  await expect(page.getByRole("main")).not.toContainText("c3-g7");

  await button(page, "Try again").press("Enter");
  await expect(status(page)).toContainText("Find a move that wins");
  await type("c3-e3");
  await expect(status(page)).toContainText("Not that one Black wins in one move (proved).");
  await expect(page.getByRole("group", { name: "Why" })).toContainText("e5-f2x");
  await expectAccessible(page);

  await button(page, "Try again").press("Enter");
  await type("c3-g7xe5");
  await expect(status(page)).toContainText("Yes, that wins");
  await expectAccessible(page);
});

test("the archive leads to the review, which shows the better move and both lines", async ({ page }) => {
  await open(page, `#/game?${MISSED_WIN}`);
  await expect(status(page)).toContainText("Black wins");
  await open(page, "#/archive");
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("button", { name: /1\. c3-c4\?\? This move loses ?, White, Proved/ }).click();
  await button(page, "Show better move").click();
  await expect(status(page)).toContainText(/c3-g7x\w\d was better It closes a mill/);
  await expect(point(page, "g7")).toHaveAccessibleName(/hint/);
  await page.getByRole("group", { name: "Played" }).getByRole("button").last().click();
  await expect(point(page, "f2")).toHaveAttribute("data-man", "black");
  await expect(status(page)).toContainText("was better");
});

test("a resigned game ends in its resignation, and what was played is the game's own line", async ({ page }) => {
  await open(page, "#/review?moves=a7,b4,g1,a4,c3,c4xa7&result=0-1&reason=resignation");
  await expect(graph(page)).toBeVisible({ timeout: REVIEW_MS });
  await expect(status(page)).toContainText("White resigned.");
  await expect(status(page)).not.toContainText("is to move");
  await button(page, "First turning point").click();
  await button(page, "Show better move").click();
  await expect(page.getByRole("group", { name: "Played" })).toContainText(/3\. c3\s*c4xa7$/);
});

test.describe("with no network", () => {
  test.use({ serviceWorkers: "allow", locale: "de" });

  test("hint, review and analysis work, here in German", async ({ page, host }) => {
    await open(page);
    await open(page, "#/new?variant=six");
    await untilStored(page, host, ["six"]);
    await open(page, gameLink("d6 f4", "morabaraba"));
    await untilStored(page, host, ["diagonals"]);
    await host.stop();
    await page.reload();
    await button(page, "Tipp").click();
    await expect(status(page)).toContainText("Schau auf die Linie", { timeout: REVIEW_MS });
    await open(page, `#/review?${MISSED_WIN}`);
    await expect(page.getByRole("heading", { name: "Ein Wendepunkt" })).toBeVisible();
    await open(page, "#/analysis?variant=six");
    await play(page, "c4");
    await expect(point(page, "a1")).toHaveAccessibleName(/geschätzt|bewiesen/);
  });
});
