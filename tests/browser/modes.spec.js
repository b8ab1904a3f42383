import { example, expect, test } from "./app.js";

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const SMALL = { rows: 3, columns: 5 };
const SMALL_MAP = "S    \n     \n    E\n";
const EXAMPLE_0_ROUTE = "LDDRRRRRUUDDLLLLLUURRRURUU";

async function keys(app, ...names) {
  for (const name of names) await app.page.keyboard.press(ARROWS[name] ?? name);
}

async function onPage(app, size, row, column) {
  const box = await app.board.boundingBox();
  const spot = await app.spot(size, row, column);
  return [box.x + spot.x, box.y + spot.y];
}

test("Check names a likely cause, and shows where a route is blocked", async ({ app, page }) => {
  await app.paste(example("example-0"));
  await app.enter("My program");
  await page.getByLabel("Your answer").fill("-1");
  await expect(page.getByText("It never turns a door twice.")).toBeVisible();
  await page.getByLabel("Your answer").fill("RR");
  await expect(app.caption).toHaveText("Your route. Move 2 cannot be made from here.");
  await page.getByLabel("Your answer").fill(EXAMPLE_0_ROUTE);
  await expect(page.getByText(/^Right: the route reaches E in 2 turns/)).toBeVisible();
});

test("a random map is solvable, and leaves the user's own alone", async ({ app }) => {
  await app.paste("S E");
  await app.readAs("doors");
  await app.button("Random map").click();
  await expect(app.answer).toHaveText(/^[1-9]\d* turns$/);
  const place = await app.button("Random map").boundingBox();
  await app.button("A small one").click();
  await expect(app.page.getByText("6 rows, 7 columns")).toBeVisible();
  expect(await app.keptTexts(1)).toEqual(["S E"]);
  await app.page.getByRole("button", { name: /Fewest turns to the end/ }).click();
  await expect(app.answer).toHaveText("4 turns");
  expect(await app.button("Random map").boundingBox()).toEqual(place);
});

test("drawing by mouse: a fast drag leaves no gaps, and the answer follows", async ({
  app,
  page,
}) => {
  const size = { rows: 9, columns: 12 };
  await app.enter("Draw");
  await app.button("Blank door map").click();
  await expect(app.answer).toHaveText("0 turns");
  await page.mouse.move(...(await onPage(app, size, 1, 9)));
  await page.mouse.down();
  await page.mouse.move(...(await onPage(app, size, 9, 2)));
  await page.mouse.up();
  await expect(app.answer).toHaveText("No route (-1)");
  await app.button("Undo").click();
  await expect(app.answer).toHaveText("0 turns");
  expect(await app.text()).not.toContain("#");
});

test("a door that cannot stand says why before the click", async ({ app, page }) => {
  await app.paste("S #  \n     \n    E\n");
  await app.readAs("doors");
  await app.enter("Draw");
  await app.button("Door").click();
  await app.board.hover({ position: await app.spot(SMALL, 2, 3) });
  await expect(page.locator(".tooltip")).toContainText("A wall touches the side of this pivot");
  await app.board.hover({ position: await app.spot(SMALL, 2, 1) });
  await expect(page.locator(".tooltip")).toContainText("edge");
});

test("drawing by keyboard, and one undo history for typing and drawing", async ({ app, page }) => {
  await app.paste(SMALL_MAP);
  await app.readAs("doors");
  await app.enter("Draw");
  await keys(app, "3", "D", "R", "R", "Space", "Enter");
  await expect(app.answer).toHaveText("1 turn");
  const drawn = "S |  \n  O  \n  | E\n";
  expect(await app.text()).toBe(drawn);
  await app.map.click();
  await keys(app, "ControlOrMeta+Home", "R", "Shift+ArrowRight");
  await page.keyboard.type("#");
  await app.map.blur();
  for (const text of [drawn, "S    \n -O- \n    E\n", SMALL_MAP]) {
    await keys(app, "ControlOrMeta+z");
    expect(await app.text()).toBe(text);
  }
});

test("after a tool was chosen by keyboard, Space draws", async ({ app }) => {
  await app.paste(SMALL_MAP);
  await app.readAs("doors");
  await app.enter("Draw");
  await app.button("Door").focus();
  await keys(app, "Enter");
  await expect(app.board).toBeFocused();
  // The focus moves with the arrow itself, or a quick Space would press the button instead.
  const focused = await app.button("Door").evaluate((button) => {
    button.focus();
    button.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true }));
    return document.activeElement.ariaLabel;
  });
  expect(focused).toBe("Board");
  await keys(app, "R", "R", "Space");
  await expect.poll(() => app.text()).toBe("S    \n -O- \n    E\n");
});

