// Uses a build of the latest release as a player would, and records what that leaves in the browser and on
// the server. The names of controls in this folder are that release's, so they do not follow today's wording.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { headlessOptions } from "../../support/chromium.js";
import { button, downloaded, importFile, open, openArchive, readStorage } from "../../support/index.js";
import { LiveServer } from "../../support/live.js";
import { tapPatiently } from "../../support/patience.js";
import { closeMill, playGames, startTimedGame } from "./games.js";
import { learn } from "./learning.js";
import { commentOnStudy, makeStudies } from "./studies.js";
import { describeSeats, dumpDatabase, playLive } from "./tables.js";

const [folder] = process.argv.slice(2);
const server = await new LiveServer().start();
const browser = await chromium.launch(headlessOptions);
const write = (name, text) => writeFile(join(folder, name), text);

async function device() {
  const options = { baseURL: server.url, locale: "en-GB", timezoneId: "UTC", reducedMotion: "reduce" };
  const page = await (await browser.newContext({ ...options, serviceWorkers: "block" })).newPage();
  tapPatiently(page);
  return page;
}

/** Leaves two items that cannot be read, and a note that the player has been told. */
async function restoreTornBackup(page) {
  await importFile(page, "Merels backup, version 1\ngame/7 v=2&id=7&stamp=\ndoc/practice/000 v=1&rush");
  await expect(page.locator("main")).toContainText("restored");
  await open(page, "#/home");
  await page.reload();
  await page.getByRole("alert").getByRole("button").click();
}

async function changeEverySetting(page) {
  await open(page, "#/settings");
  for (const name of ["Dark", "Slate", "Blue and red", /^180/]) await page.getByRole("radio", { name }).first().check();
  for (const toggle of await page.getByRole("switch").all()) await toggle.click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("de");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
}

try {
  await mkdir(folder, { recursive: true });
  const [page, friend] = [await device(), await device()];
  // The men that each game shows, by a name that only this game has.
  const positions = { ...(await learn(page)), ...(await playGames(page)) };
  const { tables, positions: livePositions } = await playLive(page, friend);
  Object.assign(positions, livePositions);
  const studies = await makeStudies(page);
  await startTimedGame(page);
  await openArchive(page);
  await write("records.txt", await downloaded(page, "Export these games"));
  await write("backup.txt", await downloaded(page, "Save a backup"));
  await restoreTornBackup(page);

  // From here on nothing reaches IndexedDB, as when a page is killed, so the last steps are in the journals alone.
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "UnknownError");
    };
  });
  Object.assign(studies, await commentOnStudy(page));
  await open(page, "#/");
  await button(page, "Resume").first().click();
  Object.assign(positions, await closeMill(page));
  await changeEverySetting(page);
  const [stored, storedByFriend] = [await page.evaluate(readStorage), await friend.evaluate(readStorage)];
  const recorded = new Date().toISOString();
  await write("browser.json", `${JSON.stringify({ recorded, ...stored, positions, studies }, null, 2)}\n`);

  await write("seats.tsv", await describeSeats(friend, tables, [stored, storedByFriend]));
  await server.kill("SIGTERM");
  await write("server.sql", dumpDatabase(server));
} finally {
  await browser.close();
  await server.remove();
}
