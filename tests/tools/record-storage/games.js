// Games on this device and by link. Each function that leaves games gives their men, by a player's name.
import { expect } from "@playwright/test";
import {
  button, choose, importFile, men, open, play, position, status, untilFiled, WON_BY_WHITE,
} from "../../support/index.js";

export const says = (page, text) => expect(status(page)).toContainText(text, { timeout: 60_000 });

export async function resign(page, side) {
  await button(page, "More").click();
  await button(page.getByRole("dialog"), "Resign").click();
  await button(page, `Resign as ${side}`).click();
  await page.locator("[data-result]").waitFor();
}

const IMPORTED = `[Event "Cup"] [Site "Köln"] [Date "2026.03.11"] [White "Imogen"] [TimeControl "300+0"]
1. d6 f4 2. b4 1/2-1/2`;
const ANNOTATED = `[White "Annika"]
{From the club, 1st board.} 1. d2! b4 {Solid & slow. [%cal Gb4b6] [%csl Rd6]} (1... a7?! 2. d6 (2. g1)) 2. f4 *`;
const MATCH = "games=3&white-handicap=2&white-threats=on&black-threats=off&near=black&strict=on&children=on";

const GAMES = {
  async Winfried(page) {
    await open(page, `#/new?variant=six&white=${encodeURIComponent("Zoë & <Bo>")}&black=Winfried`);
    await play(page, WON_BY_WHITE.six);
    await says(page, "wins");
  },

  async Rosalind(page) {
    await open(page, "#/new?opponent=beginner&seed=1&white=Rosalind");
    await play(page, "d6");
    await expect(men(page, "black")).toHaveCount(1);
    await button(page, "Hint").click();
    await says(page, "Look at the line");
    await resign(page, "White");
  },

  async Florian(page) {
    await open(page, "#/new?variant=morabaraba&minutes=0.1&white=Florian");
    await play(page, "d6");
    await says(page, "Black ran out of time");
  },

  async Ursula(page) {
    await open(page, "#/new?variant=lasker&flying=off&mills=never&blocked=passes&limit=20&first=black&white=Ursula");
    await play(page, "d6 f4 b4");
    await button(page, "Undo").click();
    await expect(men(page, "black")).toHaveCount(1);
  },

  async Sebastian(page) {
    await open(page, "#/new?variant=twelve&position=WW./BB./.../....../.../.../...+b+5+6&white=Sebastian");
    await play(page, "f6xa7");
    await expect(men(page, "black")).toHaveCount(3);
  },

  async Imogen(page) {
    await importFile(page, IMPORTED);
    await says(page, "Draw");
  },

  async Annika(page) {
    await importFile(page, ANNOTATED);
    await expect(men(page, "white")).toHaveCount(2);
  },

  async Norbert(page) {
    await open(page, "#/new?opponent=5&side=black&seed=2&black=Norbert&black-threats=on");
    for (const takesBack of [true, false]) {
      await play(page, takesBack ? "a1" : "g1");
      await expect(men(page, "white")).toHaveCount(2);
      if (takesBack) await button(page, "Undo").click();
    }
  },

  async Lionel(page) {
    await open(page, "#/game?white=Lionel&moves=d6&you=black");
    await play(page, "f4");
    await button(page, "Offer a draw").click();
    await says(page, "offers a draw");
  },

  async Matilda(page) {
    await open(page, `#/new?white=Matilda&black=Mia&${MATCH}`);
    await play(page, "d6");
    await resign(page, "Black");
  },

  // The second game of that match, in which she has another name.
  async Theodora(page) {
    await button(page, "Next game").click();
    await play(page, "b4 d2");
    await button(page, "More").click();
    await button(page, "Names").click();
    await page.getByRole("textbox", { name: "Black" }).fill("Theodora");
    await button(page, "Done").click();
  },
};

export async function playGames(page) {
  const positions = {};
  for (const [player, playGame] of Object.entries(GAMES)) {
    await playGame(page);
    await untilFiled(page);
    positions[player] = await position(page);
  }
  return positions;
}

/** Through the form, which remembers the choices. */
export async function startTimedGame(page) {
  await open(page, "#/setup");
  await choose(page, "Opponent", "Friend");
  await choose(page, "Variant", "Nine Men’s Morris with diagonals");
  await choose(page, "Time", "Classical");
  await choose(page, "Number of games", "5");
  await page.locator("summary", { hasText: "Players" }).click();
  await page.getByRole("group", { name: "White", exact: true }).getByLabel("Name").fill("Penelope");
  await page.getByRole("group", { name: "Black", exact: true }).getByRole("radio", { name: "−1" }).check();
  await button(page, "Start the game").click();
  await play(page, "a7 b6 d7 d6");
  await expect(men(page, "black")).toHaveCount(2);
  await untilFiled(page);
}

/** In the timed game, and leaves the capture to be chosen. */
export async function closeMill(page) {
  await play(page, "g7");
  await says(page, "Capture");
  return { Penelope: await position(page) };
}
