// A hidden answer is nowhere on the page until it has been played or asked for.

import { example, expect, movingTest, test } from "./app.js";
import { GALLERY } from "./driver.js";

/** For each map, its size and all words that would give its answer away. */
const MAPS = {
  "example-2": [
    { rows: 3, columns: 30 },
    /\b7 turns|(of|fewest) 7\b|\d+ moves|on the route|Why not|With 6/,
  ],
  "example-4": [{ rows: 9, columns: 9 }, /No route[ .]|-1\b|shut in|out of reach|Why not/i],
  sample: [{ rows: 4, columns: 5 }, /(2|two) treasure|found in all|Treasure (at|\d)/i],
  "dead-ends": [
    { rows: 7, columns: 11 },
    /\d treasure|found in all|Treasure (at|\d)|out of reach/i,
  ],
};

/** All that can be read or heard, but for the editor's text. */
function wordsOn(page) {
  return page.evaluate(() => {
    const labelled = [...document.querySelectorAll("#app :not(dialog, dialog *)")];
    const labels = labelled.flatMap((each) => [each.ariaLabel, each.title, each.ariaValueText]);
    // biome-ignore lint/performance/useDomNodeTextContent: the closed help is not on the page
    return [document.title, document.body.innerText, ...labels.filter(Boolean)].join("\n");
  });
}

async function hideAndPaste(app, text) {
  await app.button("Hide the answer").click();
  await app.paste(text);
  await expect(app.answer).toHaveText("Answer hidden");
}

for (const [name, [size, telling]] of Object.entries(MAPS)) {
  movingTest(
    `no mode, menu or tooltip gives ${name} away, and nothing plays`,
    async ({ app, page }) => {
      const expectSilence = async () => {
        await app.rest();
        // This line of the pseudo-code is there for every map.
        expect((await wordsOn(page)).replace("if none is left: no route", "")).not.toMatch(telling);
      };
      await hideAndPaste(app, example(name));
      await expect(app.button("Play")).toBeVisible();
      await expectSilence();
      await expect(app.timeline).toHaveAttribute("aria-valuetext", "Step 0");
      await expect(page.locator(".marks i")).toHaveCount(0);
      await expect(page.locator(".chapter")).toHaveCount(1);
      await expect(page.locator(".legend")).not.toContainText(/\d/);
      await expect(app.button(/^Copy/)).toHaveCount(0);

      const rows = example(name)
        .split("\n")
        .slice(-1 - size.rows, -1);
      const goal = rows.join("").search(/[Et](?!.*t)/);
      const position = await app.spot(
        size,
        1 + Math.floor(goal / size.columns),
        1 + (goal % size.columns),
      );
      await app.board.click({ position });
      await expect(page.locator(".tooltip")).toContainText(/not (reached|visited) yet/i);
      await expectSilence();
      expect(await app.seconds()).toBe(0);

      await app.button("Examples").click();
      await expect(page.locator(".cards [aria-current=true]")).toBeVisible();
      await expectSilence();
      await app.press("Escape");
      if (name.startsWith("example")) {
        await app.button("States").click();
        await expect(page.getByRole("listbox").getByRole("option")).toHaveCount(1);
        await expect(page.locator(".legend")).not.toContainText("the route");
        await expectSilence();
      }
      for (const mode of (await app.modes.getByRole("tab").allTextContents()).reverse()) {
        await app.enter(mode);
        await expectSilence();
      }
      await app.button("Show the answer").click();
      expect(await wordsOn(page)).toMatch(telling);
    },
  );
}

/** Two maps of a size whose searches begin alike, and whose answers differ. */
const TWINS = {
  mazes: ["#########\n#A.....B#\n#########", "#########\n#A....#B#\n#########"],
  "treasure maps": ["s.....ttt", "s....Xtt."],
  "door maps": ["S|  |  E\n O  O  #\n#|##|###", "S|  | #E\n O  O  #\n#|##|###"],
};

// This holds for any part of the page, also one that knows nothing of hidden answers.
for (const [name, twins] of Object.entries(TWINS)) {
  test(`the page says the same of two ${name} until their searches part`, async ({ app, page }) => {
    await page.clock.install();
    await app.button("Hide the answer").click();
    const wordsAfterAStep = async (map) => {
      await app.paste(map);
      await app.step(1);
      await expect(app.timeline).toHaveAttribute("aria-valuetext", "Step 1");
      // The lesson follows the step a moment later.
      await page.clock.runFor(500);
      await app.button("Share").click();
      const words = await wordsOn(page);
      await app.press("Escape");
      return words;
    };
    expect(await wordsAfterAStep(twins[1])).toBe(await wordsAfterAStep(twins[0]));
  });
}

