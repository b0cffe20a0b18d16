import {
  button, expect, expectAccessible, gameLink, men, open, play, point, SCREENS, status, test, WON_BY_WHITE,
} from "../support/index.js";

/** Holds back the app's code until the result is called. */
function holdApp(host) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  host.tamper = (path, bytes) => (path.startsWith("merels-app") ? released.then(() => bytes) : bytes);
  return release;
}

const boxes = (page, root) =>
  page
    .locator(`${root} .welcome :is(.board, h1, p, .button)`)
    .evaluateAll((all) => all.map((it) => [it.textContent, it.getBoundingClientRect().toJSON()]));

test.describe("in German on a phone", () => {
  test.use({ ...SCREENS.phone, locale: "de" });

  test("the first screen is there before the app, and stays as it is when the app arrives", async ({ page, host }) => {
    const release = holdApp(host);
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.getByRole("button", { name: "Gegen den Computer" })).toBeVisible();
    const early = await boxes(page, "#first-screen");
    release();
    await expect(page.locator("#first-screen")).toHaveCount(0);
    expect(await boxes(page, "#app")).toEqual(early);
  });
});

for (const [choice, white] of [['[data-route$="beginner"]', 0], ['[data-first-move="d6"]', 1]]) {
  test(`a tap on ${choice} before the app has arrived is honoured`, async ({ page, host }) => {
    const release = holdApp(host);
    await page.goto("./", { waitUntil: "commit" });
    await page.locator(choice).click();
    release();
    await expect(page.locator(".seat.far")).toContainText("Beginner");
    await expect(men(page, "black")).toHaveCount(white);
    await expect(men(page, "white")).toHaveCount(white);
  });
}

test("a tap on the first board is the first move of a game against Beginner", async ({ page }) => {
  await open(page);
  await play(page, "f4");
  await expect(page.locator(".seat.far")).toContainText("Beginner");
  await expect(point(page, "f4")).toHaveAttribute("data-man", "white");
  await expect(men(page, "black")).toHaveCount(1);
});

test("an unfinished game resumes, and after a finished one a visit opens at home", async ({ page, context }) => {
  await open(page, "#/new?white=Ann&black=Bob");
  await play(page, "d6");
  const second = await context.newPage();
  await open(second);
  await expect(men(second, "white")).toHaveCount(1);
  await second.close();

  await open(page, gameLink(WON_BY_WHITE.six, "six"));
  await expect(page.locator("[data-result]")).toBeVisible();
  await page.reload();
  await expect(page.locator("[data-result]")).toBeVisible();
  const third = await context.newPage();
  await open(third);
  await expect(third.getByRole("heading", { level: 1 })).toHaveText("Welcome back");
  for (const name of ["Play Beginner", "Today’s puzzle", "Next lesson", "Your last game"]) {
    await expect(third.getByRole("link", { name })).toBeVisible();
  }
  await expectAccessible(third);
  await third.getByRole("button", { name: "Ann – Bob" }).click();
  await expect(status(third)).toContainText("Bob’s turn");
  await third.getByRole("link", { name: "Merels" }).click();
  await third.getByRole("link", { name: "Play Beginner" }).click();
  await expect(status(third)).toContainText("Your turn");
});

test.describe("on a phone", () => {
  test.use(SCREENS.phone);

  test("the main places are one tap away", async ({ page }) => {
    await open(page);
    await button(page, "Play a friend").waitFor();
    for (const [name, title] of [
      ["Learn", "Learn to play"], ["Puzzles", "Puzzles"], ["My games", "My games"], ["Home", "Home"],
    ]) {
      await page.getByRole("navigation").getByRole("link", { name }).tap();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    }
  });
});
