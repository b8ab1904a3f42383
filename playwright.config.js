import { defineConfig } from "@playwright/test";
import { QUIET_FLAGS } from "./scripts/chromium.js";

const PORT = 41731;

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    // Under a sub-path, as a static host would serve it.
    baseURL: `http://127.0.0.1:${PORT}/some/folder/`,
    viewport: { width: 1440, height: 860 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: process.env.CHROMIUM, args: QUIET_FLAGS },
  },
  webServer: {
    command: `node node_modules/vite/bin/vite.js preview --base /some/folder/ --port ${PORT} --strictPort`,
    port: PORT,
  },
});
