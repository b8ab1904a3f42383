import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { App, example, expect, inLink, linkTo, movingTest, test } from "./app.js";
import { host } from "./host.js";
import { A, B, B_SIZE } from "./maps.js";

/** Format 1: example 0 under a title, halfway through its first push. */
const FIXTURE = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim();

async function follow(app, link) {
  await app.page.goto("about:blank");
  await app.open(link);
}

test("a link restores the same frame, with the options and the mode", async ({ app, page }) => {
  await app.paste(example("dead-ends"));
  await app.button("Compare").click();
  await app.button("Breadth-first").click();
  await expect(page.locator("figcaption")).toHaveCount(2);
  await app.seek(5.4321);
  const pixels = await app.pixels();
  const link = await app.link();
  await follow(app, link);
  await expect(page.locator("figcaption")).toHaveCount(2);
  await expect.poll(() => app.pixels()).toBe(pixels);

  await app.paste(example("level-1"));
  await app.enter("Try it");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await follow(app, await app.link());
  await expect(page.getByRole("tab", { selected: true }).first()).toHaveText("Try it");
  await expect(page.getByText("Yours 1")).toBeVisible();
});

test("a link of format 1 opens whole, and leaves the visitor's own map alone", async ({ app }) => {
  const text = `From the lecture\n\n${example("example-0")}`;
  await app.paste(text);
  await app.press("Home", "Shift+ArrowRight");
  const end = await app.seconds();
  await app.step(-1);
  await app.seek((end + (await app.seconds())) / 2);
  const pixels = await app.pixels();
  await app.paste("Mine\n\nsttt");
  await follow(app, `./${FIXTURE}`);
  expect(await app.text()).toBe(text);
  await expect.poll(() => app.pixels()).toBe(pixels);
  await follow(app, "./");
  expect(await app.text()).toBe("Mine\n\nsttt");
});

test("a link of format 2 opens with its answer, and another search leaves it a link", async ({
  app,
  page,
}) => {
  await follow(app, `./${readFileSync("tests/fixtures/link-v2.txt", "utf8").trim()}`);
  await expect(app.answer).toHaveText("2 moves");
  await app.choice("Search").selectOption("Depth-first");
  await expect(page.locator("figcaption").first()).toContainText("Depth-first");
  expect(page.url()).toContain("#2.");
});

test("a link from Try it shows the maze as its sender saw it", async ({ app }) => {
  for (const name of ["level-1", "nine-rooms"]) {
    await app.paste(example(name));
    await app.enter("Try it");
    const pixels = await app.pixels();
    const link = await app.link();
    await follow(app, link);
    await expect.poll(() => app.pixels()).toBe(pixels);
  }
});

test("a link keeps the zoom", async ({ app, page }) => {
  await app.choose("labyrinth");
  await app.press("End", "+", "+", "+");
  await app.board.dragTo(app.board, { targetPosition: { x: 400, y: 330 } });
  await page.mouse.move(0, 0);
  const pixels = await app.pixels();
  const link = await app.link();
  await follow(app, link);
  await expect.poll(() => app.pixels()).toBe(pixels);
});

test("a link keeps the view of the states, and the one that was chosen", async ({ app, page }) => {
  await app.paste(example("example-0"));
  await page.getByText("States", { exact: true }).click();
  await page.getByRole("option", { name: /^State 2,/ }).click();
  await follow(app, await app.link());
  const states = page.getByRole("listbox", { name: "States" });
  await expect(states.getByRole("option", { selected: true })).toHaveAccessibleName(/^State 2,/);
});

test("a link from Check opens at its step, not at the difference", async ({ app, page }) => {
  await app.paste(example("example-0"));
  await app.enter("My program");
  await app.paste("RR");
  await expect(app.caption).toContainText("Your route.");
  const atTheDifference = await app.link({ withAnswer: true });
  await app.button("Close").click();
  await app.step(-2);
  const seconds = await app.seconds();
  const link = await app.link({ withAnswer: true });
  await follow(app, link);
  await expect(page.locator(".verdict")).toBeVisible();
  expect(await app.seconds()).toBe(seconds);
  await follow(app, atTheDifference);
  await expect(app.caption).toContainText("Your route.");
});

test("a link and the code for a page hold only the map on the board", async ({ app }) => {
  await app.paste(`Ada, number 2231456\n\n${A}\n${B}`);
  await app.choice("Maps in this text").selectOption("1");
  await app.drag(B_SIZE, [2, 4], [3, 2]);
  await app.enter("My program");
  await app.page.getByLabel("Your answer").fill("RDLU");
  const element = await app.copied("Copy the <maze-trace> code");
  expect(element).toContain(` end="3,2">\n${B}</maze-trace>`);
  for (const label of ["Copy the iframe code", "Copy link"]) {
    const shared = inLink(await app.copied(label));
    expect(shared).toMatchObject({ map: B, settings: [{ settings: { end: "3,2" } }] });
    expect(JSON.stringify(shared)).not.toMatch(/2231456|RDLU/);
  }
  expect(inLink(await app.link({ withAnswer: true })).work).toBe("RDLU");
});

