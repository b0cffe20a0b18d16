// Getting games into and out of the page as a player does.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { open } from "./board.js";

/** The cards of the archive's list. */
export const entries = (page) => page.locator("main").getByRole("listitem");

/** Opens the archive, and waits until it is read. */
export async function openArchive(page) {
  await open(page, "#/archive");
  await expect(page.getByRole("heading", { name: "Backup" })).toBeVisible();
}

/** Picks a file with this content on the import screen. */
export async function importFile(page, content, name = "games.txt") {
  await open(page, "#/import");
  await page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** Presses a button, and gives the text of the file that it downloads. */
export async function downloaded(page, name) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name, exact: true }).click();
  return readFile(await (await download).path(), "utf8");
}
