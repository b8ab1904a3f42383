import { readFileSync } from "node:fs";
import { example, expect, test } from "./app.js";
import { A, RING } from "./maps.js";

const REPORT = readFileSync("tests/fixtures/selftest-v1.txt", "utf8");
const log = (visits) =>
  visits.replace(/\d+ \d+,?/g, (visit) => `visit ${visit.replace(",", "")}\n`);
const WITHOUT_LAST_COLUMN = log("4 1,4 2,3 2,2 2,2 3,2 4,3 4,4 4,1 4,1 3,2 1");

const titles = (page) => page.locator(".boards figcaption");

/** How many of a board's pixels have the colour that outlines a missed square. */
function redPixels(board) {
  return board.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff2f2fc6).length;
  });
}

test("pasted visits show both boards at the first difference", async ({ app, page }) => {
  const right = page.getByRole("img", { name: "The other search" });
  await app.paste(example("sample"));
  await app.paste(WITHOUT_LAST_COLUMN);
  await expect(app.answer).toHaveText("They first differ at visit 9");
  await expect(titles(page)).toHaveText(["Yours 9 visits", "Right 9 visits"]);
  await expect(app.caption).toContainText(
    "From row 4, column 4, right is open. Your search turns back",
  );
  await expect.poll(() => redPixels(app.board)).toBeGreaterThan(50);
  expect(await redPixels(right)).toBe(0);
  expect(await app.text()).toBe(example("sample"));
  expect(await app.violations()).toEqual([]);

  await app.step(-1);
  await expect(app.caption).toHaveText("Visit 8. So far they agree.");
  await app.press("End");
  await expect(titles(page)).toHaveText(["Yours 11 visits", "Right 14 visits"]);
  await app.button("Go to that moment").click();
  await expect(app.caption).toContainText("right is open");

  await app.enter("Watch");
  await expect(right).toBeHidden();
  await expect(app.answer).toHaveText("2 treasures");
  await app.enter("My program");
  await expect(app.answer).toHaveText("They first differ at visit 9");
});

test("visits that are pasted into the editor leave the map alone", async ({ app }) => {
  await app.paste(example("sample"));
  await app.pasteInEditor(WITHOUT_LAST_COLUMN);
  await expect(app.answer).toHaveText("They first differ at visit 9");
  expect(await app.text()).toBe(example("sample"));
});

test("a maze's visits play beside the search that they are most like", async ({ app, page }) => {
  await app.paste("#####\n#A..#\n#..B#\n#####");
  await app.paste(log("2 2,2 3,3 2,3 4"));
  await expect(app.answer).toHaveText("They first differ at visit 4");
  await expect(page.locator(".verdict")).toContainText(
    "It is most like breadth-first search, in the order right,",
  );
  await app.paste(log("2 2,3 2,3 3,3 4"));
  await expect(app.answer).toHaveText("They go the same way");
  await expect(page.locator(".verdict.agrees")).toContainText("All 4 visits are right.");
});

test("a dropped report opens the smallest failing map, and its mistake plays", async ({
  app,
  page,
}) => {
  await app.paste("S E");
  await app.drop({ "selftest.txt": REPORT });
  await expect(page.getByRole("status", { name: "Verdict" })).toHaveText("1 of 6 maps pass");
  await expect(page.getByText("It never enters the last column.", { exact: true })).toBeVisible();
  expect(await app.text()).toBe("1 3\ntst\n");
  await expect(titles(page).first()).toContainText("Yours");

  await app.button("Watch this mistake").click();
  await expect(titles(page).first()).toContainText("With the mistake");
  await expect(app.caption).toContainText("From row 3, column 3, right is open.");
  expect(await app.text()).toMatch(/^3 4/);
  await app.button("Stop watching").click();
  await expect(app.answer).toHaveText("They first differ at visit 2");

  await app.paste(example("example-0"));
  await expect(titles(page)).toHaveCount(0);
  await app.button("Show the smallest").click();
  await expect(app.answer).toHaveText("They first differ at visit 2");
  await app.button("Close report").click();
  await expect(page.getByLabel("Your answer")).toBeEmpty();
  await expect(app.answer).toHaveText("2 treasures");
  expect(await app.keptTexts(1)).toEqual(["S E"]);
});

