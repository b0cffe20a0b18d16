import { expect, expectAccessible, men, open, play, status, test } from "../support/index.js";

const isKnowledge = (path) => path.startsWith("knowledge/");
const flipOneBit = (bytes) => bytes.map((byte, index) => (index === bytes.length >> 1 ? byte ^ 1 : byte));
const intact = (_path, bytes) => bytes;
const MASTER_STARTS = "#/new?opponent=master&side=black&minutes=1";

test("Master waits for its knowledge and shows the progress; other levels do not wait", async ({ page, host }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.tamper = (path, bytes) => (isKnowledge(path) ? held.then(() => bytes) : bytes);
  await open(page, "#/new?opponent=beginner&side=black");
  await expect(men(page, "white")).toHaveCount(1);
  await expect(page.getByRole("progressbar")).toBeHidden();

  await open(page, MASTER_STARTS);
  await expect(page.getByRole("progressbar", { name: "Master’s knowledge" })).toBeVisible();
  await expect(men(page, "white")).toHaveCount(0);
  await expect(status(page)).toContainText("Getting ready…");
  await expect(page.getByRole("timer", { name: "White’s clock" })).toHaveText("1:00");
  release();
  await expect(men(page, "white")).toHaveCount(1);
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a new worker gets knowledge that has arrived from the store, not by a request", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  for (const variant of ["nine", "six", "nine"]) {
    await open(page, `#/new?opponent=master&side=white&variant=${variant}&minutes=1`);
    await expect(men(page, "black")).toHaveCount(0);
    await play(page, "b4");
    await expect(men(page, "black")).toHaveCount(1);
  }
  expect(requests.filter((url) => url.includes("nine-network"))).toHaveLength(1);
});

const FAULTS = [
  { file: "knowledge/", spoil: flipOneBit, message: "Master’s knowledge is damaged" },
  { file: "knowledge/", spoil: (bytes) => bytes.subarray(1), message: "knowledge is damaged" },
  { file: "knowledge/", spoil: () => null, message: "Master’s knowledge is missing" },
  { file: "knowledge/", spoil: () => Promise.reject(new Error("cut")), message: "no connection" },
  { file: "merels-engine", spoil: () => null, message: "computer player’s file is missing" },
  { file: "engine", spoil: flipOneBit, message: "computer player’s file is damaged" },
];

for (const { file, spoil, message } of FAULTS) {
  test(`"${message}" is reported and the file fetched again, never played without`, async ({ page, host }) => {
    host.tamper = (path, bytes) => (path.startsWith(file) ? spoil(bytes) : bytes);
    await open(page, MASTER_STARTS);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(men(page, "white")).toHaveCount(0);
    if (file !== "knowledge/") await expectAccessible(page);
    host.tamper = intact;
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(men(page, "white")).toHaveCount(1);
    await expect(page.getByRole("alert")).toBeHidden();
  });
}
