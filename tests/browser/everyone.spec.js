import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { DARK } from "../../www/scene/palette.ts";
import { App, example, expect, test } from "./app.js";

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 1440],
  ["light", 360],
]) {
  test.describe(`${colorScheme}, ${width} px wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    test("axe finds nothing, and nothing scrolls sideways", async ({ app, page }) => {
      for (const map of [
        example("example-2"),
        example("sample"),
        "S  @\n -O\n",
        "S #\nE\n\n\nSE",
      ]) {
        await app.paste(map);
        await app.press("End");
        expect(await app.violations()).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
      await expect(app.board).toBeInViewport({ ratio: 1 });
    });
  });
}

test.describe("at a pixel ratio of 1.5, in the dark", () => {
  test.use({ deviceScaleFactor: 1.5, colorScheme: "dark" });

  test("the board has one pixel for each of the screen's, and follows the system", async ({
    app,
  }) => {
    const ratio = await app.board.evaluate(
      (canvas) => canvas.width / canvas.getBoundingClientRect().width,
    );
    expect(ratio).toBeCloseTo(1.5, 3);
    expect(await app.colourAt({ rows: 7, columns: 13 }, 1, 4)).toBe(DARK.wall);
  });
});

test("with reduced motion nothing plays, and the last frame shows", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  await expect(app.button("Play")).toBeVisible();
  await expect(app.caption).toContainText("At E.");
});

test("the first picture needs at most 300 kB, all from the page's own folder", async ({
  page,
  baseURL,
}) => {
  const urls = new Set();
  page.on("request", (request) => urls.add(request.url()));
  await new App(page).open();
  const files = [...urls].filter((url) => !/^(data|blob):/.test(url));
  expect(files.filter((url) => !url.startsWith(baseURL))).toEqual([]);
  expect(files.some((url) => url.endsWith(".wasm"))).toBe(true);
  const sizes = files.map(
    (url) => gzipSync(readFileSync(`dist/${url.slice(baseURL.length) || "index.html"}`)).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(300_000);
});

test("opened from disk without a build, the page says what to run", async ({ page }) => {
  await page.goto(pathToFileURL("index.html").href);
  await expect(page.getByText("npm start")).toBeVisible();
});
