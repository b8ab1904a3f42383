import { pathToFileURL } from "node:url";
import { DARK } from "../../www/scene/palette.ts";
import { expect, test } from "./app.js";
import { scenes } from "./scenes.js";

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 360],
]) {
  test.describe(`${colorScheme}, ${width} px wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    test("in every scene axe finds nothing, and no text is under 13 px", async ({ app, page }) => {
      test.slow();
      const smallTexts = () =>
        [...document.querySelectorAll("#app *")]
          .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
          .filter((each) => Number.parseFloat(getComputedStyle(each).fontSize) < 13)
          .map((each) => each.textContent);
      for await (const scene of scenes(app)) {
        expect(await app.violations(), scene).toEqual([]);
        expect(await page.evaluate(smallTexts), scene).toEqual([]);
      }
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

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("nothing plays, and the last frame shows", async ({ app }) => {
    await expect(app.button("Play")).toBeVisible();
    await expect(app.caption).toContainText("At E.");
  });
});

test("opened from disk without a build, the page says what to run", async ({ page }) => {
  await page.goto(pathToFileURL("index.html").href);
  await expect(page.getByText("npm start")).toBeVisible();
});