test("a link to a watched mistake opens at the same frame, with the answer or without", async ({
  app,
  page,
}) => {
  await app.paste(example("sample"));
  await app.enter("My program");
  const visits = "4 1,4 2,3 2,2 2,2 3,2 4,3 4,4 4,4 5,1 4,1 3,2 1".split(",");
  await app.paste(visits.map((visit) => `visit ${visit}\n`).join(""));
  await page.locator(".cause", { hasText: "misses-treasure" }).getByRole("button").click();
  await expect(app.answer).toHaveText("They first differ at visit 10");
  await app.step(-1);
  const pixels = await app.pixels();
  const links = [await app.link(), await app.link({ withAnswer: true })];
  for (const link of [...links, `./${readFileSync("tests/fixtures/link-v3.txt", "utf8")}`]) {
    await follow(app, link);
    await expect(app.caption).toHaveText("Visit 9. So far they agree.");
    await expect(app.button("Stop watching")).toBeVisible();
    expect(await app.pixels()).toBe(pixels);
  }
});

test("Back leaves a link that does not open", async ({ app, page }) => {
  await follow(app, "./#2.abc");
  await app.button("Back to the map").click();
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("Back and Forward go between a link and the user's own map", async ({ app, page }) => {
  await app.paste("sttt");
  await app.follow("S E", { mode: "try" });
  await page.goBack();
  await expect(app.answer).toHaveText("3 treasures");
  await page.goForward();
  await expect(app.answer).toHaveText("0 turns");
  await app.enter("Watch");
  await app.paste("st");
  await app.reload();
  await expect(app.answer).toHaveText("1 treasure");
  await page.goBack();
  await expect(app.answer).toHaveText("0 turns");
});

test("a link's options end with its map, unless the reader has set them", async ({ app, page }) => {
  const options = { hidden: true, speed: 4, breadthFirst: true };
  await app.follow(example("dead-ends"), options);
  await expect(page.locator("figcaption")).toHaveCount(2);
  await expect(app.answer).toHaveText("Answer hidden");
  await app.paste("stt");
  await expect(app.answer).toHaveText("2 treasures");
  await expect(page.getByLabel("Speed")).toHaveValue("1");
  await expect(page.locator("figcaption")).toHaveCount(0);
  await app.follow("s.t", options);
  await page.getByLabel("Speed").selectOption("2");
  await app.button("Examples").click();
  await page
    .getByRole("region", { name: "Treasure" })
    .getByRole("button", { name: "Map A" })
    .click();
  await expect(app.answer).toHaveText("2 treasures");
  await expect(page.getByLabel("Speed")).toHaveValue("2");
});

test("a link from the offline file says that it is local, and opens when it is pasted", async ({
  app,
  page,
}) => {
  await app.open(pathToFileURL("dist/mazetrace.html").href);
  await app.paste("sttt");
  const link = await app.link();
  await expect(page.getByText("it leads to a file on this computer")).toBeVisible();
  const download = page.waitForEvent("download");
  await app.button("Save the map as a file").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe("1 4\nsttt\n");
  await app.open(linkTo("S E"));
  await app.pasteInEditor(link);
  await expect(app.answer).toHaveText("3 treasures");
});

test("a damaged link gets a clear message, and a way back", async ({ app }) => {
  await app.page.goto(`./${FIXTURE.slice(0, -9)}`);
  await expect(app.alert).toContainText("damaged");
  await app.reload();
  await expect(app.answer).toHaveText("4 turns");
  await follow(app, `./${FIXTURE.slice(0, -9)}`);
  await expect(app.alert).toContainText("damaged");
  await app.button("Back to the map").click();
  await expect(app.answer).toHaveText("4 turns");
});

test("a map that is too large for a link is offered as a file", async ({ app, page }) => {
  let seed = 1;
  const square = () => {
    seed = (seed * 48271) % 2147483647;
    return ".X"[seed % 2];
  };
  const map = `s${Array.from({ length: 600 }, () => Array.from({ length: 600 }, square).join(""))
    .join("\n")
    .slice(1)}`;
  await app.paste(map);
  await app.button("Share").click();
  await app.button("Copy link").click();
  const download = page.waitForEvent("download");
  await app.button("Save it as a file").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(`600 600\n${map}\n`);
});

movingTest("?embed shows only the board and the transport, and can loop", async ({ app, page }) => {
  await page.setViewportSize({ width: 560, height: 315 });
  await page.goto(`./?embed&loop${FIXTURE}`);
  await expect(app.board).toBeVisible();
  await expect(app.map.or(page.getByRole("tab"))).toHaveCount(0);
  await page.getByLabel("Speed").selectOption("All in 1 s");
  await expect(app.caption).toContainText("At E.");
  await expect(app.caption).not.toContainText("At E.");
});

for (const mode of ["Watch", "Draw", "Try it", "My program"]) {
  test(`the iframe's code shows the search, when copied from ${mode}`, async ({ app, page }) => {
    await app.paste(example("example-0"));
    await app.press("Home", "ArrowRight");
    await app.enter(mode);
    await host(page, await app.copied("Copy the iframe code"));
    const embedded = new App(page.frames()[1]);
    await expect(embedded.caption).toContainText("State 1, 0 turns.");
    const pixels = await embedded.pixels();
    await embedded.button("Step forward").click();
    await expect(embedded.caption).toContainText("State 2, 1 turn.");
    expect(await embedded.pixels()).not.toBe(pixels);
  });
}

test("?embed is readable at an iframe's default size", async ({ app, page }) => {
  await page.goto("about:blank");
  await page.setViewportSize({ width: 300, height: 150 });
  for (const [name, breadthFirst] of [
    ["sample", true],
    ["example-0", false],
  ]) {
    await follow(app, linkTo(example(name), { breadthFirst }).replace("#", "?embed#"));
    const { width, height } = await app.board.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThan(120);
    for (const part of [app.answer, app.board, app.caption, app.timeline, app.button("Play")])
      await expect(part).toBeInViewport({ ratio: 1 });
    do {
      await app.button("Step forward").click();
      const cutOff = await app.caption.evaluate((words) => words.scrollHeight - words.clientHeight);
      expect(cutOff, await app.caption.textContent()).toBe(0);
    } while ((await app.seconds()) < (await app.duration()) - 0.001);
    expect(await app.violations()).toEqual([]);
  }
});

for (const [build, url] of [
  ["site", "./"],
  ["offline file", pathToFileURL("dist/mazetrace.html").href],
]) {
  test(`Help in the ${build} opens each guide, with its style and pictures`, async ({
    app,
    page,
  }) => {
    await app.open(url);
    await app.button("Help").click();
    const links = page.getByRole("link", { name: /^The guide to/ });
    await expect(links).toHaveCount(4);
    for (const name of ["doors", "treasure", "mazes", "rules"]) {
      const opening = page.context().waitForEvent("page");
      await links.filter({ hasText: new RegExp(name, "i") }).click();
      const guide = await opening;
      const text = readFileSync(`docs/${name}.md`, "utf8");
      await expect(guide.getByRole("heading", { level: 1 })).toHaveText(text.match(/^# (.*)/)[1]);
      await guide.waitForLoadState();
      await expect(guide.locator("body")).toHaveCSS("font-size", "17px");
      const drawn = await guide.evaluate(
        () => [...document.images].filter((each) => each.naturalWidth).length,
      );
      expect(drawn).toBe(text.match(/^!\[/gm).length);
      expect(await new App(guide).violations()).toEqual([]);
    }
  });
}

test("the offline file does everything from disk, and makes no request", async ({ app, page }) => {
  const url = pathToFileURL("dist/mazetrace.html").href;
  const requests = [];
  await page.goto("about:blank");
  page.on("request", (request) => requests.push(request.url()));
  await app.open(url);
  await app.paste(example("level-1"));
  await expect(app.answer).toHaveText("1 turn");
  await app.enter("Try it");
  await app.button("Hint").click();
  await expect(app.caption).toContainText("Hint: 1 more turn");
  expect(`${(await app.exported("The animation (GIF)")).subarray(0, 3)}`).toBe("GIF");
  expect(requests.filter((each) => !/^(data|blob):/.test(each))).toEqual([url]);
});

test("both builds refuse a script that is not their own", async ({ page }) => {
  for (const url of ["./", pathToFileURL("dist/mazetrace.html").href]) {
    await new App(page).open(url);
    const hasRun = await page.evaluate(() => {
      document.head.append(
        Object.assign(document.createElement("script"), { textContent: "window.hasRun = true" }),
      );
      return window.hasRun;
    });
    expect(hasRun).toBeUndefined();
  }
});

test("the iframe fills its parent's width, loops, and can show the lesson", async ({
  app,
  page,
}) => {
  await app.button("Share").click();
  await page.getByLabel("With the lesson").check();
  await page.keyboard.press("Escape");
  const code = await app.copied("Copy the iframe code");
  expect(code).toContain("?embed&amp;loop&amp;lesson#");
  await host(page, `<div style="width: 900px">${code}</div>`);
  expect((await page.locator("iframe").boundingBox()).width).toBe(900);
  await expect(page.frames()[1].getByRole("list", { name: "The algorithm" })).toBeInViewport();
});
