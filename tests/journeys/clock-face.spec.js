import { button, expect, men, open, openWithStoppedClock, play, spoken, status, test } from "../support/index.js";

const clock = (page, side) => page.getByRole("timer", { name: side });

test.beforeEach(({ page }) => openWithStoppedClock(page));

test("a clock runs, takes its increment, warns in tenths and ends the game at zero", async ({ page }) => {
  await open(page, "#/new?minutes=3&increment=2");
  await expect(clock(page, "White")).toHaveText("3:00");
  await page.clock.fastForward(90_000);
  await expect(clock(page, "White")).toHaveText("1:30");
  await page.clock.fastForward(5_000);
  await play(page, "d6");
  await expect(clock(page, "White")).toHaveText("1:27");

  await page.clock.fastForward(170_100);
  await expect(clock(page, "Black")).toHaveText("0:09.9");
  await expect(spoken(page)).toContainText("Black is short of time");
  await page.clock.fastForward(9_900);
  await expect(status(page)).toHaveText("White wins Black ran out of time.");
});

test("a pause hides the board, and reading the rules costs no time", async ({ page }) => {
  await open(page, "#/new?minutes=1");
  await play(page, "d6");
  await button(page, "Pause").click();
  await expect(page.locator(".stage-board .man, [data-point], .moves")).toHaveCount(0);
  await page.clock.fastForward(120_000);
  await button(page, "Resume").click();
  await expect(men(page, "white")).toHaveCount(1);

  await page.getByRole("link", { name: "Rules" }).click();
  await expect(clock(page, "Black")).toHaveCount(0);
  await page.clock.fastForward(120_000);
  await page.goBack();
  await expect(status(page)).toContainText("stopped while you were away");
  await expect(clock(page, "Black")).toHaveText("1:00");
});
