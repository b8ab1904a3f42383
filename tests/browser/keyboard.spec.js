// Every mode by keyboard alone. After each key, something has the focus and shows it.

import { example, expect, test } from "./app.js";

const MOST_STOPS = 40;

/** What has the focus, and what is wrong with that. */
function focusNow() {
  const focused = document.activeElement;
  const name = (
    focused.ariaLabel ??
    focused.labels?.[0]?.textContent ??
    focused.textContent
  ).trim();
  if (focused === document.body) return { name: "", fault: "dropped" };
  // An editor draws its ring on its holder.
  const editor = focused.closest(".editor, .program-holder");
  const { outlineStyle, outlineWidth, boxShadow, visibility } = getComputedStyle(editor ?? focused);
  const hasRing = editor ? boxShadow !== "none" : outlineStyle !== "none" && outlineWidth !== "0px";
  const { left, top, width, height } = focused.getBoundingClientRect();
  const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
  const isInView = visibility === "visible" && (focused.contains(onTop) || editor?.contains(onTop));
  // In Present it is the whole screen.
  const isStage = focused.matches(".presenting .stage");
  return {
    name: editor?.matches(".editor") ? "Map" : name,
    fault: !isInView ? "out of view" : hasRing || isStage ? undefined : "no ring",
  };
}

class Keys {
  constructor(app) {
    this.app = app;
  }

  /** Presses keys, and gives the name of what then has the focus. */
  async press(...keys) {
    let now;
    for (const key of keys) {
      await this.app.press(key);
      await this.app.solved();
      now = await this.app.page.evaluate(focusNow);
      expect(now.fault, `the focus after ${key}, on “${now.name}”`).toBeUndefined();
    }
    return now.name;
  }

  /** The names of the tab stops from here up to one that matches. */
  async tabTo(wanted, key = "Tab") {
    const stops = [];
    const isWanted = (name) => (wanted.test ? wanted.test(name) : name === wanted);
    while (stops.length === 0 || !isWanted(stops.at(-1))) {
      stops.push(await this.press(key));
      expect(stops.length, stops.join("; ")).toBeLessThan(MOST_STOPS);
    }
    return stops;
  }

  backTo(wanted) {
    return this.tabTo(wanted, "Shift+Tab");
  }

  async enter(mode) {
    await this.tabTo("Watch");
    while ((await this.press("ArrowRight")) !== mode);
    await this.press("Enter");
  }
}

const HEADER = ["Examples", "My maps", "Watch", "Present", "Share", "Help", "Hide the answer"];
const TRANSPORT = ["Step back", "Play", "Step forward", "Timeline", "Speed"];
const fromTheEditor = (stops) =>
  stops
    .slice(stops.indexOf("Map") + 1)
    .filter((name) => !/^(Revolving doors|Treasure|Maze) /.test(name));

test("Watch: each list of the door lesson is one stop", async ({ app }) => {
  const keys = new Keys(app);
  await app.paste(example("example-2"));
  await app.press("Home", "ArrowRight");
  await expect(app.page.getByText("2 waiting")).toBeVisible();
  const stops = await keys.tabTo(/^With 6 turns/);
  expect(stops.slice(0, HEADER.length)).toEqual(HEADER);
  expect(stops).toEqual(expect.arrayContaining(["Board", "States", ...TRANSPORT, "Map"]));
  expect(fromTheEditor(stops).filter((name) => name !== stops.at(-1))).toEqual([
    "Open file",
    "Random map",
    "Queue",
    "Copy the route",
    "Pushes",
  ]);
  await keys.press("Enter");
  await expect(app.caption).toContainText("E is not one of them");
  await keys.press("Shift+Tab", "ArrowDown", "ArrowDown", "Enter");
  await expect(app.caption).toContainText("Turn 2 of 7.");
});

test("Watch: a deep call stack is one stop, and keeps the focus as it empties", async ({ app }) => {
  const keys = new Keys(app);
  await app.paste(example("labyrinth"));
  await app.seek((await app.duration()) / 2);
  await expect(app.page.getByText(/^\d\d+ deep$/)).toBeVisible();
  await keys.tabTo("Step through each test");
  expect(await keys.tabTo("Output")).toEqual(["Call stack", "Copy the whole output", "Output"]);
  await keys.press("ArrowUp", ...Array(8).fill("ArrowUp"), "Enter");
  await expect(app.caption).toContainText("The search starts at");
  await keys.backTo("Call stack");
  expect(await keys.press("End")).toBe("Call stack");
  await keys.press("Tab");
});

test("Watch: a control that goes away hands the focus on", async ({ app, page }) => {
  const keys = new Keys(app);
  await keys.tabTo("Hide the answer");
  expect(await keys.press("Enter")).toBe("Show the answer");
  await keys.press("Enter", "+");
  await keys.tabTo("Fit the board");
  await keys.press("Enter");
  await expect(app.button("Fit the board")).toBeHidden();
  await keys.tabTo("Fold the map away");
  expect(await keys.press("Enter")).toBe("Show the map");
  expect(await keys.press("Tab")).not.toBe("Map");
  await keys.press("Shift+Tab", "Enter");
  await app.paste(example("example-0").replace(/ +$/gm, ""));
  await keys.tabTo("Write out the padding");
  await keys.press("Enter");
  await expect(app.button("Write out the padding")).toBeHidden();
  await keys.tabTo(/^With 1 turn/);
  await app.paste(example("sample"));
  expect((await page.evaluate(focusNow)).fault).toBeUndefined();
});

