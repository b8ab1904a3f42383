import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { example, expect, movingTest, test } from "./app.js";
import { host } from "./host.js";

test.use({ opensThePage: false });

const SCRIPT = '<script type="module" src="maze-trace.js"></script>';
const FAR = '<div style="height: 3000px"></div>';
/** With a column of floor to its left, the walker would go round the wall. */
const WALLED_IN = "S #\n###\nE #\n";

const tag = (map, attributes = "") => `<maze-trace ${attributes}>\n${map}</maze-trace>`;

/** Opens a page with this in it, and gives its elements. */
async function show(page, html) {
  await host(page, SCRIPT + html);
  return (await page.locator("maze-trace").all()).map((element) => ({
    element,
    answer: element.getByRole("status", { name: "Answer" }),
    alert: element.getByRole("alert"),
    caption: element.locator(".caption"),
    button: (name) => element.getByRole("button", { name, exact: true }),
  }));
}

test("the manual's example works", async ({ app, page }) => {
  await host(page, readFileSync("docs/libraries.md", "utf8").match(/```html\n(.*?)```/s)[1]);
  await expect(app.answer).toHaveText("2 treasures");
});

test("it shows the answer, the board, the sentence and the transport", async ({ app, page }) => {
  const requests = [];
  await page.goto("about:blank");
  page.on("request", (request) => requests.push(request.url()));
  await show(page, tag(example("sample")));
  await expect(app.answer).toHaveText("2 treasures");
  await expect(app.caption).toContainText("Ready.");
  const pixels = await app.pixels();
  await app.button("Step forward").click();
  await expect(app.caption).toContainText("Square 1 of 14");
  await expect.poll(() => app.pixels()).not.toBe(pixels);
  await app.seek(await app.duration());
  await expect(app.caption).toContainText("Done.");
  const fetched = requests.filter((url) => url.startsWith("http"));
  expect(fetched.map((url) => url.split("/").at(-1))).toEqual(["host.html", "maze-trace.js"]);
});

test("it needs no more of a content security policy than the docs say", async ({ app, page }) => {
  await host(page, "");
  await page.evaluate((content) => {
    const add = (name, fields) =>
      document.head.append(Object.assign(document.createElement(name), fields));
    add("meta", { httpEquiv: "Content-Security-Policy", content });
    add("script", { src: "maze-trace.js" });
    document.body.innerHTML = "<maze-trace>sttt</maze-trace>";
  }, "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; connect-src data:");
  await expect(app.answer).toHaveText("3 treasures");
});

test("the script holds no editor", () => {
  const editor = /cm-content/;
  expect(readFileSync("dist/mazetrace.html", "utf8")).toMatch(editor);
  expect(editor.test(readFileSync("dist/maze-trace.js", "utf8"))).toBe(false);
});

test("it takes no styles from its page, and leaks none", async ({ app, page }) => {
  const placed = 'position="4" style="position: fixed; top: 200px; left: 20px; width: 600px"';
  const others = '<button class="primary">Ours</button><p class="card">Ours</p>';
  const hostile = `<style>
    html { font-size: 40px; direction: rtl; --ink: red; --stage: red; --thumb: 50px; color-scheme: dark }
    * { font: italic 900 30px/3 serif !important; color: red !important; letter-spacing: 4px;
        text-transform: uppercase; text-align: right; text-indent: 2em; text-shadow: 2px 2px red;
        white-space: pre; word-spacing: 1em; box-sizing: content-box; -webkit-text-stroke: 1px red }
    div, p, button, canvas, input, select, svg, figure { margin: 9px; border: 5px solid red !important }
    html { background: white }
  </style>`;
  const pictures = [];
  for (const style of ["", hostile]) {
    const [{ element, caption }] = await show(page, style + tag(example("sample"), placed));
    await expect(caption).toContainText("Square 4 of 14");
    await app.rest();
    pictures.push(await element.screenshot());
  }
  expect(pictures[1].equals(pictures[0])).toBe(true);

  const stylesOfOthers = () =>
    page.locator("html, body, h1, main > button, main > p").evaluateAll((all) =>
      all.map((each) => {
        const style = getComputedStyle(each);
        return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
      }),
    );
  await host(page, others);
  const alone = await stylesOfOthers();
  await show(page, others + tag(example("sample"), placed));
  await expect(app.answer).toHaveText("2 treasures");
  expect(await stylesOfOthers()).toEqual(alone);
});

