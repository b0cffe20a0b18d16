// What a player hears of their games, and how their seats outlast a browser.
import { button, entries, expect, expectAccessible, men, open, openArchive, play, status } from "../support/index.js";
import { liveTest as test, playInTurn, startGame } from "../support/live.js";

const tiles = (page) => page.locator(".home-games li");
const result = (page) => page.locator("[data-result]");

async function resign(page) {
  await button(page, "More").click();
  await button(page.getByRole("dialog"), "Resign").click();
  await page.getByRole("button", { name: "Resign as" }).click();
}

test("one socket brings turns, offers and results to Home, where they stay until they are seen", async ({ device }) => {
  const [ann, bob] = [await device(), await device()];
  const first = await startGame(ann, bob, "", "d6 f4 b4");
  await startGame(ann, bob, "variant=lasker", "a7 b6 d7");
  await open(ann, "#/new");
  await play(ann, "a1");
  await ann.goto("about:blank");
  await resign(bob);

  const sockets = [];
  ann.on("websocket", (socket) => sockets.push(new URL(socket.url()).pathname));
  await open(ann, "#/archive");
  await expect(entries(ann).filter({ hasText: "Lasker" })).toContainText("You win");
  await button(result(bob), "Rematch").click();
  await ann.getByRole("link", { name: "Merels" }).click();
  await expect(tiles(ann).first()).toContainText(/Lasker.*Bob offers a rematch/);
  await bob.goto(first);
  await play(bob, "d2");
  await expect(ann).toHaveTitle(/^● Your turn/);
  await expect(ann.locator("link[rel=icon]")).toHaveAttribute("href", /news/);
  await expect(tiles(ann).first()).toContainText(/Nine.*Your turn/);
  await expectAccessible(ann);
  expect(sockets).toEqual(["/feed"]);

  await ann.getByRole("button", { name: /rematch/ }).click();
  await button(result(ann), "Accept").click();
  await expect(bob).toHaveTitle(/^● Your turn/);
  await open(bob, "#/home");
  await expect(tiles(bob)).toHaveText([/Lasker.*Your turn/, /Nine.*White’s turn/]);
});

test("a link takes a seat to another browser once, and a cookie keeps it when storage is erased", async ({
  device,
}) => {
  const [ann, chat, real] = [await device(), await device(), await device()];
  const invitation = await startGame(ann, chat, "", "d6");
  await real.goto(invitation);
  await button(real, "My game?").click();
  await expect(real.getByRole("dialog")).toContainText("choose “More”, then “Continue on another device”");
  await button(chat, "More").click();
  await chat.getByRole("link", { name: "Continue on another device" }).click();
  const link = await chat.locator("[data-continue]").getAttribute("data-continue");
  await expectAccessible(chat);
  await real.goto(link);
  await button(real, "Continue on this device").click();
  await playInTurn([real, ann], "f4 b4");
  await ann.goto(link);
  await button(ann, "Continue on this device").click();
  await expect(ann.getByRole("main")).toContainText("has been used");

  const erased = await device();
  await erased.context().addCookies(await real.context().cookies());
  await erased.goto(invitation);
  await expect(status(erased)).toContainText("Your turn");
  await play(erased, "d2");
  await expect(men(real, "black")).toHaveCount(2);
});

test("a resignation outlasts the line and the page, and deleting a game gives it up", async ({ device, server }) => {
  const [ann, bob] = [await device(), await device()];
  await startGame(ann, bob, "", "d6 f4");
  await server.kill();
  await expect(status(ann)).toContainText("Reconnecting");
  await resign(ann);
  await expect(status(ann)).toContainText("will be sent");
  await ann.getByRole("link", { name: "Merels" }).click();
  await expect(ann.locator(".home-games")).toContainText("cannot be reached");
  await ann.goto("about:blank");
  await server.start();
  await open(ann, "#/puzzles");
  await expect(result(bob)).toHaveAttribute("data-result", "win");

  await startGame(ann, bob, "variant=lasker", "a7 b6");
  await openArchive(ann);
  await expect(button(ann, "Export this game")).toBeVisible();
  await button(entries(ann).first(), "Delete").click();
  await expect(ann.getByRole("dialog")).toContainText("gives it up");
  await button(ann.getByRole("dialog"), "Delete").click();
  await expect(result(bob)).toHaveAttribute("data-result", "win");
  await ann.reload();
  await expect(entries(ann)).toHaveText([/Nine/]);
});
