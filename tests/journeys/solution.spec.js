// The optional download of the whole solution. The second release offers a small one, of up to four men a side.
import { isClub } from "../support/club.js";
import { button, expect, expectAccessible, open, status, storedFiles, test } from "../support/index.js";
import { OTHER_RELEASE } from "../support/server.js";

const FOUR_EACH = "#/analysis?position=W../B.W/.B./W...../.B./..W/..B+w+0+0";
const isPack = (path) => path.startsWith("pack/");

test.use({ serviceWorkers: "allow" });

test("the solution is fetched only on request, resumes, proves verdicts, and can be removed", async ({
  page, host,
}) => {
  let isCut = true;
  host.folder = OTHER_RELEASE;
  // The club endings would prove the same position.
  host.tamper = (path, bytes) => (isClub(path) || (path.startsWith("pack/network") && isCut) ? null : bytes);
  await open(page, FOUR_EACH);
  await expect(status(page)).toContainText("Estimated");
  expect(host.requests.filter(isPack)).toEqual([]);

  await open(page, "#/settings");
  await button(page, /^Download \([\d.]+ MB\)/).click();
  await expect(page.getByText("The download broke off.")).toBeVisible({ timeout: 60_000 });
  isCut = false;
  await button(page, /^Resume/).press("Enter");
  await expect(page.getByText(/^It is on this device/)).toBeVisible();
  await expect(button(page, "Remove")).toBeFocused();
  await expectAccessible(page);

  await page.goto("about:blank");
  await open(page, FOUR_EACH);
  await expect(status(page)).toContainText("Proved");
  await expect(page.locator(".badge.tentative")).toHaveCount(0);

  await open(page, "#/settings");
  await button(page, "Remove").click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByText("It is not on this device.")).toBeVisible();
  expect((await page.evaluate(storedFiles)).filter(isPack)).toEqual([]);
});
