// Chromium, without what Safari 16.4 lacks.

import { App, expect, test } from "./app.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    delete CanvasRenderingContext2D.prototype.reset;
    document.fonts.addEventListener("loadingdone", (event) => event.stopImmediatePropagation());
  }),
);

test("the board is drawn, and is cleared when there is no map", async ({ app }) => {
  const isBlank = (canvas) =>
    !canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => app.board.evaluate(isBlank)).toBe(false);
  await app.paste("There is no map in this.");
  await expect.poll(() => app.board.evaluate(isBlank)).toBe(true);
});

test("the board is drawn again when its font arrives", async ({ page }) => {
  const font = new Promise((hold) => page.route("**/*.woff2", hold));
  const app = new App(page);
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await app.solved();
  await expect(app.caption).toContainText("At E.");
  // The font must not resize the board, which would draw it again anyway.
  await page.evaluate(() => document.documentElement.style.setProperty("--sans", "sans-serif"));
  await app.rest();
  const before = await app.pixels();
  await (await font).continue();
  await expect.poll(async () => (await app.pixels()) === before).toBe(false);
});

test("a click on the help's backdrop closes it, and one on its margin does not", async ({
  app,
  page,
}) => {
  const help = page.getByRole("dialog");
  await app.button("Help").click();
  await help.evaluate((dialog) => dialog.removeAttribute("closedby"));
  await help.click({ position: { x: 12, y: 12 } });
  await expect(help).toBeVisible();
  await page.mouse.click(5, 400);
  await expect(help).toBeHidden();
});

test("no style is nested, in the stylesheet or in the editor's own", async ({ app }) => {
  const nesting = await app.map.evaluate((editor) =>
    [document.styleSheets[0], ...editor.getRootNode().adoptedStyleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .filter((rule) => rule instanceof CSSStyleRule && rule.cssRules.length > 0)
      .map((rule) => rule.selectorText),
  );
  expect(nesting).toEqual([]);
});
