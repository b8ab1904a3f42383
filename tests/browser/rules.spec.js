// Mazes with rules, by the page's controls.

import { readFileSync } from "node:fs";
import { example, expect, test } from "./app.js";

const MUD = "#######\n#A~~~B#\n#.###.#\n#.....#\n#######\n";
const MOVING_AI = "type octile\nheight 2\nwidth 3\nmap\n...\n...\n";
const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

async function addRule(app, name) {
  await app.button("+ Add a rule").click();
  await app.button(new RegExp(`^${name}`)).click();
  await app.solved();
}

async function setNumber(app, name, value) {
  const field = app.page.getByRole("spinbutton", { name, exact: true });
  await field.fill(`${value}`);
  await field.press("Enter");
}

test("costs and a rule are set by the controls, and outlive a link and a reload", async ({
  app,
  page,
  openTab,
}) => {
  await app.paste(MUD);
  await setNumber(app, "~ costs", 2);
  await expect(app.answer).toHaveText("Cost 7");
  await setNumber(app, "~ costs", 4);
  await expect(app.answer).toHaveText("Cost 8");
  await addRule(app, "Cost of a turn");
  await expect(app.answer).toHaveText("Cost 13");
  const question = "Cheapest route from A to B · four moves · ~ costs 4 · a turn costs 5";
  await expect(page.getByText(question)).toBeVisible();
  expect(await app.violations()).toEqual([]);

  const link = await app.link();
  await app.reload();
  await expect(app.answer).toHaveText("Cost 13");
  await expect(page.getByText(question)).toBeVisible();
  await app.button("Remove the rule: Cost of a turn").click();
  await expect(app.answer).toHaveText("Cost 8");
  await app.button("Undo").click();
  await expect(app.answer).toHaveText("Cost 13");

  const other = await openTab();
  await other.choose("sample");
  await other.page.goto(link);
  await expect(other.answer).toHaveText("Cost 13");
  await expect(other.page.getByText(question)).toBeVisible();
});

test("two changes that outrun the solver both count, and a cost of 1 is kept", async ({
  app,
  page,
}) => {
  await app.choose("mud");
  await page.evaluate(() => {
    for (const button of document.querySelectorAll(".rules button"))
      if (["Eight", "Squares"].includes(button.textContent)) button.click();
  });
  await expect(page.getByText("eight moves · the start counts too")).toBeVisible();
  await setNumber(app, "M costs", 1);
  await expect(page.getByText("M costs 1").first()).toBeVisible();
});

test("the next case of a problem can take over the last one's rules", async ({ app }) => {
  await app.choose("eight-moves");
  await app.paste("#####\n#A..#\n#..B#\n#####\n");
  await expect(app.answer).toHaveText("3 moves");
  await app.button("Use them here").click();
  await expect(app.answer).toHaveText("2 moves");
});

test("a key that was guessed to be the end is a key once there are locks", async ({ app }) => {
  await app.paste("###############\n#f.d.e.S.a.b.c#\n###############\n");
  await addRule(app, "Keys and locks");
  await expect(app.answer).toHaveText("18 moves");
});

test("a grid of digits takes an end, and its estimate outlives a reload", async ({ app }) => {
  await app.choose("digits");
  await app.choice("Search").selectOption("A*");
  await setNumber(app, "Weight", 3);
  await expect(app.page.getByText("This estimate may miss")).toBeVisible();
  await app.reload();
  await expect(app.page.getByText("This estimate may miss")).toBeVisible();
  await app.enter("Draw");
  await app.button("End").click();
  await app.drag({ rows: 7, columns: 9 }, [1, 2], [1, 2]);
  await expect(app.answer).toHaveText("Cost 3");
});

test("rules that clash are named, and can be taken back", async ({ app, page }) => {
  await app.choose("keys");
  await app.button("Slide").click();
  await expect(page.locator(".card").getByText("slide moves and locks")).toBeVisible();
  await app.button("Four").click();
  await expect(app.answer).toHaveText("67 moves");
});

test("a click on a small board shows its layer", async ({ app }) => {
  await app.choose("keys");
  await app.seek((await app.duration()) / 2);
  const before = await app.pixels();
  await app.button("Holding a").click();
  await expect(app.caption).toContainText("Holding a.");
  expect(await app.pixels()).not.toBe(before);
});

test("Try it, its hint and Check follow the rules", async ({ app, page }) => {
  await app.choose("eight-moves");
  await app.enter("Try it");
  await app.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
  await app.button("Hint").click();
  await expect(app.caption).toContainText("Hint: 6 more moves. Go down and right");
  await app.press(..."cccccc");
  await expect(app.caption).toContainText("Solved in 10 moves");
  await app.enter("My program");
  await app.paste("(2,2) (2,3) (3,4) (3,6)");
  await expect(page.locator(".verdict")).toContainText("Move 3");
});

test("Draw paints terrain, and a random map keeps the rules", async ({ app, page }) => {
  await app.choose("mud");
  await app.enter("Draw");
  await app.button("M 9").click();
  await app.drag({ rows: 11, columns: 19 }, [2, 13], [2, 14]);
  expect((await app.text()).split("\n")[1]).toBe("#S....MMMM..MM...E#");
  await app.enter("Watch");
  await app.button("Random map").click();
  await expect.poll(() => app.text()).not.toContain(example("mud").slice(-60));
  await expect(page.getByText("~ costs 3, M costs 9")).toBeVisible();
  expect(await app.text()).toMatch(/~/);
});

test("a Moving AI map has octile moves, unless it was kept or shared before", async ({ app }) => {
  await app.follow(MOVING_AI);
  await expect(app.answer).toHaveText("3 moves");
  await app.paste(MOVING_AI.replace("height 2", "height 3").concat("...\n"));
  await expect(app.answer).toHaveText("Cost 2.82843");
  await app.page.goto(await app.link());
  await app.reload();
  await expect(app.answer).toHaveText("Cost 2.82843");
});

test("saved maps and backups open with the rules of their day", async ({ app }) => {
  for (const name of ["saved-v3-moving-ai.json", "saved-v4.json"]) {
    const { infos, texts } = JSON.parse(fixture(name));
    await app.store("mazetrace", [
      ...infos.map((info) => ["infos", info]),
      ...Object.entries(texts).map(([id, text]) => ["texts", text, id]),
    ]);
  }
  for (const [name, answer] of [
    ["Arena", "3 moves"],
    ["Mud", "Cost 29"],
  ]) {
    await app.button("My maps").click();
    await app.button(new RegExp(`^${name}`)).click();
    await expect(app.answer).toHaveText(answer);
  }
  await app.drop({ "maps.json": fixture("backup-v2.json").replace("~~~", "~~.") });
  await app.button("My maps").click();
  await app.button(/^Week 4/).click();
  await expect(app.answer).toHaveText("Cost 29");
});
