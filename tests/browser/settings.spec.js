// Each map has its own settings, and none of them is lost.

import { expect, test } from "./app.js";
import { A, A_SIZE, B, B_SIZE, DIGITS } from "./maps.js";

const dragEndOfA = (app) => app.drag(A_SIZE, [2, 6], [2, 4]);

async function makeZeroTheWall(app) {
  await app.button(/^0 is a wall/).click();
  await expect(app.answer).toHaveText("14 moves");
}

test("a map that is pasted again keeps its drag and its symbols", async ({ app }) => {
  await app.paste(A);
  await dragEndOfA(app);
  await app.paste(A);
  await expect(app.answer).toHaveText("2 moves");
  await app.paste(DIGITS);
  await makeZeroTheWall(app);
  await app.paste(A);
  await expect(app.answer).toHaveText("2 moves");
  await app.paste(DIGITS);
  await expect(app.answer).toHaveText("14 moves");
  await app.button("My maps").click();
  await expect(app.myMaps).toHaveCount(2);
});

test("it keeps its search too, and an edit of it leaves the earlier record alone", async ({
  app,
  page,
}) => {
  await app.paste(A);
  await app.choice("Search").selectOption("A*");
  await app.paste(B);
  await app.choice("Search").selectOption("Depth-first");
  await app.paste(A);
  await expect(page.getByRole("heading", { name: "Priority queue" })).toBeVisible();
  await app.map.press("ControlOrMeta+End");
  await page.keyboard.press("Enter");
  expect(await app.keptTexts(3)).toEqual([`${A}\n`, B, A]);
});

test("a deleted map that is pasted again is saved again", async ({ app }) => {
  await app.paste(A);
  await app.button("My maps").click();
  await app.button(/^Delete/).click();
  await expect(app.myMaps).toHaveCount(0);
  await app.paste(A);
  await app.reload();
  expect(await app.keptTexts(1)).toEqual([A]);
});

test("each map of a text keeps its drag through a reload, and through edits above it", async ({
  app,
  page,
}) => {
  const picker = app.choice("Maps in this text");
  await app.paste(`${A}\n${B}`);
  await dragEndOfA(app);
  await picker.selectOption("1");
  await expect(app.answer).toHaveText("4 moves");
  await app.drag(B_SIZE, [2, 4], [3, 2]);
  await expect(app.answer).toHaveText("1 move");
  await app.reload();
  await expect(picker).toHaveValue("1");
  await expect(picker.getByRole("option")).toHaveText([/2 moves/, /1 move$/]);

  await app.map.press("ControlOrMeta+Home");
  for (let left = 4; left > 0; left--) await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("Delete");
  await expect(app.answer).toHaveText("1 move");
  await app.button("Undo").click();
  await expect(picker.getByRole("option")).toHaveText([/2 moves/, /1 move$/]);
});

const NOT_OWN = {
  "an example": (app) => app.choose("maze"),
  "a link": (app) => app.follow(A),
  async "a random map"(app) {
    await app.choose("maze");
    await app.button("Random map").click();
    await app.button("A small one").waitFor();
  },
};

for (const [name, open] of Object.entries(NOT_OWN)) {
  test(`${name} becomes the user's own once its end is dragged`, async ({ app }) => {
    await open(app);
    await app.solved();
    const text = await app.text();
    const rows = text.trimEnd().split("\n");
    const size = { rows: rows.length, columns: rows[0].length };
    const squareAt = (at) => [1 + Math.floor(at / size.columns), 1 + (at % size.columns)];
    const squares = rows.join("");
    const start = squares.indexOf("A");
    const besideStart = [1, size.columns, -1]
      .map((step) => start + step)
      .find((at) => squares[at] !== "#");
    await app.drag(size, squareAt(squares.indexOf("B")), squareAt(besideStart));
    await expect(app.answer).toHaveText("1 move");
    await app.reload();
    await expect(app.answer).toHaveText("1 move");
    expect(await app.keptTexts(1)).toEqual([text]);
  });
}

