import { test as base, expect } from "@playwright/test";
import { tapPatiently } from "./patience.js";
import { Host } from "./server.js";

/** Adds to `faults` each uncaught error, panic, breach of the Content-Security-Policy and request outside `home`. */
export function watchForFaults(context, home, faults) {
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => {
    if (/panicked|Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && ![home].flat().some((it) => url.startsWith(it))) faults.push(`request to ${url}`);
  });
}

/** For tests that bring their own browser. */
export const testWithHost = base.extend({
  /** This test's own server. `page.goto("#/new")` is relative to it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from the pattern.
  host: async ({}, use) => {
    const host = await new Host().start();
    await use(host);
    await host.stop();
  },
});

export const test = testWithHost.extend({
  baseURL: ({ host }, use) => use(host.url),

  context: ({ context }, use) => use(context.on("page", tapPatiently)),

  /** Fails the test on any fault. A test that causes one on purpose takes it out of the list. */
  faults: [
    async ({ context, host }, use) => {
      const faults = [];
      watchForFaults(context, host.url, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
