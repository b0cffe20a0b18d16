// A friend far away, on a site with no server.
import {
  button, entries, expect, expectAccessible, men, open, openArchive, play, status, test,
} from "../support/index.js";

/** Presses the large button, and gives the link that it shows. */
async function send(page, name) {
  await button(page, name).click();
  const link = await page.getByRole("textbox", { name: "Link for your opponent" }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

test("each player keeps their side, and a move, a draw offer and the result travel by link", async ({
  page: ann, browser, host,
}) => {
  const bob = await browser.newPage({ baseURL: host.url });
  const sockets = [];
  ann.on("websocket", (socket) => sockets.push(socket));
  await open(ann, "#/friend");
  await ann.getByRole("link", { name: "Far away" }).click();
  await expect(ann.getByRole("main")).toContainText("a link after every move");
  await button(ann, "Start the game").click();
  await expect(status(ann)).toContainText("You are White");
  await play(ann, "a7");
  await button(ann, "Undo").click();
  await play(ann, "d6");
  await expect(ann.locator('[data-legal="true"]')).toHaveCount(0);
  await expectAccessible(ann);
  const first = await send(ann, "Send move");

  await bob.goto(first);
  await expect(status(bob)).toContainText(/Your turn.*You are Black/);
  await expect(button(bob, "Undo")).toBeDisabled();
  await play(bob, "f4");
  await button(bob, "Offer a draw").click();
  await bob.reload();
  await expect(status(bob)).toContainText("offers a draw");
  const reply = await send(bob, "Send move");

  await ann.goto(first);
  await expect(status(ann)).toContainText("Black’s turn");
  await ann.goto(reply);
  await expect(ann.getByRole("dialog")).toContainText("Black offers a draw");
  await button(ann, "Accept").click();
  await bob.goto(await send(ann, "Send result"));
  await expect(bob.locator("[data-result]")).toHaveAttribute("data-result", "draw");
  for (const page of [ann, bob]) {
    await openArchive(page);
    await expect(entries(page)).toHaveText([/Draw.*By link/]);
  }
  expect(sockets).toEqual([]);
  await bob.close();
});

test("a host who plays Black sends the invitation first, with no clock", async ({ page, browser, host }) => {
  await open(page, "#/new?opponent=remote&side=black&minutes=3");
  const friend = await browser.newPage({ baseURL: host.url });
  await friend.goto(await send(page, "Send invitation"));
  await play(friend, "d6");
  await page.goto(await send(friend, "Send move"));
  await expect(men(page, "white")).toHaveCount(1);
  await expect(status(page)).toContainText("Your turn");
  await expect(page.getByRole("timer")).toHaveCount(0);
  await friend.close();
});
