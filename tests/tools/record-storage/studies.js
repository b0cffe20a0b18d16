// Each function gives the studies that it leaves, by name: the men shown, and the study's own link.
import { button, open, play, position, untilFiled } from "../../support/index.js";

const ENDINGS = "name=Endings&variant=lasker&flying=off&position=WW./.../..B/W...../W../BB./..B+w+0+0&white=Ada" +
  "&moves=c3-c4&annotated=tWhite+to+move,c3-c4,m6,sYc4,sBa7g7&values=off&at=0";

async function describe(page, name) {
  await button(page, "Share or export").click();
  const link = await page.getByRole("textbox", { name: "Link to the study" }).inputValue();
  await page.keyboard.press("Escape");
  return { [name]: { position: await position(page), link: new URL(link).hash } };
}

const comment = (page, text) => page.getByRole("textbox", { name: /^Comment on/ }).fill(text);

export async function makeStudies(page) {
  await open(page, `#/analysis?${ENDINGS}`);
  await button(page, "Keep in “My games”").click();
  const endings = await describe(page, "Endings");

  await open(page, "#/analysis?moves=d6,f4,b4&result=1-0&reason=resignation&2.variant=six&2.moves=a5&2.title=Small");
  await button(page, "f4").click();
  await play(page, "d2 a7");
  await button(page, "Interesting move").click();
  await comment(page, "Zoë & <Bo>, {so}");
  await button(page, "Draw arrows").click();
  for (const name of ["b4", "b6"]) await page.locator(`[data-point="${name}"]`).click();
  await page.keyboard.press("Escape");
  await button(page, "Name and chapters").click();
  await page.getByLabel("Name of the study").fill("Club night");
  await button(page, "From this position").click();
  await page.getByLabel("Name of this chapter").fill("Later");
  await button(page, "Done").click();
  await play(page, "g1");
  await untilFiled(page);
  return endings;
}

/** In the study that the analysis board showed last. */
export async function commentOnStudy(page) {
  await open(page, "#/analysis");
  await comment(page, "Only in the journal");
  return describe(page, "Club night");
}