test("it hides with what holds it", async ({ app, page }) => {
  await show(page, tag(example("sample")));
  await expect(app.board).toBeVisible();
  await page.addStyleTag({ content: "main { visibility: hidden }" });
  await expect(page.locator("canvas")).toBeHidden();
});

test("several play apart, and keys go only to the one with the focus", async ({
  app: { page },
}) => {
  const low = 'style="height: 300px"';
  const [first, second] = await show(
    page,
    tag(example("sample"), low) + tag(example("example-0"), low),
  );
  await expect(first.answer).toHaveText("2 treasures");
  await expect(second.answer).toHaveText("2 turns");
  await page.evaluate(() => {
    window.heard = new Set();
    addEventListener("keydown", ({ key }) => window.heard.add(key));
  });
  await page.keyboard.press("Tab");
  await expect(first.element.getByRole("img", { name: "Board" })).toBeFocused();
  await page.keyboard.press("End");
  await expect(first.caption).toContainText("Done.");
  await expect(second.caption).toContainText("Ready.");
  await second.button("Step forward").focus();
  await page.keyboard.press("Space");
  await expect(second.caption).toContainText("State 1, 0 turns.");
  await expect(second.button("Step forward")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Tab");
  await expect(second.element.getByRole("slider", { name: "Timeline" })).toBeFocused();
  await page.keyboard.press("End");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(second.caption).toContainText("State 1, 0 turns.");
  await expect(first.caption).toContainText("Done.");
  expect(await page.evaluate(() => [...window.heard])).toEqual(["Tab"]);
});

movingTest(
  "out of sight it neither starts nor plays, and it goes on in sight",
  async ({ app: { page } }) => {
    await page.addInitScript(() => {
      const request = requestAnimationFrame;
      let asked = 0;
      window.requestAnimationFrame = (callback) => {
        asked++;
        return request(callback);
      };
      window.framesAsked = async () => {
        const before = asked;
        for (let left = 10; left > 0; left--) await new Promise(request);
        return asked - before;
      };
    });
    const endless = tag(example("labyrinth"), 'autoplay speed="step"');
    const [near, far] = await show(page, endless + FAR + FAR + endless);
    await expect(near.button("Pause")).toBeVisible();
    expect(await page.evaluate(() => window.framesAsked())).toBeGreaterThan(0);
    await page.evaluate(() => scrollTo(0, 3000));
    await expect(near.button("Play")).toBeVisible();
    await expect.poll(() => page.evaluate(() => window.framesAsked())).toBe(0);
    await expect.poll(() => page.workers()).toEqual([]);
    await expect(far.element.locator("canvas")).toHaveCount(0);
    for (const { element, button } of [far, near]) {
      await element.scrollIntoViewIfNeeded();
      await expect(button("Pause")).toBeVisible();
    }
  },
);

test("a search that is scrolled away from stops, and starts again in sight", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    // A worker that never hears of its job stands for a long search.
    Worker.prototype.send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => {};
  });
  await show(page, tag(example("sample")) + FAR);
  await expect.poll(() => page.workers().length).toBe(1);
  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate(() => {
    Worker.prototype.postMessage = Worker.prototype.send;
    scrollTo(0, 0);
  });
  await expect(app.answer).toHaveText("2 treasures");
});

