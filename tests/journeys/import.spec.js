import {
  entries, expect, expectAccessible, importFile, legalPoints, men, open, openArchive, play, position, status, test,
} from "../support/index.js";

async function paste(page, text) {
  await page.getByLabel("Paste a game record").fill(text);
  await page.getByRole("button", { name: "Import", exact: true }).click();
}

test("a pasted record is refused with its cause, and opens once mended", async ({ page }) => {
  await open(page, "#/import");
  await paste(page, "1. d6 f4\n2. d6-d7");
  await expect(page.getByRole("alert")).toHaveText(
    /line 2\. Move 2 for White, “d6-d7”, cannot be played\. All men must be placed.*legal in Lasker Morris/,
  );
  await expect(page.getByLabel("Paste a game record")).toHaveValue("1. d6 f4\n2. d6-d7");
  await expectAccessible(page);
  await paste(page, "1. a7 b6 2. d7 d6 3. g7");
  await expect(status(page)).toContainText("Capture");
  expect(await legalPoints(page)).toEqual(["b6", "d6"]);
});

test("a picked UTF-16 file gives its good games and names its bad one", async ({ page }) => {
  const games = '\ufeff[White "Jürgen"]\r\n1. d6 f4 1–0\r\n\r\n1. a1 <b> *\r\n\r\n1. 5 13 2. 20 0-1\r\n';
  await importFile(page, Buffer.from(games, "utf16le"), "club.txt");
  await expect(page.getByText("club.txt: 2 games were added")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("Game 2, line 4. “<b>” is not a move");
  await importFile(page, Buffer.alloc(11 << 20, "d6 "));
  await expect(page.getByRole("alert")).toContainText("larger than the limit of 10 MB");
  await openArchive(page);
  await expect(entries(page)).toHaveText([/Jürgen.*White wins/, /Black wins/]);
});

test("a file dropped on a game opens, and that game stays in the archive", async ({ page }) => {
  await open(page, "#/new");
  await play(page, "a1");
  const dataTransfer = await page.evaluateHandle(() => {
    const carried = new DataTransfer();
    carried.items.add(new File(["d6 f4 b4"], "game.txt"));
    return carried;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(men(page, "white")).toHaveCount(2);
  expect(await position(page)).toEqual({ d6: "white", f4: "black", b4: "white" });
  await openArchive(page);
  await expect(entries(page)).toHaveCount(2);
});
