import { example, expect, test } from "./app.js";

const litLine = (page) =>
  page.getByRole("list", { name: "The algorithm" }).locator("[aria-current]");
const rowsOf = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");
const stateNames = (page) =>
  page
    .getByRole("listbox", { name: "States" })
    .getByRole("option")
    .evaluateAll((all) =>
      all.map((state) => state.ariaLabel + (state.ariaSelected === "true" ? " ←" : "")),
    );

/** Checks what each of some steps shows, reaching them forwards and then backwards. */
async function bothWays(app, expectations) {
  await app.press("Home");
  let at = 0;
  for (const [step, check] of [...expectations, ...expectations.toReversed()]) {
    await app.step(step - at);
    at = step;
    await check();
  }
}

test("the sample's call stack and lit line follow the timeline", async ({ app, page }) => {
  await app.paste(example("sample"));
  const stack = rowsOf(page, "Call stack");
  const shows =
    (line, depth, ...top) =>
    async () => {
      await expect(litLine(page)).toContainText(line);
      await expect(page.getByText(`${depth} deep`, { exact: true })).toBeVisible();
      expect((await stack.allTextContents()).slice(0, top.length)).toEqual(top);
    };
  await bothWays(app, [
    [
      3,
      shows(
        "dfs(that one)",
        3,
        "row 3, column 2 next: down",
        "row 4, column 2 then left",
        "row 4, column 1 then up",
      ),
    ],
    [11, shows("report it", 10, "row 3, column 5 next: down", "row 4, column 5 then left")],
    [12, shows("return", 9, "row 4, column 5 next: left", "row 4, column 4 then up")],
  ]);
  await stack.last().click();
  await expect(app.caption).toContainText("The search starts at row 4, column 1");
});

test("the fine mode steps through each neighbour's test", async ({ app, page }) => {
  await app.paste(example("sample"));
  await page.getByLabel("Step through each test").check();
  const shows = (words, line) => async () => {
    await expect(app.caption).toContainText(words);
    await expect(litLine(page)).toContainText(line);
  };
  await bothWays(app, [
    [2, shows("Down? From row 4, column 1 that is outside", "inside the map")],
    [9, shows("Down? From row 3, column 2 that is seen", "not marked")],
  ]);
});

test("the states and the lit line of example 2 follow the timeline", async ({ app, page }) => {
  await app.button("States").click();
  const shows =
    (line, ...names) =>
    async () => {
      await expect(litLine(page)).toContainText(line);
      await expect.poll(() => stateNames(page)).toEqual(expect.arrayContaining(names));
    };
  await app.paste(example("example-2"));
  await bothWays(app, [
    [
      1,
      shows(
        "walk wherever",
        "State 2, 1 turn, door 9 from state 1, waiting, on the route",
        "State 3, 1 turn, door 10 from state 1, waiting",
      ),
    ],
    [
      3,
      shows(
        "walk wherever",
        "State 2, 1 turn, door 9 from state 1, on the route",
        "State 3, 1 turn, door 10 from state 1 ←",
      ),
    ],
  ]);
  await page.getByRole("option", { name: /^State 2,/ }).click();
  await expect(app.caption).toContainText("State 2, 1 turn.");
});

test("a door that turns twice is pointed out, and fewer turns are shown not to do", async ({
  app,
  page,
}) => {
  await app.paste(example("example-0"));
  await expect(page.getByText("The route turns door 1 more than once.")).toBeVisible();
  await app.press("End");
  const before = await app.pixels();
  await app.button(/^With 1 turn the walker can reach/).click();
  await expect(app.caption).toContainText("E is not one of them");
  expect(await app.pixels()).not.toBe(before);
});

test("a click on a square goes to the step that first reaches it", async ({ app }) => {
  await app.paste(example("example-0"));
  await app.board.click({ position: await app.spot({ rows: 8, columns: 8 }, 4, 5) });
  await expect(app.caption).toHaveText(
    /^Row 4, column 5\. State 2 is the first to reach it, along this route: 1 turn and \d+ moves/,
  );
  await app.paste(example("sample"));
  await app.board.click({ position: await app.spot({ rows: 4, columns: 5 }, 2, 4) });
  await expect(app.caption).toContainText("Square 6 of 14");
});

