import { App, example, expect, linkTo, test } from "./app.js";

/** Its walls are w, its floor n, and its ends k and z: none of them is in the reader's table. */
const STRANGE = "wwwwwww\nwknnnnw\nwnwwwnw\nwnnnnzw\nwwwwwww\n";
const PLAIN = "#######\n#A....#\n#.###.#\n#....B#\n#######\n";
const SIZE = { rows: 5, columns: 7 };

const roleOf = (app, symbol) =>
  app.page.getByRole("combobox", { name: `${symbol} is`, exact: true });
const search = (app) => app.page.getByRole("combobox", { name: "Search" });

async function moveOver(app, row, column) {
  const box = await app.board.boundingBox();
  const { x, y } = await app.spot(SIZE, row, column);
  await app.page.mouse.move(box.x + x, box.y + y);
}

async function setSymbols(app) {
  await app.paste(STRANGE);
  await app.button("Read it as a plain maze").click();
  for (const [symbol, role] of Object.entries({ w: "wall", k: "start", z: "end" })) {
    await roleOf(app, symbol).selectOption(role);
    await expect(roleOf(app, symbol)).toHaveValue(role);
  }
  await expect(app.answer).toHaveText("6 moves");
}

test("a maze in unknown symbols gets their meanings, a dragged end, and a link that opens the same", async ({
  app,
  page,
  context,
}) => {
  await setSymbols(app);
  await moveOver(app, 4, 6);
  await page.mouse.down();
  await moveOver(app, 4, 5);
  await expect(app.answer).toHaveText("5 moves");
  await moveOver(app, 4, 3);
  await page.mouse.up();
  await expect(app.answer).toHaveText("3 moves");
  expect(await app.text()).toBe(STRANGE);
  await search(app).selectOption("A*");
  await expect(page.getByRole("heading", { name: "Priority queue" })).toBeVisible();
  await app.seek(0.5);
  const link = await app.link();

  const reader = new App(await context.newPage());
  await reader.open(link);
  await expect(reader.answer).toHaveText("3 moves");
  await expect(roleOf(reader, "w")).toHaveValue("wall");
  await expect(reader.caption).toHaveText(await app.caption.textContent());
  await page.mouse.move(0, 0);
  expect(await reader.pixels()).toBe(await app.pixels());
});

test("the symbols outlive a reload, another map and Undo", async ({ app }) => {
  await setSymbols(app);
  await app.reload();
  await expect(app.answer).toHaveText("6 moves");
  await app.paste(example("sample"));
  await app.button("Undo").click();
  await expect(app.answer).toHaveText("6 moves");
  await app.choose("sample");
  expect(await app.keptTexts(1)).toEqual([STRANGE]);
  await expect(app.answer).toHaveText("6 moves");
});

test("each control of the symbols changes the maze, and Reset brings the guess back", async ({
  app,
  page,
}) => {
  await app.paste(PLAIN);
  await roleOf(app, "A").selectOption("end");
  await expect(page.getByText("The shortest way from B to A")).toBeVisible();
  await roleOf(app, "A").selectOption("floor");
  await expect(page.getByText(/row 2, column 2 (is )?the end/)).toBeVisible();
  await roleOf(app, "A").selectOption("wall");
  await expect(app.alert).toContainText("on a wall");
  await app.button("Reset the symbols").click();
  await roleOf(app, "B").selectOption("wall");
  await expect(app.caption).toContainText("Where is the end?");
  await app.board.click({ position: await app.spot(SIZE, 2, 6) });
  await expect(app.answer).toHaveText("4 moves");
  await roleOf(app, "#").selectOption("floor");
  await expect(roleOf(app, "#")).toHaveValue("floor");
  await app.button("Reset the symbols").click();
  await expect(app.answer).toHaveText("6 moves");
});

test("the keyboard carries the start", async ({ app }) => {
  await app.paste(PLAIN);
  await app.press("End", "Tab");
  await app.board.focus();
  await app.press("Enter", "ArrowRight", "ArrowRight", "Enter", "ArrowRight");
  await expect(app.answer).toHaveText("4 moves");
});

