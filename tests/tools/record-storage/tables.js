// Live games, and what the server keeps of them.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { button, men, open, point, position, storedFields, untilFiled } from "../../support/index.js";
import { invite, playInTurn } from "../../support/live.js";
import { says } from "./games.js";

async function sitDown(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.locator("[data-join]").click();
  await expect(point(page, "d2")).toBeVisible();
}

/** Leaves a finished, a running and a waiting table. Gives their ids, and their men by the player's name. */
export async function playLive(page, friend) {
  const finished = await invite(friend, "variant=six&games=3&white=Hosea");
  await sitDown(page, finished, "Fiona");
  await playInTurn([friend, page], "d2 c2");
  await button(friend, "Resign").click();
  await friend.getByRole("dialog").getByRole("button", { name: /^Resign/ }).click();
  await page.locator('[data-result="win"]').waitFor();
  const Fiona = await position(page);

  const running = await invite(page, "minutes=90&increment=30&mills=always&white=Ruth");
  await sitDown(friend, running, "Hosea");
  await playInTurn([page, friend], "d6 f4 a1");
  await button(page, "Undo").click();
  await button(friend, "Accept").click();
  await expect(men(page, "white")).toHaveCount(1);
  await playInTurn([page, friend], "b4 d2");
  await button(friend, "Offer a draw").click();
  await says(page, "offers a draw");
  const Ruth = await position(page);

  const waiting = await invite(page, "variant=twelve&side=black&black=Wilma");
  await open(page, "#/home");
  await untilFiled(page);
  const ids = Object.entries({ waiting, running, finished }).map(([name, link]) => [name, link.split("/").at(-1)]);
  return { tables: Object.fromEntries(ids), positions: { Fiona, Ruth, Wilma: {} } };
}

/** Runs in the page: the server's answer to a hello. */
function greet([id, secret]) {
  const socket = new WebSocket(`ws://${location.host}/live/${id}`);
  socket.onopen = () => socket.send(`v=1&secret=${secret}&peek=on`);
  return new Promise((resolve) => (socket.onmessage = ({ data }) => resolve(data)));
}

/** A line for each seat that these browsers hold: its table, its secret, and the server's answer to its hello. */
export async function describeSeats(page, tables, browsers) {
  const seats = browsers.flatMap(({ local }) => storedFields(local["merels/doc/seats/000"])["seats.set"].split(","));
  let lines = "table\tside\tid\tsecret\tanswer\n";
  for (const [id, secret] of seats.map((seat) => seat.split("."))) {
    const answer = await page.evaluate(greet, [id, secret]);
    const table = Object.keys(tables).find((name) => tables[name] === id);
    lines += `${[table, storedFields(storedFields(answer).game).you, id, secret, answer].join("\t")}\n`;
  }
  return lines;
}

/** The database of a server that has stopped, as the SQL that makes it again. */
export function dumpDatabase(server) {
  const version = "SELECT format('PRAGMA user_version = %d;', user_version) FROM pragma_user_version";
  return execFileSync("sqlite3", [join(server.data, "merels.sqlite"), ".dump", version]);
}
