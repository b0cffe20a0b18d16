// Playwright needs its own patched Firefox and WebKit. WebDriver runs the ones that people have.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { chromiumOptions, findProgram } from "./chromium.js";

const BROWSERS = {
  chromium: {
    driver: ["chromedriver"],
    capabilities: {
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: chromiumOptions.executablePath,
        args: ["--headless", ...chromiumOptions.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
      },
    },
  },
  firefox: {
    driver: ["geckodriver", "--websocket-port=0"],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: findProgram("firefox-esr"), args: ["-headless"] },
    },
  },
  webkit: {
    driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser" },
  },
};

/** Starts a browser with an empty profile, calls `use` with its driver, and ends everything it started. */
export async function withBrowser(name, use) {
  const { driver: [program, ...options], capabilities } = BROWSERS[name];
  const port = await findFreePort("127.0.0.1");
  const address = `http://127.0.0.1:${port}`;
  const home = await mkdtemp(join(tmpdir(), "merels-browser-"));
  const env = { ...process.env, HOME: home, LANG: "C.UTF-8", LANGUAGE: "en" };
  const server = spawn(program, [...options, `--port=${port}`], { detached: true, stdio: "ignore", env });
  await once(server, "spawn");
  try {
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 30_000, intervals: [100] });
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await use(driver).finally(() => driver.quit());
  } finally {
    // The whole group, which includes the X server.
    process.kill(-server.pid);
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
