import { readFileSync } from "node:fs";
import { example, expect, test } from "./app.js";
import { scenes } from "./scenes.js";

/** The controls that show and are too small for a finger, or whose text makes iOS zoom. */
const unfitControls = () =>
  [...document.querySelectorAll("button, select, textarea, input, .choosable li")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => {
      const { width, height } = (each.closest("label.choice") ?? each).getBoundingClientRect();
      const isField = each.matches("select, textarea, [type=number]");
      const text = Number.parseFloat(getComputedStyle(each).fontSize);
      return Math.min(width, height) < 43.5 || (isField && text < 16);
    })
    .map((each) => each.ariaLabel ?? each.textContent);

for (const [width, height] of [
  [360, 640],
  [844, 390],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    test("in every scene the stage is on screen, and each control takes a finger", async ({
      app,
      page,
    }) => {
      const extent = () => [document.body.scrollWidth, document.body.scrollHeight];
      for await (const scene of scenes(app)) {
        expect(await page.evaluate(extent), scene).toEqual([width, height]);
        expect(await page.evaluate(unfitControls), scene).toEqual([]);
        const stage = page.locator(".stage");
        await expect(stage.locator("canvas").first(), scene).toBeInViewport({ ratio: 0.99 });
        await expect(stage.locator(".transport, .controls"), scene).toBeInViewport({ ratio: 1 });
        expect((await stage.locator("canvas").first().boundingBox()).height).toBeGreaterThan(100);
      }
    });
  });
}

test.describe("the sheet", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test("stays on the map while it is being mended", async ({ app, page }) => {
    await app.button("States").tap();
    await page.getByRole("tab", { name: "Paste a map" }).tap();
    await app.map.press("S");
    await expect(app.answer).toHaveText("No answer");
    await app.map.press("Backspace");
    await expect(app.answer).toHaveText("4 turns");
    await expect(app.map).toBeFocused();
  });

  test("starts folded, and the board then has half the screen in every mode", async ({ app }) => {
    for (const name of ["example-2", "sample", "maze"]) {
      await app.enter("Watch");
      await app.paste(example(name));
      const box = await app.board.boundingBox();
      expect(box.height).toBeGreaterThanOrEqual(664 / 2);
      await expect(app.map).toBeHidden();
      for (const mode of ["Draw", "Try it", "My program"]) {
        await app.enter(mode);
        await expect.poll(() => app.board.boundingBox(), `${name}, ${mode}`).toEqual(box);
      }
    }
  });

  test("opens and folds by its tabs, and shows what a tap has changed", async ({ app, page }) => {
    const code = page.getByRole("list", { name: "The algorithm" });
    await page.getByRole("tab", { name: "Lesson" }).tap();
    await expect(code).toBeInViewport({ ratio: 1 });
    await expect(app.board).toBeInViewport({ ratio: 1 });
    await expect(app.caption).toBeInViewport({ ratio: 1 });
    await page.getByRole("tab", { name: "Lesson" }).tap();
    await expect(code).toBeHidden();
    await app.paste("S  @\n -O\n");
    await expect(page.getByText("Error at line 1, column 4")).toBeInViewport();
    await app.paste(example("sample"));
    await app.enter("My program");
    await expect(page.getByLabel("Your answer")).toBeInViewport();
    await app.drop({ "selftest.txt": readFileSync("tests/fixtures/selftest-v2.txt", "utf8") });
    await expect(page.getByRole("status", { name: "Verdict" })).toBeInViewport({ ratio: 1 });
    await app.button("Go to that moment").tap();
    await expect(page.getByRole("status", { name: "Verdict" })).toBeHidden();
  });
});
