import { button, expect, expectAccessible, men, open, openWith, play, test } from "../support/index.js";

/** White's moves, which leave level 1 blocked when the seed is 31. */
const WIN = "d6 d2 f4 c4 b6 a4 g7 g4 e4xb4 b6-b4xc3 g4-g1 c4-c5";

const rungs = (page) => page.locator(".ladder").getByRole("link");
const rung = (page, number) => rungs(page).nth(number - 1);
const rating = (page) => page.locator(".rating-points");

async function resign(page) {
  await play(page, "d6");
  await expect(men(page, "black")).toHaveCount(1);
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: /^Resign/ }).click();
}

test("a newcomer sees sixteen open levels and Unbeatable, and is sent to Beginner", async ({ page }) => {
  await open(page, "#/levels");
  await expect(rungs(page)).toHaveCount(17);
  await expect(rungs(page).filter({ hasText: "Suggested" })).toHaveText([/^Beginner/]);
  await expect(rating(page)).toHaveCount(0);
  const drawings = await rungs(page).locator(".emblem").evaluateAll((all) => all.map((it) => it.innerHTML));
  expect(new Set(drawings).size).toBe(17);
  expect(new Set(await rungs(page).locator("strong + span").allTextContents()).size).toBe(17);
  await expectAccessible(page);

  await rung(page, 15).press("Enter");
  await play(page, "d6");
  await expect(men(page, "black")).toHaveCount(1, { timeout: 60_000 });
  await expect(page.getByText("Level 15").first()).toBeVisible();
});

test("a win and a loss move the rating", async ({ page }) => {
  await open(page, "#/new?opponent=1&seed=31");
  await play(page, WIN);
  await open(page, "#/levels");
  await expect(rungs(page).filter({ hasText: "Beaten" })).toHaveText([/^Level 1/]);
  const afterWin = Number(await rating(page).textContent());
  expect(afterWin).toBeGreaterThan(720);

  await page.getByRole("main").getByRole("link", { name: "Play", exact: true }).click();
  await resign(page);
  await open(page, "#/levels");
  await expect(page.getByRole("img", { name: /^In 2 games your rating went from 720/ })).toBeVisible();
  const afterLoss = await rating(page).textContent();
  expect(Number(afterLoss)).toBeLessThan(afterWin);
  await page.getByText("Your latest games").click();
  await expect(page.getByRole("row")).toHaveText([/Result/, /Lost−\d+/, /Level 1Won\+\d+/]);
  await expectAccessible(page);
});

test("a game in which the settings mark threats is not rated", async ({ page }) => {
  await openWith(page, [/threats/i], "#/new?opponent=4");
  await resign(page);
  await open(page, "#/levels");
  await expect(page.getByText("your rating appears here")).toBeVisible();
});
