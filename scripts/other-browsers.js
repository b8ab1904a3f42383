// Runs the tests in Firefox and WebKit, on a desktop of their own. That takes Linux.

import { fail, findProgram, run } from "./shell.js";

const FIREFOX = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");
/** Each program, and its package in Debian. */
const PROGRAMS = {
  WebKitWebDriver: "webkit2gtk-driver",
  "xvfb-run": "xvfb",
  xauth: "xauth",
  xdotool: "xdotool",
  xclip: "xclip",
  "dbus-run-session": "dbus",
};

export function requireOtherBrowsers() {
  const missing = Object.entries(PROGRAMS).flatMap(([name, from]) =>
    findProgram(name) ? [] : from,
  );
  if (!FIREFOX) missing.push("firefox-esr");
  if (missing.length > 0)
    fail(
      `These tests need Linux, Firefox and WebKit. On Debian: apt-get install ${missing.join(" ")}`,
    );
}

export function testOtherBrowsers(args) {
  const desktop = ["--auto-servernum", "--server-args=-screen 0 1440x900x24", "dbus-run-session"];
  const tests = ["node_modules/@playwright/test/cli.js", "test", "--config=tests/other-browsers"];
  // On Wayland the windows would open on the user's own desktop.
  const env = { FIREFOX, GDK_BACKEND: "x11", MOZ_ENABLE_WAYLAND: "0" };
  run("xvfb-run", [...desktop, "--", process.execPath, ...tests, ...args], env);
}
