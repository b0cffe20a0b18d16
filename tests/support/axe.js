import { expect } from "@playwright/test";
import axe from "axe-core";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
const isAboutColour = ({ tags }) => tags.includes("cat.color");
/** The dark scheme changes nothing but colours, so the other rules would only repeat themselves there. */
const RULES = {
  dark: { type: "rule", values: axe.getRules(TAGS).filter(isAboutColour).map(({ ruleId }) => ruleId) },
  light: { type: "tag", values: TAGS },
};

/** Runs in the page. */
async function violations(runOnly) {
  // Contrast must be judged after the colours have faded over.
  const fades = document.getAnimations().filter((animation) => animation instanceof CSSTransition);
  for (const fade of fades) fade.finish();
  const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
}

/** Expects axe-core to find nothing on the page as it stands, in light and in dark. */
export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  for (const [colorScheme, rules] of Object.entries(RULES)) {
    await page.emulateMedia({ colorScheme });
    expect(await page.evaluate(violations, rules), `axe-core in ${colorScheme} at ${page.url()}`).toEqual([]);
  }
}
