import { defineConfig } from "@playwright/test";
import { QUIET_FLAGS } from "./scripts/chromium.js";

const PORT = 41731;
/** These go through the finished page again: with other input and screens, and in its other forms. */
const SWEEPS =
  /(everyone|keyboard|phone|layout|safari|too-old|random-walk|element|exports|licences)\.spec/;
/** Each process that the browser starts costs more than most tests do. */
const THRIFTY_FLAGS = ["--disable-gpu", "--in-process-gpu", "--disable-site-isolation-trials"];

export default defineConfig({
  testDir: "tests/browser",
  projects: [
    { name: "page", testIgnore: SWEEPS },
    { name: "sweeps", testMatch: SWEEPS },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    // Under a sub-path, as a static host would serve it.
    baseURL: `http://127.0.0.1:${PORT}/some/folder/`,
    viewport: { width: 1440, height: 860 },
    // A film that plays keeps a core busy. The tests of motion ask for it.
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [...QUIET_FLAGS, ...THRIFTY_FLAGS],
    },
  },
  webServer: {
    command: `node tests/browser/serve.js ${PORT} /some/folder/`,
    port: PORT,
  },
});