test("resizing keeps the map valid, and is undone from its field", async ({ app, page }) => {
  await app.paste("S    \n  -O-\n    E\n");
  await app.enter("Draw");
  await page.getByLabel("Columns").fill("4");
  await keys(app, "Enter");
  await expect.poll(() => app.text()).toBe("S   \n    \n   E\n");
  await app.solved();
  await keys(app, "ControlOrMeta+z");
  await expect.poll(() => app.text()).toBe("S    \n  -O-\n    E\n");
  await expect(page.getByLabel("Columns")).toHaveValue("5");
});

test("drawing asks before it drops the text around a map", async ({ app }) => {
  const text = `My notes\n\n${SMALL_MAP}`;
  await app.paste(text);
  await app.enter("Draw");
  await app.board.click({ position: await app.spot(SMALL, 2, 3) });
  expect(await app.text()).toBe(text);
  await app.button("Keep only the map").click();
  await app.board.click({ position: await app.spot(SMALL, 2, 3) });
  await expect.poll(() => app.text()).toBe("S....\n..#..\n....E\n");
});

test("Try it: example 0 is won in two turns, by keys that outrun the animation", async ({
  app,
}) => {
  await app.paste(example("example-0"));
  await app.enter("Try it");
  await keys(app, "R", "R");
  await expect(app.caption).toContainText("Door 1 does not give end-on");
  await keys(app, "u", ...EXAMPLE_0_ROUTE);
  await expect(app.caption).toHaveText("Solved in 2 turns. No route takes fewer.");
  await app.paste(example("sample"));
  await expect(app.answer).toHaveText("Which square does the search take next?");
});

test.describe("by touch at 390 px", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true });

  async function swipe(page, [x, y], [right, down]) {
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: x + right, y: y + down }],
    });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("Draw works, and axe finds nothing", async ({ app, page }) => {
    await app.paste(SMALL_MAP);
    await app.enter("Draw");
    const top = await onPage(app, SMALL, 1, 3);
    const bottom = await onPage(app, SMALL, 3, 3);
    await swipe(page, top, [0, bottom[1] - top[1]]);
    await expect(app.answer).toHaveText("No route (-1)");
    expect(await app.violations()).toEqual([]);
  });

  test("a pinch in Draw zooms and paints nothing, and a tap paints", async ({ app, page }) => {
    await app.paste(SMALL_MAP);
    await app.enter("Draw");
    const screen = await page.context().newCDPSession(page);
    const [left, y] = await onPage(app, SMALL, 2, 2);
    const [right] = await onPage(app, SMALL, 2, 4);
    const touch = (type, ...xs) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: xs.map((x, id) => ({ x, y, id })),
      });
    await app.board.tap({ position: await app.spot(SMALL, 1, 3) });
    await touch("touchStart", left);
    await touch("touchMove", left - 60);
    await touch("touchStart", left - 60, right);
    await touch("touchMove", left - 70, right + 60);
    await touch("touchEnd");
    await expect(app.button("Fit the board")).toBeEnabled();
    expect(await app.text()).toBe("S.#..\n.....\n....E\n");
  });

  test("Try it works, offers the next level, and axe finds nothing", async ({ app, page }) => {
    const size = { rows: 5, columns: 7 };
    await app.paste(example("level-1"));
    await app.enter("Try it");
    await app.board.tap({ position: await app.spot(size, 2, 3) });
    await swipe(page, await onPage(app, size, 3, 2), [80, 5]);
    await app.board.tap({ position: await app.spot(size, 2, 6) });
    await swipe(page, await onPage(app, size, 2, 2), [0, 60]);
    await swipe(page, await onPage(app, size, 2, 2), [0, 60]);
    await expect(app.caption).toContainText("Solved in 1 turn.");
    expect(await app.violations()).toEqual([]);
    await app.button("Next level").tap();
    await expect.poll(() => app.text()).toBe(example("level-2"));
  });
});

test("in Check, a paste that is no map is the answer, and a hidden answer stays hidden", async ({
  app,
  page,
}) => {
  await app.button("Hide the answer").click();
  await app.enter("My program");
  await app.paste("3");
  await expect(page.getByText("Not right. Show the answer to see why.")).toBeVisible();
  await expect(app.answer).toHaveText("Answer hidden");
  await app.button("Show the answer").click();
  await expect(page.getByText("Your answer is 3, and the right one is 4 turns.")).toBeVisible();
});

test("in Check, a dropped output is the answer, also beside its map", async ({ app, page }) => {
  const box = page.getByLabel("Your answer");
  await app.enter("My program");
  await app.drop({ "output.txt": "4" }, box);
  await expect(page.locator(".verdict.agrees")).toBeVisible();
  expect(await app.text()).toBe(example("example-6"));
  const output = "Start at location row: 1, column: 2";
  await app.drop({ "output.txt": output, "map.txt": "stt" }, box);
  await expect(app.answer).toHaveText("2 treasures");
  await expect(page.locator(".verdict.differs")).toContainText(output);
});
