import { chromium } from "@playwright/test";
import { preview } from "vite";
import { QUIET_FLAGS } from "./chromium.js";

/** Runs `use` on the built site, in a browser of its own. */
export async function withPage(use) {
  const server = await preview({
    preview: { port: 0 },
    logLevel: "silent",
  });
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: QUIET_FLAGS,
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
    await page.goto(server.resolvedUrls.local[0]);
    await page.getByRole("button", { name: "Pause" }).click();
    return await use(page, browser);
  } finally {
    await browser.close();
    await server.close();
  }
}
