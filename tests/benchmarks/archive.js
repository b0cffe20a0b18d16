// An archive of 10,000 games of 60 plies each.
import { men, open, play } from "../support/board.js";
import { downloaded, entries, importFile } from "../support/records.js";

const GAMES = 10_000;
const PLACING = "d6 f4 b4 d2 c4 a4 e4 d3 d1 g4 d5 d7 b6 b2 f6xg4 f2xd1 a1 g1";
const SLIDING = " a1-d1 a4-a7 d1-a1 a7-a4";
const MOVES = `${PLACING}${SLIDING.repeat(10)} a1-d1 g1-g4`;

export async function measure({ newPage, report }) {
  const page = await newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(300_000);
  const time = async (label, action) => {
    const start = performance.now();
    await action();
    report(label, performance.now() - start, "ms");
  };

  const file = Array.from({ length: GAMES }, (_, game) => `[White "Player ${game}"]\n${MOVES} 1-0\n`).join("\n");
  await time("import them", async () => {
    await importFile(page, file);
    await page.getByText("10,000 games were added").waitFor();
  });
  await open(page, "#/new");
  await play(page, "a7");
  await time("reload the game in progress", async () => {
    await page.reload();
    await men(page, "white").waitFor();
  });
  await time("open the archive", async () => {
    await open(page, "#/archive");
    await entries(page).first().waitFor();
  });
  await time("find a player", async () => {
    await page.getByLabel("Find a player").fill("player 9999");
    await page.getByRole("heading", { name: "One game" }).waitFor();
  });
  await time("save a backup", () => downloaded(page, "Save a backup"));
  await time("open a link that continues a game", async () => {
    await open(page, "#/game?moves=a7,d7");
    await men(page, "black").waitFor();
  });
}
