// Lessons, puzzles, the review and the editor on the smallest screens, in the longest languages.
import { expect, open, play, point, status, test } from "../support/index.js";
import { COURSE } from "../support/lessons.js";

const SIZES = [[320, 568], [568, 320], [667, 375]];
const MISSED_WIN = `position=${encodeURIComponent("WW./.../..B/....../W../BB./... w 0 0")}&moves=c3-c4,e5-f2xc4`;

/** At every size the board, the status and `controls` are wholly in sight, and no text is cut off. */
async function expectToFit(page, controls) {
  await expect(page.locator(controls).first()).toBeVisible();
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const faults = await page.evaluate((wanted) => {
      scrollTo(0, 0);
      const isHidden = (element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const atFoot = document.elementFromPoint((left + right) / 2, bottom - 2);
        return top < 0 || right > innerWidth || !atFoot?.closest(".stage");
      };
      const isCut = (element) => element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1;
      const hidden = [...document.querySelectorAll(`.stage-board, .stage [role=status], ${wanted}`)].filter(isHidden);
      const cut = [...document.querySelectorAll(".stage-panel :is(p, b, span, .button, summary, legend)")].filter(
        isCut,
      );
      return [...hidden, ...cut].map((element) => `${element.className}: ${element.textContent}`);
    }, controls);
    expect.soft(faults, `${page.url()} at ${width}×${height}`).toEqual([]);
  }
}

for (const locale of ["de", "fr"]) {
  test.describe(locale, () => {
    test.use({ locale, hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

    test("each part of each lesson, and a puzzle, shows its task and its button", async ({ page }) => {
      const action = ".practice > .fill .button";
      await open(page, "#/puzzles/daily");
      await expectToFit(page, action);
      await open(page, "#/learn/placing");
      for (const moves of Object.values(COURSE).flat()) {
        await expect(status(page)).not.toHaveClass(/success/);
        await expectToFit(page, action);
        await play(page, moves);
        await expect(status(page)).toHaveClass(/success/);
        await page.locator(action).click();
      }
    });

    test("the review shows its card, and the editor its error", async ({ page }) => {
      await open(page, `#/review?${MISSED_WIN}`);
      await expectToFit(page, ".verdict .primary");
      await page.locator(".verdict .primary").tap();
      await expectToFit(page, ".verdict.error, .verdict.error .button");

      await open(page, "#/editor?variant=nine&white-hand=0&black-hand=0");
      await point(page, "a7").tap();
      await expect(status(page)).toHaveClass(/warning/);
      await expectToFit(page, ".editor .primary");
    });
  });
}
