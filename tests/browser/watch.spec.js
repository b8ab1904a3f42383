import { example, expect, movingTest, test } from "./app.js";

const EXAMPLE_0 = { rows: 8, columns: 8 };

movingTest("opens with an example playing", async ({ app }) => {
  await expect(app.answer).toHaveText("4 turns");
  await expect(app.button("Pause")).toBeVisible();
  await expect.poll(() => app.seconds()).toBeGreaterThan(0.2);
});

for (const [name, answer, last] of [
  ["example-0", "2 turns", "At E. The route takes 2 turns and 26 moves."],
  [
    "sample",
    "2 treasures",
    "Done. The search visited all 14 squares that it can reach, and found 2 treasures.",
  ],
]) {
  test(`${name}, pasted, plays to its answer`, async ({ app, page }) => {
    await page.getByLabel("Speed").selectOption("All in 1 s");
    await app.paste(example(name));
    await expect(app.answer).toHaveText(answer);
    await expect(app.caption).toHaveText(last);
  });
}

test("each output line appears as its treasure is found, and all can be copied", async ({
  app,
  page,
}) => {
  const lines = [
    "Start at location row: 4, column: 1",
    "Treasure at location row: 3, column: 5",
    "Treasure at location row: 1, column: 5",
    "2 Treasure(s) found in all.",
  ];
  const shown = page.getByRole("list", { name: "Output" }).getByRole("listitem");
  await app.paste(example("sample"));
  await app.press("Home");
  for (const count of [2, 3, 4]) {
    await app.press("Shift+ArrowRight");
    await expect(shown).toHaveText(lines.slice(0, count));
  }
  await app.press("Shift+ArrowLeft", "ArrowLeft");
  await expect(shown).toHaveText(lines.slice(0, 2));
  await expect(app.caption).toHaveText(
    "Square 12 of 14. From row 1, column 4, down is seen and right is open. So the search goes to row 1, column 5.",
  );
  await app.button("Copy the whole output").click();
  await expect(app.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${lines.join("\n")}\n`);
});

movingTest("the buttons and Space work the clock, but not while typing", async ({ app }) => {
  await app.button("Pause").click();
  await app.press("Home");
  await app.button("Step forward").click();
  await app.button("Step forward").click();
  await app.button("Step back").click();
  await expect(app.timeline).toHaveAttribute("aria-valuetext", /^Step 1 of/);
  await app.map.click();
  await app.press("ArrowRight", "End");
  await expect(app.timeline).toHaveAttribute("aria-valuetext", /^Step 1 of/);
  await app.map.blur();
  await app.page.keyboard.press("Space");
  await expect(app.button("Pause")).toBeVisible();
});

test("zooming and dragging move the board, and one button fits it again", async ({ app, page }) => {
  await app.press("End");
  const whole = await app.pixels();
  const pictures = new Set([whole]);
  const look = async () => {
    await page.mouse.move(0, 0);
    pictures.add(await app.pixels());
  };
  await app.board.hover();
  await page.mouse.wheel(0, -300);
  await expect(app.button("Fit the board")).toBeEnabled();
  await look();
  await app.board.dragTo(app.board, { targetPosition: { x: 100, y: 100 } });
  await look();
  expect(pictures.size).toBe(3);
  await app.button("Fit the board").click();
  expect(await app.pixels()).toBe(whole);
});

test("pointing at a square, by mouse or by keys, tells what the search knows", async ({
  app,
  page,
}) => {
  await app.paste(example("example-0"));
  await app.press("End");
  await app.board.hover({ position: await app.spot(EXAMPLE_0, 2, 6) });
  await expect(page.locator(".tooltip")).toHaveText(
    "Row 2, column 6 Takes 2 turns, first in state 3",
  );
  await page.mouse.move(0, 0);
  await app.button("States").focus();
  await app.press("Tab");
  await app.press("ArrowUp");
  await expect(page.locator(".tooltip")).toHaveText("Row 4, column 3 Wall");
});

test("a paused page draws nothing", async ({ app, page }) => {
  await app.press("End");
  // The thumbnails are painted once, after the first picture, and the lesson follows the board.
  await expect(page.locator(".starters canvas[width]")).toHaveCount(3);
  await expect(page.locator(".algorithm [aria-current]")).toContainText("from S to E");
  await app.rest();
  const requests = await page.evaluate(async () => {
    const frame = requestAnimationFrame;
    const fill = CanvasRenderingContext2D.prototype.fillRect;
    let count = 0;
    const counting = (original) =>
      function (...args) {
        count++;
        return original.apply(this, args);
      };
    window.requestAnimationFrame = counting(frame.bind(window));
    CanvasRenderingContext2D.prototype.fillRect = counting(fill);
    for (let frames = 0; frames < 20; frames++) await new Promise((resolve) => frame(resolve));
    return count;
  });
  expect(requests).toBe(0);
});

test("a million treasures make a short list and few marks", async ({ app, page }) => {
  await app.paste(`s${`${"t".repeat(1000)}\n`.repeat(1000).slice(1)}`);
  await expect(app.answer).toHaveText("999,999 treasures");
  await app.press("End");
  await expect(page.getByText("999999 Treasure(s) found in all.")).toBeInViewport();
  expect(await page.locator("li, .marks i").count()).toBeLessThan(200);
  expect(await app.duration()).toBeLessThanOrEqual(30);
});

test("a long search shows its progress and can be cancelled", async ({ app, page }) => {
  await app.openFile("hard.txt", example("../tests/fixtures/too-hard"));
  await expect(page.getByText(/states so far. The answer is at least \d+/)).toBeVisible();
  await app.button("Cancel").click();
  await expect(app.answer).toHaveText("No answer");
  await app.paste(example("example-0"));
  await expect(app.answer).toHaveText("2 turns");
});

test("a search that gives up plays its best route, and can go on for longer", async ({
  app,
  page,
}) => {
  await app.drop({ "hard.txt": example("../tests/fixtures/too-hard") });
  await expect(app.answer).toHaveText(/^(between \d+ and|\d+ or) \d+ turns$/, { timeout: 30_000 });
  await app.press("End");
  await expect(app.caption).toContainText(/At E|stands on E/);
  await expect(page.getByText("whether fewer turns would do")).toBeVisible();
  await expect(page.getByText("Stopped.", { exact: true })).toBeVisible();
  await app.button("Search longer").click();
  await expect(page.getByText("Searching for up to 1 minute…")).toBeVisible();
  await app.button("Cancel").click();
  await expect(app.answer).toHaveText(/ \d+ turns$/);
  await page.getByRole("tab", { name: "My program" }).click();
  await page.locator("#panels textarea").fill("5");
  await expect(page.getByText(/No route takes fewer than \d+ turns, and one takes/)).toBeVisible();
});

test("the few doors that rule out every route are named", async ({ app, page }) => {
  await app.paste(example("../tests/cases/hard/24-doors-no-route-1"));
  await app.press("End");
  await expect(app.answer).toHaveText("No route (-1)");
  await expect(app.caption).toHaveText(/^No route. Doors? .* alone rules? out every route.$/);
  await page.getByRole("button", { name: /alone rules? out/ }).click();
  await expect(app.caption).toContainText("even if all the other doors were taken away");
});
