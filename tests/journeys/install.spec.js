import { devices } from "@playwright/test";
import { expect, expectAccessible, open, test } from "../support/index.js";

const install = (page) => page.getByRole("button", { name: "Install the game" });

async function openMenu(page) {
  await open(page);
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
}

test("the install button appears with the browser's offer, and uses it once", async ({ page }) => {
  await openMenu(page);
  await expect(install(page)).toBeHidden();
  await page.evaluate(() => {
    window.prompts = 0;
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => window.prompts++ }));
  });
  await install(page).click();
  await expect(install(page)).toBeHidden();
  expect(await page.evaluate(() => window.prompts)).toBe(1);
});

test.describe("on an iPhone", () => {
  const { userAgent, viewport } = devices["iPhone 13"];
  test.use({ userAgent, viewport, hasTouch: true });

  test("the install button explains the share menu", async ({ page }) => {
    await openMenu(page);
    await install(page).tap();
    await expect(page.getByRole("dialog", { name: "Install" })).toContainText("Add to Home Screen");
    await expectAccessible(page);
  });
});
