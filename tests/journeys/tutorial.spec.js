import { expect, expectAccessible, men, open, play, point, position, SCREENS, status, test } from "../support/index.js";
import { COURSE } from "../support/lessons.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name }).click();

test("a newcomer takes every lesson and lands in a game against Beginner", async ({ page }) => {
  await open(page);
  await follow(page, /learn to play/i);
  await follow(page, "Start the first lesson");
  for (const [title, parts] of Object.entries(COURSE)) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    for (const [index, moves] of parts.entries()) {
      if (index > 0) await press(page, "Continue");
      await play(page, moves);
      await expect(status(page)).toHaveClass(/success/);
    }
    await follow(page, title === "Winning by blocking" ? "Play against Beginner" : "Next lesson");
  }
  await expect(page.getByRole("main")).toContainText("Beginner");
  await play(page, "d6");
  await expect(men(page, "black")).toHaveCount(1);

  await open(page, "#/learn");
  await page.reload();
  await expect(page.getByRole("main")).toContainText("10 of 10 lessons done");
});

test("a wrong move is shown up, explained and tried again; an illegal one changes nothing", async ({ page }) => {
  await open(page, "#/learn/repeated-mill");
  await expect(men(page, "white")).toHaveCount(7);
  const start = await position(page);
  await play(page, "d6-d5");
  await expect(status(page)).toContainText("next to the gap");
  await expect(point(page, "d6")).toHaveAttribute("data-man", "black");
  await expectAccessible(page);
  await press(page, "Try again");
  await expect.poll(() => position(page)).toEqual(start);

  await open(page, "#/learn/taking");
  await play(page, "g7");
  await point(page, "d3").click();
  await expect(status(page)).toContainText("in a mill.");
  await expect(men(page, "black")).toHaveCount(4);
});

test("a lesson is finished by keyboard alone, and the list resumes after it", async ({ page }) => {
  await open(page, "#/learn/blocking-in");
  const hint = page.getByRole("button", { name: "Hint" });
  await hint.press("Enter");
  await expect(status(page)).toContainText("Look at d1.");
  for (const key of ["Shift+Tab", "Shift+Tab"]) await page.keyboard.press(key);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  await expect(status(page)).toContainText("You have won");

  await open(page, "#/learn");
  await expect(page.getByRole("link", { name: /Winning by blocking/ })).toContainText("Done");
  await expectAccessible(page);
  await follow(page, "Carry on");
  await expect(page).toHaveURL(/#\/learn\/placing$/);
});

test.describe("on a small phone in Hungarian", () => {
  test.use({ ...SCREENS.smallPhone, locale: "hu-HU" });

  test("the lesson speaks the browser's language, and fits", async ({ page, host }) => {
    // It needs no other language, guide page or puzzle.
    host.tamper = (path, bytes) =>
      /^(locales\/(de|es|fr)|guide\/|puzzles)/.test(path) ? new Promise(() => {}) : bytes;
    await open(page, "#/learn/double-mill");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("A csiki-csuki");
    await expect(page.locator("html")).toHaveAttribute("lang", "hu");
    await play(page, "d6-d7xc5", "tap");
    await expect(status(page)).toContainText("Lépj vissza!");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  });
});

test("two clicks on Continue at once go on by one part", async ({ page }) => {
  await open(page, "#/learn/placing");
  await play(page, "a7");
  await page.getByRole("button", { name: "Continue" }).evaluate((button) => {
    button.click();
    button.click();
  });
  await expect(status(page)).toContainText("Place a man on a crossing");
});
