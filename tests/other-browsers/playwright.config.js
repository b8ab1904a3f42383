// Playwright only runs the tests here. It can drive no Firefox or WebKit but its own builds.

import { defineConfig } from "@playwright/test";
import { root } from "../../scripts/shell.js";
import { ENGINES } from "./engines.js";

const PORT = 41732;

export default defineConfig({
  projects: Object.keys(ENGINES).map((name) => ({ name })),
  forbidOnly: true,
  // There is one mouse.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { baseURL: `http://127.0.0.1:${PORT}/` },
  webServer: {
    command: `node node_modules/vite/bin/vite.js preview --port ${PORT} --strictPort`,
    cwd: root,
    port: PORT,
  },
});
