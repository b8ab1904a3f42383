// Starts Firefox or WebKit in a window. Each gives `goto`, `evaluate` and `close`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

export const ENGINES = {
  async Firefox() {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX,
      headless: false,
      defaultViewport: null,
    });
    const [page] = await browser.pages();
    return {
      goto: (url) => page.goto(url),
      evaluate: (script, ...args) => page.evaluate(script, ...args),
      close: () => browser.close(),
    };
  },

  async WebKit() {
    const port = await freePort();
    const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
      stdio: "ignore",
    });
    // If no window opens, the driver must not keep the tests from ending.
    driver.unref();
    process.on("exit", () => driver.kill());
    const send = async (method, path, body) => {
      const request = { method, body: JSON.stringify(body) };
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
      return value;
    };
    await expect(() => send("GET", "status")).toPass({ timeout: 30_000 });
    const session = `session/${(await send("POST", "session", { capabilities: {} })).sessionId}`;
    return {
      goto: (url) => send("POST", `${session}/url`, { url }),
      evaluate: (script, ...args) =>
        send("POST", `${session}/execute/sync`, {
          script: `return (${script})(...arguments)`,
          args,
        }),
      close: () => send("DELETE", session),
    };
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
