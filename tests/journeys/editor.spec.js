import { expect, expectAccessible, open, play, position, status, test } from "../support/index.js";

test("a position is built, mended and played", async ({ page }) => {
  await open(page, "#/editor");
  await page.getByRole("button", { name: "Clear" }).click();
  await play(page, "a7 d7 g4");
  await expect(status(page)).toHaveText("Black needs at least three men on the board or in hand.");
  await expect(page.getByRole("button", { name: "Play from here" })).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole("group", { name: "Tap a point" }).getByLabel("Black").check();
  await play(page, "b6 b2 b2 d2");
  await page.getByLabel("In hand: Black").selectOption("1");
  await expect(page.getByLabel("Position as text")).toHaveValue("WW./B../.../.....W/.../.B./... w 0 1");
  await page.reload();

  await page.getByRole("button", { name: "Play from here" }).click();
  await page.getByRole("radio", { name: "Friend" }).check();
  await page.getByRole("button", { name: "Start the game" }).click();
  await play(page, "g4-g7xb6");
  await expect(status(page)).toContainText("White wins");
});

test("typed text moves the men, or is told what is wrong with it", async ({ page }) => {
  await open(page, "#/editor?variant=six");
  for (const [text, message] of [
    ["WWW/BBB/..../... w 0 0", "This board has 5 rows, not 4."],
    ["WWW/BBB/..../.../... w 4 0", "White has 7 men on the board and in hand, but this variant has only 6."],
    ["WWW/.B./B..B/.../... w 0 0", "The game would be over already. White is blocked and cannot move."],
    ["WW./.../..../.../..B b 1 2", "A game can start from this position."],
  ]) {
    await page.getByLabel("Position as text").fill(text);
    await expect(status(page)).toHaveText(message);
  }
  expect(await position(page)).toEqual({ a5: "white", c5: "white", e1: "black" });
  await expect(page.getByLabel("In hand: Black")).toHaveValue("2");
});

test("an empty board keeps its variant, house rules and first player on the way to a game", async ({ page }) => {
  await open(page, "#/editor?variant=nine&flying=off&limit=12");
  await page.getByRole("group", { name: "To move" }).getByLabel("Black").check();
  await page.getByRole("combobox", { name: "Variant" }).selectOption("Twelve Men’s Morris");
  await page.getByRole("button", { name: "Play from here" }).click();
  await page.getByRole("radio", { name: "Friend" }).check();
  await page.getByRole("button", { name: "Start the game" }).click();
  await play(page, "d6");
  expect(await position(page)).toEqual({ d6: "black" });
  for (const text of ["Twelve Men’s Morris", "No flying", "Draw after 12 moves each"]) {
    await expect(page.getByRole("main")).toContainText(text);
  }
});

test("a draft that is not yet a position outlasts a reload", async ({ page }) => {
  await open(page, "#/editor");
  await page.getByRole("button", { name: "Clear" }).click();
  await play(page, "a7 d7");
  await page.reload();
  await expect(status(page)).toContainText("needs at least three men");
  expect(await position(page)).toEqual({ a7: "white", d7: "white" });
});

test("neither looking through the variants nor a double tap on Clear empties the board", async ({ page }) => {
  const text = "WW./B../.../.....W/.../.B./... w 0 1";
  const [variant, field] = [page.getByRole("combobox", { name: "Variant" }), page.getByLabel("Position as text")];
  await open(page, `#/editor?position=${encodeURIComponent(text)}`);
  const count = await variant.getByRole("option").count();
  for (let index = 0; index < count; index++) await variant.selectOption({ index });
  await variant.selectOption("Six Men’s Morris");
  await page.reload();
  await variant.selectOption("Nine Men’s Morris");
  await expect(field).toHaveValue(text);

  const clear = page.getByRole("button", { name: "Clear" });
  await clear.dblclick();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(field).toHaveValue(text);
  await clear.press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Clear" }).click();
  await expect.poll(() => position(page)).toEqual({});
});
