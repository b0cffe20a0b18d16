// Playing through what the page promises to every program: points, their data attributes and the status.

export const point = (page, name) => page.locator(`[data-point="${name}"]`);
export const status = (page) => page.getByRole("status");
export const men = (page, side) => page.locator(`[data-point][data-man="${side}"]`);

/** Waits until the app has drawn itself. The welcome that comes in the HTML looks the same, and goes a moment later. */
export function untilDrawn(page) {
  return page.locator("body:not(:has(#first-screen)) #app > :not(.boot-screen)").first().waitFor({ state: "attached" });
}

/** Opens an address such as "#/new?variant=six", and waits until the app has drawn itself. */
export async function open(page, route = "") {
  // Between an embed and the site the page would reload itself, under whatever the test does next.
  if (route.startsWith("#/embed") !== page.url().includes("#/embed")) await page.goto("about:blank");
  await page.goto(`./${route}`);
  await untilDrawn(page);
}

/** The points that a move activates: "a1-a4xb6" is a1, a4 and b6. */
export const steps = (move) => move.match(/[a-g][1-7]/g);

/** Activates one point once it is legal. `by` is "click" or "tap". */
export async function activate(page, name, by = "click") {
  await page.locator(`[data-point="${name}"][data-legal="true"]`)[by]();
}

/** Plays moves such as "d6 f4 a1-a4xb6". A move without its capture leaves that to be chosen. */
export async function play(page, moves, by = "click") {
  for (const name of steps(moves)) await activate(page, name, by);
}

/** The men on the board, as `{ d6: "white" }`. */
export function position(page) {
  return page
    .locator('[data-point]:not([data-man="none"])')
    .evaluateAll((points) => Object.fromEntries(points.map(({ dataset }) => [dataset.point, dataset.man])));
}

/** The names of the points that can be activated now. */
export function legalPoints(page) {
  return page.locator('[data-legal="true"]').evaluateAll((points) => points.map(({ dataset }) => dataset.point));
}
