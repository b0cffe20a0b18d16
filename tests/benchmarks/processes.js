import { readFileSync } from "node:fs";

/** The processes that run pages and their workers. */
export async function renderers(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await devtools.detach();
  return processInfo.filter(({ type }) => type === "renderer");
}

/** A process's private memory in MB, which is what Chromium's task manager shows. Linux only. */
export function footprint({ id }) {
  const status = readFileSync(`/proc/${id}/status`, "utf8");
  const kibibytes = (field) => Number(status.match(new RegExp(`${field}:\\s+(\\d+)`))[1]);
  return ((kibibytes("RssAnon") + kibibytes("VmSwap")) * 1024) / 1e6;
}