test("a damaged report is refused with its line", async ({ app, page }) => {
  await app.drop({ "selftest.txt": REPORT.replace("cut", "what?") });
  await expect(page.getByText("Line 33: This line is no part of a report.")).toBeVisible();
  expect(await app.text()).toBe(example("example-6"));
});

test("each cause of a door answer can be watched", async ({ app, page }) => {
  await app.paste(example("example-0"));
  await app.enter("My program");
  await app.paste("-1");
  const cause = page.locator(".cause", { hasText: "turns-once" });
  await cause.getByRole("button", { name: "Watch this mistake" }).click();
  await expect(app.answer).toHaveText(/^They first differ at move \d+$/);
  await app.press("End");
  await expect(titles(page)).toHaveText([/^With the mistake 1 turn,/, /^Right 2 turns,/]);
  await app.button("Stop watching").click();
  await expect(app.answer).toHaveText("2 turns");
});

test("a right answer offers the self-test, in the language that is chosen", async ({
  app,
  page,
}) => {
  const saved = async (name) => {
    const download = page.waitForEvent("download");
    await app.button(`Download ${name}`).click();
    expect((await download).suggestedFilename()).toBe(name);
    return readFileSync(await (await download).path(), "utf8");
  };
  await app.enter("My program");
  await app.paste("4");
  await expect(page.getByText("One map proves little")).toBeVisible();
  await page.getByLabel("Language of the self-test").selectOption("java");
  expect(await saved("SelfTest.java")).toContain('{"S|. .O. .|E", "1"},');

  await app.paste(example("sample"));
  await expect(page.getByText('System.out.println("visit "')).toBeVisible();
  await page.getByLabel("Language of the line").selectOption("matlab");
  expect(await saved("selftest.m")).toMatch(/^function selftest\(name\)/);
});

test("both searches can be exported", async ({ app }) => {
  await app.paste("1 3\ntst");
  await app.paste(log("1 2,1 1"));
  await expect(app.answer).toHaveText("They first differ at visit 2");
  expect((await app.exported("The animation (GIF)")).toString("latin1", 0, 6)).toBe("GIF89a");
});

test("a crash in a report shows the program's own message", async ({ app, page }) => {
  const run = 'map\n"1 1"\n"s"\nerrors\n> error: rows is undefined\ncrashed\n';
  await app.drop({ "selftest.txt": `mazetrace self-test report 1\npuzzle treasure\n${run}` });
  await expect(page.locator(".verdict")).toContainText("error: rows is undefined");
});

test("visits that are pasted before their map are checked once it is there", async ({
  app,
  page,
}) => {
  await app.enter("My program");
  await app.paste("visit 4 1\nvisit 4 2");
  await expect(page.getByText("open the map that they are for")).toBeVisible();
  await app.paste(example("sample"));
  await expect(page.locator(".verdict")).toContainText("Visit 3 differs.");
});

test("an empty output gets a verdict, whether it is opened or dropped", async ({ app, page }) => {
  const empty = { name: "output.txt", mimeType: "text/plain", buffer: Buffer.alloc(0) };
  await app.paste(A);
  await app.enter("My program");
  for (const give of [
    () => page.locator(".panels input[type=file]").setInputFiles(empty),
    () => app.drop({ "output.txt": "" }),
  ]) {
    await page.getByLabel("Your answer").fill("4");
    await expect(page.locator(".verdict")).toContainText("Right");
    await give();
    await expect(page.locator(".verdict.differs")).toContainText("the program wrote nothing");
  }
});

test("a maze's program may try any order, and may be the search that is chosen", async ({
  app,
  page,
}) => {
  await app.paste(RING);
  await app.enter("My program");
  await app.paste("visit 2 2\nvisit 2 3\nvisit 3 2\nvisit 2 4");
  await expect(page.locator(".verdict.agrees")).toContainText(
    "breadth-first search, in the order right, down",
  );
  await app.choice("Search").selectOption("Depth-first");
  await page.getByLabel("Your answer").fill("DDRRUU");
  await expect(page.locator(".verdict.agrees")).toContainText("The shortest route has 2 moves.");
});