test("the gallery and My maps are one stop each, and a menu gives the focus back", async ({
  app,
  page,
}) => {
  const keys = new Keys(app);
  for (const map of ["s.t", "S E"]) await app.paste(map);
  await keys.press("Tab", "Enter");
  await expect(page.getByRole("region", { name: "My maps" })).toBeVisible();
  expect(await keys.tabTo("My maps")).toHaveLength(2);
  await keys.press("Enter");
  await expect(app.myMaps).toHaveCount(2);
  expect(await keys.tabTo("Export all")).toHaveLength(2);
  await keys.tabTo("Watch");

  await keys.backTo("My maps");
  await keys.press("Enter");
  await expect(app.myMaps).toHaveCount(2);
  expect(await keys.press("Tab", "ArrowRight", "ArrowRight")).toMatch(/^Delete /);
  await keys.press("Enter");
  await expect(app.button("Undo deleting")).toBeFocused();
  expect(await keys.press("Escape")).toBe("My maps");

  await keys.press("Shift+Tab", "Enter");
  await expect(page.getByRole("region", { name: "My maps" })).toBeVisible();
  expect(await keys.press("Tab", "ArrowRight", "ArrowRight", "Enter")).toBe("Examples");
  await expect(app.answer).toHaveText("7 turns");
  await keys.tabTo("Share");
  expect(await keys.press("Enter", "Tab", "Escape")).toBe("Share");
  expect(await keys.press("Tab", "Enter", "Escape")).toBe("Help");
});

test("Compare is started and stopped", async ({ app, page }) => {
  const keys = new Keys(app);
  const other = page.getByRole("img", { name: "The other search" });
  await app.paste(example("sample"));
  await keys.tabTo("Compare");
  expect(await keys.press("Enter", "Tab", "Enter")).toBe("Compare");
  await expect(other).toBeVisible();
  await keys.press("Enter");
  await keys.tabTo("Stop comparing");
  expect(await keys.press("Enter")).toBe("Compare");
  await expect(other).toBeHidden();
});

test("Present steps as a clicker does, and Escape gives the focus back", async ({ app }) => {
  const keys = new Keys(app);
  await app.press("Home");
  await keys.tabTo("Present");
  await keys.press("Enter", "PageDown", "PageDown", "PageUp");
  await expect(app.timeline).toHaveAttribute("aria-valuetext", /^Step 1 of/);
  await keys.tabTo("Queue");
  expect(await keys.press("Escape")).toBe("Present");
  await keys.press("Enter");
  await keys.tabTo("Stop presenting");
  expect(await keys.press("Enter")).toBe("Present");
});

test("Draw: the question about other text, a tool, a stroke and a blank map", async ({ app }) => {
  const keys = new Keys(app);
  await app.paste("My notes\n\nS    \n     \n    E\n");
  await app.readAs("doors");
  await keys.enter("Draw");
  await keys.tabTo("Keep only the map");
  await keys.press("Enter");
  await keys.tabTo("Door");
  expect(await keys.press("Enter", "ArrowDown", "ArrowRight", "ArrowRight", "Space")).toBe("Board");
  expect(await app.text()).toBe("S    \n -O- \n    E\n");
  await keys.tabTo("Columns");
  expect(await keys.press("ArrowUp")).toBe("Columns");
  await keys.tabTo("Blank treasure map");
  expect(await keys.press("Enter")).toBe("Blank treasure map");
  await expect(app.answer).toHaveText(/treasure/);
});

test("Try it: the levels are one stop, and buttons come and go with the game", async ({ app }) => {
  const keys = new Keys(app);
  await keys.enter("Try it");
  await keys.tabTo(/^Level 1:/);
  await keys.press("ArrowDown", "ArrowDown");
  expect(await keys.press("Shift+Tab")).not.toMatch(/^Level/);
  await keys.press("Tab", "ArrowUp", "ArrowUp", "Enter", "ArrowRight");
  expect(await app.text()).toBe(example("level-1"));
  await keys.tabTo("Undo move");
  await keys.press("Enter");
  await expect(app.button("Undo move")).toBeDisabled();
  await keys.press(...Array(4).fill("ArrowRight"), "ArrowDown", "ArrowDown");
  await expect(app.caption).toContainText("Solved in 1 turn.");
  await keys.tabTo("Next level");
  await keys.press("Enter");
  expect(await app.text()).toBe(example("level-2"));
  await keys.tabTo("Hint");
  await app.paste(example("sample"));
  expect((await app.page.evaluate(focusNow)).fault).toBeUndefined();
});

test("Check: an answer is typed, and its moment is gone to", async ({ app, page }) => {
  const keys = new Keys(app);
  await app.paste(example("sample"));
  await keys.enter("My program");
  await keys.tabTo(/Your answer/);
  await page.keyboard.insertText(
    "Start at location row: 4, column: 1\nTreasure at location row: 1, column: 5",
  );
  await expect(app.button("Go to that moment")).toBeVisible();
  await keys.tabTo("Go to that moment");
  expect(await keys.press("Home", "Enter")).toBe("Go to that moment");
  await expect(app.caption).toContainText("Treasure 1!");
});