test("a random map and the answer to it outlive a reload", async ({ app, page }) => {
  await app.paste(A);
  await app.button("Random map").click();
  await app.button("A small one").waitFor();
  await app.enter("My program");
  await page.getByLabel("Your answer").fill("1");
  const text = await app.text();
  await app.reload();
  expect(await app.text()).toBe(text);
  await app.enter("My program");
  await expect(page.locator(".verdict")).toContainText("Your answer is 1");
});

test("two tabs keep a drag each", async ({ app, openTab }) => {
  await app.paste(A);
  const other = await openTab();
  await dragEndOfA(app);
  await other.drag(A_SIZE, [2, 2], [2, 5]);
  for (const [tab, answer] of [
    [app, "2 moves"],
    [other, "1 move"],
  ]) {
    await expect(tab.answer).toHaveText(answer);
    await tab.reload();
    await expect(tab.answer).toHaveText(answer);
  }
  await app.button("My maps").click();
  await expect(app.myMaps).toHaveCount(2);
});

test("the Puzzle menu leaves the symbols alone, and Undo takes its choice back", async ({
  app,
}) => {
  await app.paste(DIGITS);
  await makeZeroTheWall(app);
  await app.readAs("maze");
  await expect(app.answer).toHaveText("14 moves");
  await app.readAs("doors");
  await expect(app.answer).toHaveText("No answer");
  await app.button("Undo").click();
  await expect(app.answer).toHaveText("14 moves");
});

test("symbols that are set on a deleted map outlive undoing the deletion", async ({ app }) => {
  await app.paste(DIGITS);
  await app.button("My maps").click();
  await app.button(/^Delete/).click();
  await app.press("Escape");
  await makeZeroTheWall(app);
  await app.button("My maps").click();
  await app.button("Undo deleting").click();
  await expect(app.button("Undo deleting")).toHaveCount(0);
  await expect(app.myMaps).toHaveCount(1);
  await app.reload();
  await expect(app.answer).toHaveText("14 moves");
});

test("an example's comparison ends with it, even after another search is chosen", async ({
  app,
  page,
}) => {
  const other = page.getByRole("img", { name: "The other search" });
  await app.choose("greedy-fooled");
  await app.choice("Search").selectOption("A*");
  await expect(page.locator("figcaption")).toHaveText([/^A\*/, /^Greedy/]);
  await app.paste(B);
  await expect(app.answer).toHaveText("4 moves");
  await expect(other).toHaveCount(0);
  await app.button("My maps").click();
  await expect(app.myMaps).toHaveCount(1);
});

test("a whole map that is pasted into the editor replaces the text, or follows an empty line", async ({
  app,
}) => {
  await app.map.click();
  await app.pasteInEditor(A);
  await app.map.click();
  await app.pasteInEditor(B);
  expect(await app.text()).toBe(B);
  await app.button("Undo").click();
  expect(await app.text()).toBe(A);
  await app.map.press("ControlOrMeta+End");
  await app.press("Enter");
  await app.pasteInEditor(B);
  await expect(app.choice("Maps in this text")).toHaveValue("1");
  await app.press("Enter", ..."Week", "Enter");
  await app.pasteInEditor(A);
  expect(await app.keptTexts(2)).toEqual([`${A}\n${B}\nWeek\n${A}`, B]);
});

test("Present goes on when a pasted map has a notice, and shows it", async ({ app, page }) => {
  await app.button("Present").click();
  await app.paste("S|\n O \n |E");
  await expect(page.getByRole("region", { name: "Lesson" })).toContainText("padded");
  await expect(app.button("Stop presenting")).toBeVisible();
});

test("the page's help names its own controls, and no flag", async ({ app, page }) => {
  await app.paste("hello");
  await expect(page.locator(".problem")).toContainText("Read it as a plain maze");
  await expect(page.locator(".problem")).not.toContainText("--wall");
  await app.paste("wwwww\nwknzw\nwwwww");
  await app.button("Read it as a plain maze").click();
  await expect(page.locator(".problem.error")).toContainText("Set the symbols, under the text.");
});