movingTest("it loops, but nothing plays by itself with reduced motion", async ({ app, page }) => {
  await show(page, tag(example("sample"), 'loop speed="whole"'));
  await app.caption.evaluate(async (caption) => {
    for (const isAtTheEnd of [true, false, true])
      while (caption.textContent.startsWith("Done.") !== isAtTheEnd)
        await new Promise(requestAnimationFrame);
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await show(page, tag(example("labyrinth"), 'autoplay loop speed="step"'));
  await expect(app.caption).toContainText("Ready.");
  await expect(app.button("Play")).toBeEnabled();
});

test("indentation is no floor, but a margin in a <pre> is", async ({ app, page }) => {
  const indented = (map, margin) => map.replace(/^(?=.)/gm, margin);
  for (const [html, answer] of [
    [tag(`${indented(WALLED_IN, "    ")}  `), "No route (-1)"],
    [tag(`${indented(WALLED_IN, "\t\t")}\t`), "No route (-1)"],
    [tag(`  <pre>\n${indented(WALLED_IN, "  ")}</pre>\n`), "4 moves"],
    [tag(indented(example("sample"), "  ")), "2 treasures"],
    // Its first column is floor.
    [tag(example("example-2")), "7 turns"],
    [tag(indented(example("example-2"), "    ")), "7 turns"],
    ["<maze-trace>S E</maze-trace>", "2 moves"],
    ["<maze-trace puzzle=doors>S E</maze-trace>", "0 turns"],
    ["<maze-trace wall=w start=k end=1,3>kwn\nnnn</maze-trace>", "4 moves"],
  ]) {
    await show(page, html);
    await expect(app.answer, html).toHaveText(answer);
  }
  await show(page, tag(indented(example("example-0"), "      "), 'position="1"'));
  await expect(app.caption).toContainText("12 squares");
  const pixels = await app.pixels();
  await show(page, tag(example("example-0"), 'position="1"'));
  await expect.poll(() => app.pixels()).toBe(pixels);
});

test("a broken map or a bad attribute is explained, and can be mended", async ({ app, page }) => {
  await show(page, tag(""));
  await expect(app.alert).toContainText(/map|empty/);
  const [{ element }] = await show(page, tag("S|#\n O?\n#|E\n"));
  await expect(app.alert).toHaveText("Line 2, column 3: Unknown character “?” in a door map.");
  await element.evaluate((element) => {
    element.firstChild.data = "s.t";
  });
  await expect(app.answer).toHaveText("1 treasure");
  for (const [name, value] of Object.entries({
    speed: "3",
    order: "DDDD",
    position: "-1",
    index: "1.5",
    start: "12",
    puzzle: "<b>chess</b>",
  })) {
    await element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
    await expect(app.alert).toContainText(`${name}="${value}" has to be`);
    await element.evaluate((element, name) => element.removeAttribute(name), name);
    await expect(app.answer).toHaveText("1 treasure");
    await expect(app.alert).toHaveCount(0);
  }
});

test("each attribute is an option of a link, and may change", async ({ app, page }) => {
  const [{ element }] = await show(page, tag(`${example("sample")}\n${example("example-0")}`));
  const set = (name, value = "") =>
    element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await expect(app.answer).toHaveText("2 treasures");
  await set("position", "3");
  await expect(app.caption).toContainText("Square 3 of 14");
  await set("fine");
  await expect(app.caption).toContainText(/outside|wall|open/);
  await expect(app.caption).not.toContainText("Square 3 of 14");
  await set("speed", "4");
  await expect(page.getByLabel("Speed")).toHaveValue("4");
  await set("breadth-first");
  await set("order", "URDL");
  await expect(page.getByRole("img", { name: "The other search" })).toBeVisible();
  await expect(page.locator("figcaption").last()).toContainText("breadth-first; up, right");
  await set("index", "1");
  await expect(app.answer).toHaveText("2 turns");
  await set("diagram");
  await expect(page.getByRole("listbox", { name: "States" })).toBeVisible();
  await set("hide-answer");
  await expect(app.answer).toHaveText("Answer hidden");
  await element.evaluate((element) => element.replaceChildren("S E"));
  await set("puzzle", "treasure");
  await expect(app.alert).toBeVisible();
});

test("it lets go when it is removed, and works when it is put back", async ({ app, page }) => {
  const [{ element }] = await show(page, tag(example("sample"), "breadth-first"));
  await expect(page.locator("canvas")).toHaveCount(2);
  const handle = await element.elementHandle();
  await handle.evaluate((element) => element.remove());
  await expect.poll(() => page.workers()).toEqual([]);
  await handle.evaluate((element) => {
    element.textContent = "sttt";
    document.body.append(element);
    document.body.prepend(element);
  });
  await expect(app.answer).toHaveText("3 treasures");
  await app.button("Step forward").click();
  await expect(app.caption).toContainText("Square 1 of 4");
});

for (const colorScheme of ["light", "dark"]) {
  test(`all of it shows at any size, and axe is clean: ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    const [{ element }] = await show(page, tag(example("sample"), 'position="6"'));
    await expect(app.caption).toContainText("Square 6 of 14");
    for (const [width, height] of [
      [1400, 700],
      [640, 460],
      [320, 460],
      [320, 270],
      [300, 150],
    ]) {
      await element.evaluate((element, size) => Object.assign(element.style, size), {
        width: `${width}px`,
        height: `${height}px`,
      });
      for (const part of [app.answer, app.board, app.caption, app.timeline, app.button("Play")])
        await expect(part).toBeInViewport({ ratio: 1 });
      await app.rest();
      expect((await app.board.boundingBox()).height).toBeGreaterThan(100);
      expect(
        await app.caption.evaluate((words) => words.scrollHeight - words.clientHeight),
      ).toBeLessThan(2);
      expect(await app.violations()).toEqual([]);
    }
  });
}

for (const [build, url] of [
  ["site", "./"],
  ["offline file", pathToFileURL("dist/mazetrace.html").href],
]) {
  movingTest(
    `the code and the script from the ${build} work in a page on disk`,
    async ({ app, page }) => {
      await app.open(url);
      await app.paste(`1 < 2 &amp; </maze-trace>\n\n${example("sample")}`);
      await page.getByLabel("Speed").selectOption("step");
      writeFileSync(
        test.info().outputPath("page.html"),
        await app.copied("Copy the <maze-trace> code"),
      );
      const download = page.waitForEvent("download");
      await app.button("Save maze-trace.js").click();
      await (await download).saveAs(test.info().outputPath((await download).suggestedFilename()));
      await page.goto(pathToFileURL(test.info().outputPath("page.html")).href);
      await expect(app.answer).toHaveText("2 treasures");
      await expect(app.button("Pause")).toBeVisible();
      await expect(page.getByLabel("Speed")).toHaveValue("step");
      await expect(page.getByLabel("Speed")).toContainText("2×");
    },
  );
}

test("the code that Share copies keeps a margin of floor, and a hidden answer", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(WALLED_IN.replace(/^(?=.)/gm, "  "));
  await expect(app.answer).toHaveText("4 moves");
  const shown = await app.copied("Copy the <maze-trace> code");
  await app.button("Hide the answer").click();
  const hidden = await app.copied("Copy the <maze-trace> code");
  await host(page, `<div style="display: grid; grid: auto / 1fr 1fr">${shown}${hidden}</div>`);
  await expect(app.answer).toHaveText(["4 moves", "Answer hidden"]);
});

test("it can show the lesson, and leave out the legend", async ({ app, page }) => {
  const [plain, taught] = await show(
    page,
    tag(example("maze")) + tag(example("maze"), 'lesson hide-legend position="3"'),
  );
  await expect(plain.element.getByText("in the queue")).toBeVisible();
  await expect(plain.element.getByRole("list", { name: "The algorithm" })).toHaveCount(0);
  await taught.element.scrollIntoViewIfNeeded();
  await expect(taught.element.locator(".algorithm [aria-current]")).toContainText(
    "take the oldest",
  );
  await expect(
    taught.element.getByRole("list", { name: "Queue" }).getByRole("listitem").first(),
  ).toBeVisible();
  await expect(taught.element.getByText("in the queue")).toBeHidden();
  expect((await app.violations()).filter(({ tags }) => tags.includes("wcag2a"))).toEqual([]);
});