test("a link's answer stays hidden when its map is edited, reloaded and opened again", async ({
  app,
  page,
}) => {
  await app.follow("s.t", { hidden: true });
  await app.map.press("End");
  await page.keyboard.type("t");
  await app.reload();
  await expect(app.answer).toHaveText("Answer hidden");
  await app.paste("S E");
  await expect(app.answer).toHaveText("2 moves");
  await app.button("Undo").click();
  await expect(app.answer).toHaveText("Answer hidden");
  await app.button("Show the answer").click();
  await app.reload();
  await expect(app.answer).toHaveText("2 treasures");
});

test("nor does it show if its sender had played it, or if its map is pasted", async ({ app }) => {
  await hideAndPaste(app, "sttt");
  await app.press("End");
  await expect(app.answer).toHaveText("3 treasures");
  const link = await app.link();
  await app.button("Show the answer").click();
  await app.open(link);
  await expect(app.answer).toHaveText("Answer hidden");
  await app.paste(await app.text());
  await expect(app.answer).toHaveText("Answer hidden");
});

test("nor does it show while the next map is being solved", async ({ app, page }) => {
  await app.follow("sttt", { hidden: true });
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await app.drop({ "next.txt": "S E" });
  await expect(app.answer).toHaveAttribute("aria-busy", "true");
  expect(await wordsOn(page)).not.toContain("3 treasures");
});

test("no example or level shows its title", async ({ app, page }) => {
  await app.button("Hide the answer").click();
  await app.enter("Try it");
  await expect(app.button("Level 3")).toBeVisible();
  await app.button("Examples").click();
  await expect(app.button("Map E")).toBeVisible();
  const words = await wordsOn(page);
  expect(GALLERY.filter(({ title }) => words.includes(title))).toEqual([]);
  expect(words).not.toMatch(/fooled|saves|wanders|dead ends/i);
});

test("the picker lists neither our answers nor the stated ones", async ({ app, page }) => {
  const options = page.getByRole("combobox", { name: "Maps in this text" }).getByRole("option");
  await app.paste(`{"S|E", " O ", "#|#"}\nReturns: 3\n\n{"S E"}\nReturns: 0\n`);
  await expect(options).toHaveText([/1 turn, stated 3/, /0 turns, stated 0/]);
  const stated = page.getByText("But the text says 3");
  await expect(stated).toBeVisible();
  await app.button("Hide the answer").click();
  await expect(options).toHaveText(["Map 1 of 2", "Map 2 of 2"]);
  await expect(stated).toHaveCount(0);
});

movingTest(
  "hiding stops what was playing, and what is typed next does not play",
  async ({ app, page }) => {
    await page.clock.install();
    await page.getByLabel("Speed").selectOption("0.25×");
    await app.paste(example("sample"));
    await expect(app.button("Pause")).toBeVisible();
    await app.button("Hide the answer").click();
    await expect(app.button("Play")).toBeVisible();
    await app.map.fill("s.ttt");
    await expect(page.locator(".facts > span")).toHaveText("1 row, 5 columns");
    await page.clock.runFor(2000);
    await expect(app.timeline).toHaveAttribute("aria-valuetext", "Step 0");
    await app.map.blur();
    await app.press("End");
    await expect(app.answer).toHaveText("3 treasures");
  },
);

test("the panels, and the view, stay when the answer is hidden or shown", async ({ app, page }) => {
  const headings = page.getByRole("region", { name: "Lesson" }).getByRole("heading");
  const stays = async (...titles) => {
    await expect(headings).toHaveText(titles);
    for (const verb of ["Hide", "Show"]) {
      await app.button(`${verb} the answer`).click();
      await expect(headings).toHaveText(titles);
    }
  };
  await stays("The algorithm", "Queue", "Route", /^Why/);
  await app.button("States").click();
  await stays(/^State \d/, "The algorithm", "Queue");
  await app.paste(example("sample"));
  await stays("The algorithm", "Call stack", "Output");
  await app.button("Compare").click();
  await app.button("Breadth-first").click();
  await stays("The algorithm", "Queue", "What it finds");
});

test("a reload keeps the answer hidden, and Present can show it", async ({ app }) => {
  await app.button("Hide the answer").click();
  await app.reload();
  await expect(app.answer).toHaveText("Answer hidden");
  await app.button("Present").click();
  await app.button("Show the answer").click();
  await expect(app.answer).toHaveText("4 turns");
  await app.reload();
  await expect(app.answer).toHaveText("4 turns");
});
