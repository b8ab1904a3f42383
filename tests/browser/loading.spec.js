// What is fetched when, and what becomes of input that comes sooner.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { App, example, expect, linkTo, test } from "./app.js";

const FIRST_DOWNLOAD = /\/($|assets\/(index|core_bg|inter|icon)-)/;

/** Opens the page, while all but its first download waits for `release` or is refused. */
async function openEarly(page, { refuses = false, lets = FIRST_DOWNLOAD } = {}) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(
    (url) => !FIRST_DOWNLOAD.test(url.pathname) && !lets.test(url.pathname),
    (route) => (refuses ? route.abort() : released.then(() => route.continue())),
  );
  const app = new App(page);
  await app.open();
  return { app, release };
}

test("the first picture needs at most 300 kB, and the rest follows unasked", async ({
  page,
  baseURL,
}) => {
  const [first, later] = [new Set(), new Set()];
  page.on("request", (request) => {
    const url = request.url();
    if (!/^(data|blob):/.test(url)) (FIRST_DOWNLOAD.test(url) ? first : later).add(url);
  });
  const { app, release } = await openEarly(page);
  await expect(app.answer).toHaveText("4 turns");
  await expect.poll(() => app.seconds()).toBeGreaterThan(0);
  const size = (url) =>
    gzipSync(readFileSync(`dist/${url.slice(baseURL.length) || "index.html"}`)).length;
  expect([...first].filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  expect([...first].reduce((sum, url) => sum + size(url), 0)).toBeLessThanOrEqual(300_000);

  release();
  const all = readdirSync("dist/assets").map((name) => `${baseURL}assets/${name}`);
  await expect
    .poll(() => [...later].sort())
    .toEqual(all.filter((url) => !FIRST_DOWNLOAD.test(url)).sort());
  const startsAfter = await page.evaluate(() => {
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    const full = performance
      .getEntriesByType("resource")
      .find(({ name }) => name.includes("makers-"));
    return full.startTime > paint.startTime;
  });
  expect(startsAfter).toBe(true);
});

test("texts that come before the editor are shown, and can be undone once it is there", async ({
  page,
}) => {
  const { app, release } = await openEarly(page);
  await app.paste("s.t");
  await app.paste("s.\r\nt@\r\n");
  await page.locator(".editor").getByText("s. t@").click();
  release();
  await expect(app.map).toBeFocused();
  await expect(page.locator(".cm-error")).toHaveText("@");
  await app.button("Undo").click();
  await expect(app.answer).toHaveText("1 treasure");
});

test("keys pressed before Try it has been fetched are moves", async ({ page }) => {
  const { app, release } = await openEarly(page);
  await app.paste(example("level-1"));
  await app.enter("Try it");
  for (const way of ["Right", "Right", "Right", "Right", "Down", "Down"])
    await page.keyboard.press(`Arrow${way}`);
  release();
  await expect(app.caption).toContainText("Solved in 1 turn.");
});

test("a stroke made before Draw has been fetched is drawn", async ({ page }) => {
  const { app, release } = await openEarly(page);
  await app.paste("A....\n.#...\n....B\n");
  await app.enter("Draw");
  const size = { rows: 3, columns: 5 };
  const [sourcePosition, targetPosition] = [await app.spot(size, 1, 3), await app.spot(size, 3, 3)];
  await app.board.dragTo(app.board, { sourcePosition, targetPosition });
  release();
  await expect(app.answer).toHaveText("No route (-1)");
  expect(await app.text()).toBe("A.#..\n.##..\n..#.B\n");
});

test("a turn of the wheel before the gestures have been fetched zooms", async ({ page }) => {
  const { app, release } = await openEarly(page);
  await app.board.hover();
  await page.mouse.wheel(0, -300);
  await app.rest();
  await expect(app.button("Fit the board")).toBeHidden();
  release();
  await expect(app.button("Fit the board")).toBeEnabled();
});

test("a random map that comes late does not replace what was typed since", async ({ page }) => {
  const { app, release } = await openEarly(page, { lets: /code-view-/ });
  await app.paste("s.t");
  await app.button("Random map").click();
  await app.map.fill("s.tt");
  release();
  await expect(app.button("Random map")).toHaveAttribute("aria-busy", "false");
  expect(await app.text()).toBe("s.tt");
});

test("a link's answer does not land on a map that was chosen meanwhile", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/makers-/, (route) => released.then(() => route.continue()));
  const app = new App(page);
  await app.open(linkTo("S E", { mode: "check", work: "RR" }));
  await app.paste("S  E");
  release();
  await expect(page.getByLabel("Your answer")).toHaveValue("");
});

test("a file that comes late does not replace a later paste", async ({ app, page }) => {
  await page.evaluate(() => {
    const { readAsText } = FileReader.prototype;
    FileReader.prototype.readAsText = function (file) {
      window.read = () =>
        new Promise((done) => {
          this.addEventListener("loadend", () => setTimeout(done));
          readAsText.call(this, file);
        });
    };
  });
  await app.openFile("late.txt", "stt");
  await app.paste("S E");
  await page.evaluate(() => window.read());
  expect(await app.text()).toBe("S E");
});

test("a failed fetch is told, the page still plays, and a reload mends it", async ({ page }) => {
  const { app } = await openEarly(page, { refuses: true });
  const notice = page.getByText("A part of the page could not be fetched.");
  await expect(notice).toBeVisible();
  await app.button("Close").click();
  await app.button("States").click();
  await expect(notice).toBeVisible();
  await app.button("Close").click();
  await app.button("Board").click();
  await app.paste(example("level-1"));
  await expect(app.answer).toHaveText("1 turn");
  await page.getByRole("tab", { name: "Try it" }).click();
  await expect(notice).toBeVisible();
  await expect(app.modes.getByRole("tab", { selected: true })).toHaveText("Watch");
  await page.unrouteAll();
  await Promise.all([page.waitForEvent("load"), app.button("Reload").click()]);
  await app.enter("Try it");
  await expect(app.caption).toContainText("Walk to E.");
  expect(await app.text()).toBe(example("level-1"));
});
