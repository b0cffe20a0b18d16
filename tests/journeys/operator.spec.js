// What the server's operator tells the players.
import { expect, expectAccessible, open } from "../support/index.js";
import { liveTest as test } from "../support/live.js";

const MARKUP = "<img src=x onerror=alert(1)>";

test("About shows the contact and the notice as text, also while the server is away", async ({ device, server }) => {
  const page = await device();
  const section = page.locator("section", { has: page.getByRole("heading", { name: "Who runs this site" }) });
  const asked = page.waitForResponse("**/operator");
  await open(page, "#/about");
  await (await asked).finished();
  await expect(section).toHaveCount(0);

  await server.kill();
  await server.start("--contact", "Ann Lee, ann@example.org", "--notice", `We meet on Tuesdays.\n\n${MARKUP}`);
  const lines = ["Ann Lee, ann@example.org", "We meet on Tuesdays.", MARKUP];
  await page.reload();
  await expect(section.locator("p")).toHaveText(lines);
  await expectAccessible(page);

  await server.kill();
  await page.evaluate(() => (location.hash = "#/settings"));
  await expect(section).toHaveCount(0);
  await page.goBack();
  await expect(section.locator("p")).toHaveText(lines);
});
