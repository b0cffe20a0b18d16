// The main journeys in each browser engine. One test, since starting these browsers is slow.
import { expect } from "@playwright/test";
import { By, until } from "selenium-webdriver";
import { men, play, steps } from "../support/board.js";
import { testWithHost } from "../support/fixtures.js";
import { invite, serverFixture } from "../support/live.js";
import { untilStored } from "../support/offline.js";
import { withBrowser } from "../support/webdriver.js";

/** White is blocked in by the last placement. */
const OPENING = "a4 a1 a7 b2 b4 c4 b6 d5";
const REST = "c5 e4 d6 f2 d7 f6 e5 g4 f4 g7";

function pageOf(driver, host) {
  const evaluate = (script, ...values) => driver.executeScript(script, ...values);
  return {
    evaluate,
    /** Always a fresh page. WebDriver's own refresh fails in Firefox when the host is down. */
    async open(route = "") {
      await driver.get("about:blank");
      await driver.get(host.url + route);
    },
    async play(moves) {
      for (const name of steps(moves)) {
        const point = await driver.wait(
          until.elementLocated(By.css(`[data-point="${name}"][data-legal="true"]`)),
          15_000,
        );
        await driver.actions().move({ origin: point, duration: 0 }).click().perform();
      }
    },
    expectMen: (side, count) =>
      expect
        .poll(() => evaluate((it) => document.querySelectorAll(`[data-point][data-man="${it}"]`).length, side))
        .toBe(count),
    status: () => evaluate(() => document.querySelector('[role="status"]').textContent),
  };
}

// As a fixture the browser is ended even when the test runs out of time.
const test = testWithHost.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from the pattern.
  driver: ({}, use, { project }) => withBrowser(project.name, use),
  server: serverFixture,
});

test("a whole game, a reload, Master's reply, an offline start, and a live game against Chromium", async ({
  host, driver, server, browser,
}) => {
  await driver.manage().window().setRect({ width: 1100, height: 900 });
  const page = pageOf(driver, host);

  await test.step("a reload keeps the game", async () => {
    await page.open("#/new?opponent=human");
    await page.play(OPENING);
    await page.expectMen("black", 4);
    await page.open();
    await page.expectMen("black", 4);
  });

  await test.step("the game is played to its end", async () => {
    await page.play(REST);
    await expect.poll(page.status).toMatch(/Black wins/);
  });

  await test.step("Master replies", async () => {
    await page.open("#/new?opponent=master&side=white");
    await page.play("d6");
    await page.expectMen("black", 1);
  });

  await test.step("with the host gone, the game resumes and Master plays on", async () => {
    await untilStored(page, host);
    await host.stop();
    await page.open();
    await page.expectMen("black", 1);
    await page.play(await page.evaluate(() => document.querySelector('[data-legal="true"]').dataset.point));
    await page.expectMen("black", 2);
  });

  await test.step("a live game against Chromium goes on through a restart of the server", async () => {
    const [friend, guest] = [await browser.newPage({ baseURL: server.url }), pageOf(driver, server)];
    const link = await invite(friend, "minutes=5");
    await guest.open(new URL(link).hash);
    await (await driver.wait(until.elementLocated(By.css("[data-join]")), 15_000)).click();
    await play(friend, "d6");
    await guest.expectMen("white", 1);
    await server.kill();
    await expect.poll(guest.status).toContain("Reconnecting");
    await guest.play("f4");
    await server.start();
    await expect(men(friend, "black")).toHaveCount(1);
    await friend.close();
  });
});