test("another search plays beside the exercise's, on one clock", async ({ app, page }) => {
  await app.paste(example("sample"));
  await app.button("Compare").click();
  await page.getByLabel("Order of directions").selectOption("URDL");
  await expect(page.locator("figcaption")).toHaveText([
    "The exercise depth-first; down, right, up, left",
    "What if depth-first; up, right, down, left",
  ]);
  const finds = page.getByRole("list", { name: "Found by the other search" }).getByRole("listitem");
  await app.press("Escape");
  await app.press("End");
  await expect(finds).toHaveText([/row 1, column 5/, /row 3, column 5/]);
  await app.button("The exercise").click();
  await expect(rowsOf(page, "Output").nth(1)).toContainText("row: 3");
  await app.button("What if").click();
  await expect(finds).toHaveCount(2);
  await app.press("Home");
  await expect(finds).toHaveCount(0);
});

test("a hidden answer comes out only as it is played", async ({ app, page }) => {
  await app.paste(example("example-0"));
  await app.button("Hide the answer").click();
  const marks = page.locator(".marks i");
  const pushes = page.getByRole("list", { name: "Pushes" }).getByRole("listitem");
  await expect(app.answer).toHaveText("Answer hidden");
  await expect(marks).toHaveCount(0);
  await expect(page.getByText(/2 turns|26 moves/)).toHaveCount(0);
  await app.press("Shift+ArrowRight");
  await expect(app.answer).toHaveText("2 turns");
  await expect(marks).toHaveCount(1);
  await expect(pushes).toHaveCount(1);
});

test.describe("at 390 px", () => {
  test.use({ viewport: { width: 390, height: 800 } });

  test("the lesson opens by keyboard, and axe finds nothing in it or in the help", async ({
    app,
    page,
  }) => {
    for (const [name, panels] of [
      ["example-2", ["The algorithm", "Queue", "Route", "Why not fewer turns?"]],
      ["dead-ends", ["The algorithm", "Call stack", "Output"]],
    ]) {
      await app.paste(example(name));
      await page.getByRole("tab", { name: "Lesson" }).press("Enter");
      await page.getByRole("tab", { name: "Lesson" }).blur();
      await app.press("End");
      await expect(page.getByRole("region", { name: "Lesson" }).getByRole("heading")).toHaveText(
        panels,
      );
      expect(await app.violations()).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
    await app.button("More").press("Enter");
    await app.button("Help").press("Enter");
    await expect(page.getByRole("dialog")).toContainText("Shortcuts");
    expect(await app.violations()).toEqual([]);
  });
});

test("a step brings the top of a scrolled call stack back into view", async ({ app, page }) => {
  await app.paste(example("labyrinth"));
  await app.seek((await app.duration()) / 2);
  const stack = page.getByRole("group", { name: "Call stack" });
  const top = stack.locator("[aria-current]");
  await expect(stack.getByRole("listitem").nth(8)).toBeVisible();
  await stack.evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(top).toHaveCount(0);
  await app.press("ArrowRight", "ArrowRight", "ArrowRight");
  await expect(top).toBeInViewport();
});

test("a priority queue is a table, whose rows and squares point at each other", async ({
  app,
  page,
}) => {
  await app.paste("#######\n#.....#\n#.S.#.#\n#...#E#\n#######\n");
  await app.choice("Search").selectOption("A*");
  await app.solved();
  await app.press("Home", "ArrowRight");
  const rows = rowsOf(page, "Priority queue");
  await expect(rows.first()).toHaveText("row 3, column 3 g 0 h 4 f 4");
  await expect(rows.last()).toHaveText("row 3, column 2 g 1 h 5 f 6");
  await expect(litLine(page)).toHaveCount(1);
  await rows.last().hover();
  await expect(page.locator(".tooltip")).toContainText("Row 3, column 2");
  await app.board.hover({ position: await app.spot({ rows: 5, columns: 7 }, 2, 3) });
  await expect(page.locator(".row.pointed")).toContainText("row 2, column 3");
});
