import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Expects axe-core to find nothing on the page as it stands, in light and in dark. */
export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    // Contrast must be judged after the colours have faded over.
    await page.evaluate(() => {
      const fades = document.getAnimations().filter((animation) => animation instanceof CSSTransition);
      for (const fade of fades) fade.finish();
    });
    const { violations } = await new AxeBuilder({ page }).withTags(RULES).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
    expect(found, `axe-core in ${colorScheme} at ${page.url()}`).toEqual([]);
  }
}
