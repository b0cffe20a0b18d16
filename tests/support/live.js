// The real server, and the people at its tables.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { open, play, point } from "./board.js";
import { watchForFaults } from "./fixtures.js";
import { tapPatiently } from "./patience.js";
import { ROOT, SITE } from "./server.js";

const PROGRAM = process.env.MERELS_SERVER_PROGRAM ?? join(ROOT, "target/debug/merels-server");

/** `merels-server` on loopback, with a database of its own. */
export class LiveServer {
  url = "";
  /** All that it has logged. */
  log = "";
  /** The folder of its database. */
  data;
  #process;

  /** Starts on a free port, or again on the one it had. */
  async start(...flags) {
    this.data ??= await mkdtemp(join(tmpdir(), "merels-server-"));
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    this.#process = spawn(PROGRAM, ["--site", SITE, "--data", this.data, "--listen", address, ...flags]);
    this.#process.stderr.on("data", (bytes) => (this.log += bytes));
    const [printed] = await Promise.race([once(this.#process.stdout, "data"), once(this.#process, "close")]);
    this.url = String(printed).match(/http:\S+/)?.[0];
    if (!this.url) throw new Error(`the server did not start: ${this.log}`);
    return this;
  }

  async kill(signal = "SIGKILL") {
    if (this.#process.kill(signal)) await once(this.#process, "close");
  }

  async remove() {
    await this.kill();
    await rm(this.data, { recursive: true });
    this.data = undefined;
  }
}

// eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from the pattern.
export async function serverFixture({}, use) {
  const server = await new LiveServer().start();
  await use(server);
  await server.remove();
}

export const liveTest = base.extend({
  server: serverFixture,

  /** Gives a page on a device of its own. Its faults fail the test, as in any journey. */
  device: async ({ browser, server }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      watchForFaults(context, [options.baseURL ?? server.url, server.url], faults);
      const page = await context.newPage();
      tapPatiently(page);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

/** Creates an invitation, and gives its link. */
export async function invite(page, query = "") {
  await open(page, `#/new?opponent=remote&${query}`);
  return page.locator("[data-invitation]").getAttribute("data-invitation");
}

/** Seats Ann as White and Bob as Black, and plays their moves. Gives the invitation. */
export async function startGame(ann, bob, query = "", moves = "") {
  const link = await invite(ann, `white=Ann&black=Bob&${query}`);
  await bob.goto(link);
  await bob.locator("[data-join]").click();
  await expect(point(bob, "d6")).toBeVisible();
  await playInTurn([ann, bob], moves);
  return link;
}

/** Has the pages make these moves in turn, and waits until both show the last. */
export async function playInTurn(pages, moves) {
  const list = moves.split(" ").filter(Boolean);
  for (const [index, move] of list.entries()) await play(pages[index % 2], move);
  const last = list.at(-1)?.split("x")[0].slice(-2);
  if (last) for (const page of pages) await expect(point(page, last)).not.toHaveAttribute("data-man", "none");
}
