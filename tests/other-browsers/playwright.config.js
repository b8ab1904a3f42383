// Playwright only runs the tests here. It can drive no Firefox or WebKit but its own builds.

import { defineConfig } from "@playwright/test";
import { ENGINES } from "./engines.js";

export default defineConfig({
  projects: Object.keys(ENGINES).map((name) => ({ name })),
  forbidOnly: true,
  // There is one mouse.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
});
