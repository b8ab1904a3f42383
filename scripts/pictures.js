// Makes the pictures of the README and the guides, from the real page.

import { readFileSync, writeFileSync } from "node:fs";
import { Driver, example } from "../tests/browser/driver.js";
import { withPage } from "./browser.js";

/** The lesson and the thumbnails come a moment after the board. */
const LESSON_MS = 500;
const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

await withPage(async (page) => {
  const app = new Driver(page);
  const shoot = async (name, part = page) => {
    await page.mouse.move(0, 0);
    await app.rest();
    await page.waitForTimeout(LESSON_MS);
    await part.screenshot({ path: `docs/pictures/${name}.png` });
  };
  const open = async (name, steps) => {
    await app.paste(example(name));
    await app.press("Home");
    await app.step(steps);
  };
  const stage = page.locator(".stage");
  await page.setViewportSize({ width: 1280, height: 720 });

  await open("example-6", 0);
  writeFileSync("docs/pictures/doors.gif", await app.exported("The animation (GIF)"));

  await app.step(3);
  await shoot("page");

  await open("example-0", 1);
  await shoot("doors-region", stage);
  await app.step(2);
  await app.button("States").click();
  await page.getByRole("listbox", { name: "States" }).waitFor();
  await shoot("doors-states");

  await open("dead-ends", 37);
  await shoot("treasure-stack");
  await page.getByLabel("Step through").check();
  await open("sample", 2);
  await shoot("treasure-test", stage);

  await page.getByLabel("Step through").uncheck();
  await app.button("Compare").click();
  await app.button("Breadth-first").click();
  await open("open-field", 20);
  await shoot("treasure-what-if");

  await app.paste(example("sample"));
  await app.enter("My program");
  const right = readFileSync("tests/browser/programs/treasure.py", "utf8");
  const wrong = right.replace("(0, 1), (-1, 0)", "(-1, 0), (0, 1)");
  await page.getByRole("textbox", { name: "Your program" }).fill(wrong);
  await app.button(/^Run/).click();
  await app.button("Show a fix").click({ timeout: 90_000 });
  await shoot("check");
  await app.enter("Watch");

  await app.choose("greedy-fooled");
  await app.press("Home");
  await app.seek((await app.duration()) / 2);
  await shoot("mazes-compare");

  await app.paste("#########\n#S..#...#\n#.#.#.#.#\n#.#...#.#\n#...#..E#\n#########\n");
  await app.enter("Try it");
  await app.button("Be the search").click();
  await app.board.focus();
  // The cursor goes from pick to pick. Six are right, and the last is too early.
  for (const moves of ["D", "UR", "DDL", "UURR", "DDDLL", "UURR", "D"])
    await app.press(...[...moves].map((move) => ARROWS[move]), "Enter");
  await app.board.blur();
  await shoot("be-the-search");
  await app.enter("Watch");

  await app.choose("keys");
  await app.press("Home");
  await app.step(45);
  await shoot("rules-layers");
});
