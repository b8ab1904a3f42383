// Finds a Chromium for the browser tests and the benchmark, or installs one.

import { existsSync } from "node:fs";
import { fail, findProgram, outputOf } from "./shell.js";

// The shell makes no window for each test, which nearly halves the suite's time.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** Keeps the browser from calling home. */
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

export async function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const { chromium } = await import("@playwright/test");
  const installed = () =>
    findProgram(...NAMES) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
  if (!installed()) install();
  return (
    installed() ??
    fail("No Chromium was found. Run `npx playwright install chromium`, or set CHROMIUM to one.")
  );
}

function install() {
  console.log("Installing Chromium…");
  if (process.getuid?.() === 0 && outputOf("apt-get", ["update"]) !== undefined) {
    outputOf("apt-get", ["install", "--yes", "--quiet=2", "chromium"]);
  } else {
    outputOf(process.execPath, ["node_modules/@playwright/test/cli.js", "install", "chromium"]);
  }
}
