import { defineConfig } from "@playwright/test";
import { headlessOptions } from "./support/chromium.js";

export default defineConfig({
  projects: [
    { name: "journeys", testDir: "journeys" },
    // These drive the system's own browsers through WebDriver.
    ...["chromium", "firefox", "webkit"].map((name) => ({ name, testDir: "browsers", timeout: 300_000 })),
  ],
  outputDir: "output/results",
  // Only ends a test that hangs. Each step has its own limit, and on a busy machine their sum varies severalfold.
  timeout: 240_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    browserName: "chromium",
    launchOptions: headlessOptions,
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    // Tests of offline use ask for "allow"; the rest save the time of storing the site.
    serviceWorkers: "block",
    // A click waits for its target to stand still. Tests of animation ask for "no-preference".
    contextOptions: { reducedMotion: "reduce" },
  },
});
