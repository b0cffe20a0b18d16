export { expect } from "@playwright/test";
export * from "./axe.js";
export * from "./board.js";
export { SCREENS } from "./chromium.js";
export { test } from "./fixtures.js";
export * from "./random.js";
export * from "./offline.js";
export * from "./games.js";
export * from "./screen.js";
