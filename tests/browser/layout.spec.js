import { example, expect, test } from "./app.js";

const SAMPLE = { rows: 4, columns: 5 };

async function squareWidth(app) {
  const first = await app.spot(SAMPLE, 1, 1);
  const second = await app.spot(SAMPLE, 1, 2);
  return second.x - first.x;
}

test.describe("at 1920 × 1080", () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  test("the page says what is asked, fills the stage, and explains", async ({ app, page }) => {
    await expect(page.locator(".question")).toContainText("fewest door turns");
    await app.paste(example("sample"));
    await expect(page.locator(".question")).toContainText("Find every treasure, depth-first");
    expect(5 * (await squareWidth(app))).toBeGreaterThan(880);
    for (const name of ["The algorithm", "Call stack", "Output"])
      await expect(page.getByRole("heading", { name })).toBeInViewport();
  });
});

test("the map's column folds away, and comes back for an error", async ({ app }) => {
  const before = (await app.board.boundingBox()).width;
  await app.button("Fold the map away").click();
  await expect(app.map).toBeHidden();
  await expect
    .poll(async () => (await app.board.boundingBox()).width)
    .toBeGreaterThan(before + 200);
  await app.paste("S  @\n -O\n");
  await expect(app.map).toBeVisible();
});

test("a window with no room for the board does no harm", async ({ app, page }) => {
  await app.paste(example("labyrinth"));
  await page.setViewportSize({ width: 400, height: 120 });
  await app.press("Home", "ArrowRight");
  await expect(app.caption).toContainText("Square 1 of");
});

test("Present steps by a clicker's keys, and Escape leaves", async ({ app, page }) => {
  await app.paste(example("sample"));
  const textSize = () => app.caption.evaluate((p) => parseFloat(getComputedStyle(p).fontSize));
  const usual = await textSize();
  await app.button("Present").press("Enter");
  await expect(app.map).toBeHidden();
  await expect(page.getByRole("banner")).toBeHidden();
  expect(await textSize()).toBeGreaterThan(1.5 * usual);

  await expect(app.caption).toContainText("Ready.");
  await expect(page.getByText("current square")).toBeInViewport();

  await app.press("PageDown", "PageDown", "PageDown", "PageUp");
  await expect(app.caption).toContainText("Square 2 of 14");
  await expect(page.getByRole("list", { name: "The algorithm" })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("list", { name: "Call stack" }).getByRole("listitem")).toHaveCount(2);

  await app.press("Escape");
  await expect(app.map).toBeVisible();
  await expect(app.button("Present")).toBeFocused();
  await expect(app.caption).toContainText("Square 2 of 14");
});

test("Back leaves Present and keeps the map, and Escape leaves no entry behind", async ({
  app,
  page,
}) => {
  await app.follow(example("sample"));
  await app.button("Present").click();
  await app.paste(example("maze"));
  await page.goBack();
  await expect(app.map).toBeVisible();
  await app.reload();
  expect(await app.text()).toBe(example("maze"));

  await app.button("Present").click();
  await app.press("Escape");
  await expect(app.map).toBeVisible();
  await page.goBack();
  await expect.poll(() => app.text()).toBe(example("sample"));
});

test("the graph of states grows with the screen", async ({ app, page }) => {
  await app.paste(example("example-0"));
  await app.button("States").click();
  const width = async () =>
    (await page.getByRole("option", { name: /^State 1,/ }).boundingBox()).width;
  const usual = await width();
  await page.setViewportSize({ width: 2560, height: 1440 });
  await expect.poll(width).toBeGreaterThan(1.5 * usual);
});

test("after a clicked Present, Space plays", async ({ app }) => {
  await app.press("Home");
  await app.button("Present").click();
  await app.press("Escape");
  await app.page.keyboard.press(" ");
  await expect(app.button("Pause")).toBeVisible();
  await expect(app.map).toBeVisible();
});

test("a guess is seen, though the map was folded away and the page presenting", async ({
  app,
  page,
}) => {
  await app.button("Fold the map away").click();
  await app.button("Present").click();
  await app.paste("#####\n#S E\n# -O- #\n###");
  await expect(page.getByText(/^Notice at line/).first()).toBeInViewport();
});