test("a door map without a door is a maze, but not by choice or from a link of format 1", async ({
  app,
  page,
}) => {
  await app.paste("S  \n # \n  E\n");
  await expect(app.answer).toHaveText("4 moves");
  await app.readAs("doors");
  await expect(app.answer).toHaveText("0 turns");
  await page.goto(linkTo("S E"));
  await expect.poll(() => app.text()).toBe("S E");
  await expect(app.answer).toHaveText("0 turns");
});

test("an example's two searches last only as long as it shows", async ({ app, page }) => {
  const other = page.getByRole("img", { name: "The other search" });
  await app.choose("greedy-fooled");
  await app.press("End");
  await expect(other).toBeVisible();
  await expect(app.caption).toContainText("Greedy visited fewer squares");
  await app.choose("maze");
  await expect(other).toBeHidden();
  await expect(page.getByRole("heading", { name: "Queue", exact: true })).toBeVisible();
});

test("Draw keeps a maze's own symbols, and leaves a drawing alone", async ({ app, page }) => {
  await setSymbols(app);
  await app.enter("Draw");
  for (const row of [2, 4]) await app.board.click({ position: await app.spot(SIZE, row, 4) });
  await expect(app.answer).toHaveText("No route (-1)");
  expect(await app.text()).toBe("wwwwwww\nwknwnnw\nwnwwwnw\nwnnwnzw\nwwwwwww\n");
  await app.paste(example("drawn-maze"));
  await expect(page.getByText("This maze has walls between its squares.")).toBeVisible();
  await app.button("Blank maze").click();
  await expect(app.answer).toHaveText("15 moves");
});

test("Check takes a number or a route, and Random map makes a maze", async ({ app, page }) => {
  await app.paste(PLAIN);
  await app.enter("My program");
  await page.getByLabel("Your answer").fill("7");
  await expect(page.getByText("counts-squares")).toBeVisible();
  await page.getByLabel("Your answer").fill("RRD");
  await expect(app.caption).toContainText("Move 3, D from row 2, column 4, is blocked.");
  await app.button("Random map").click();
  await expect(app.button("A small one")).toBeVisible();
  await expect(app.answer).toHaveText(/^\d+ moves$/);
});

test("Undo takes back a drag and a change of the symbols, and Redo makes them again", async ({
  app,
  page,
}) => {
  await app.paste(PLAIN);
  await moveOver(app, 4, 6);
  await page.mouse.down();
  await moveOver(app, 4, 5);
  await moveOver(app, 4, 3);
  await page.mouse.up();
  await expect(app.answer).toHaveText("3 moves");
  await roleOf(app, "A").selectOption("wall");
  await expect(app.caption).toContainText("Where is the start?");
  for (const answer of ["3 moves", "6 moves"]) {
    await app.button("Undo").click();
    await expect(app.answer).toHaveText(answer);
  }
  expect(await app.text()).toBe(PLAIN);
  await app.press("Control+y");
  await expect(app.answer).toHaveText("3 moves");
});

test("one change of the symbols turns 0 and 1 round", async ({ app }) => {
  await app.paste("1100\n0110\n0011\n");
  await roleOf(app, "0").selectOption("wall");
  await expect(roleOf(app, "1")).toHaveValue("floor");
  await expect(app.answer).toHaveText("5 moves");
});

test("a maze in the letters of a treasure map can be read as a maze", async ({ app }) => {
  await app.paste("#####\n#s..#\n###t#\n#####\n");
  await expect(app.answer).toContainText("treasure");
  await app.readAs("maze");
  await expect(app.answer).toHaveText("3 moves");
});

test("the chosen search outlives a reload", async ({ app, page }) => {
  await app.paste(PLAIN);
  await search(app).selectOption("A*");
  await app.reload();
  await expect(page.getByRole("heading", { name: "Priority queue" })).toBeVisible();
});
