import { button, expect, men, open, play, test } from "../support/index.js";

/** How many JavaScript functions the page holds on to, Rust's callbacks among them. */
async function liveFunctions(devtools) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", keep);
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const field = fields.indexOf("type");
  const closure = types[field].indexOf("closure");
  return nodes.filter((value, index) => index % fields.length === field && value === closure).length;
}

test("a game that is left frees its part of the page", async ({ page }) => {
  const devtools = await page.context().newCDPSession(page);
  const nodesAfter = async (games) => {
    for (let game = 0; game < games; game++) {
      await open(page, "#/new?opponent=human");
      await expect(men(page, "white")).toHaveCount(0);
      await page.evaluate(() =>
        document.querySelector('[data-point="d6"]').dispatchEvent(new MouseEvent("click", { bubbles: true })),
      );
      await expect(men(page, "white")).toHaveCount(1);
    }
    await devtools.send("HeapProfiler.collectGarbage");
    return (await devtools.send("Memory.getDOMCounters")).nodes;
  };
  const early = await nodesAfter(2);
  expect(await nodesAfter(10)).toBeLessThan(2 * early);
});

test("moves and take-backs leave no callbacks behind", async ({ page }) => {
  const ROUNDS = 15;
  const devtools = await page.context().newCDPSession(page);
  const functionsAfterRounds = async () => {
    for (let round = 0; round < ROUNDS; round++) {
      await play(page, "d6");
      await button(page, "Undo").click();
    }
    return liveFunctions(devtools);
  };
  await open(page, "#/new?opponent=human");
  let count = await functionsAfterRounds();
  const growth = async () => {
    const before = count;
    count = await functionsAfterRounds();
    return count - before;
  };
  // Code that arrives late adds functions once. A leak adds them every time.
  await expect.poll(growth, { timeout: 40_000 }).toBeLessThan(ROUNDS);
});
