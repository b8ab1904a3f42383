import { readFileSync } from "node:fs";
import { example, expect, test } from "./app.js";

const quoted = (map) => `{ "${map.split("\n").slice(0, -1).join('",\n  "')}" }\n`;

test("a paste over an untouched example replaces it, and can be undone", async ({ app, page }) => {
  await app.map.click();
  await app.map.evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "S E");
    editor.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  await expect(app.answer).toHaveText("0 turns");
  await app.map.blur();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.answer).toHaveText("4 turns");
  expect(await app.text()).toBe(example("example-6"));
});

test("typing solves at once, and a broken text leaves no old answer", async ({ app, page }) => {
  await app.map.fill("s.t");
  await expect(app.answer).toHaveText("1 treasure");
  await page.keyboard.type("?");
  await expect(app.answer).toHaveText("No answer");
  await expect(app.button("Play")).toBeDisabled();
  await page.keyboard.press("Backspace");
  await page.keyboard.type("t");
  await expect(app.answer).toHaveText("2 treasures");
  await expect(app.button("Pause")).toBeVisible();
});

test("an error is underlined, and a click moves the cursor there", async ({ app, page }) => {
  await app.paste("😀 mine\n\ns😀..t\n..?..\n");
  await expect(page.locator(".cm-error")).toHaveText(["😀", "?"]);
  await expect(app.alert).toContainText("Unknown character “?”");
  await app.button("Error at line 4, column 3").click();
  await page.keyboard.press("Delete");
  expect(await app.text()).toBe("😀 mine\n\ns😀..t\n....\n");
});

test("a fix takes one click, and one undo takes it back", async ({ app }) => {
  const stripped = example("example-0").replace(/ +$/gm, "");
  await app.paste(stripped);
  await expect(app.answer).toHaveText("2 turns");
  await app.button("Write out the padding").click();
  expect(await app.text()).toBe(example("example-0"));
  await app.button("Undo").click();
  expect(await app.text()).toBe(stripped);
});

test("a collapsed example is one click from its animation", async ({ app }) => {
  await app.paste(quoted(example("example-2")).replace(/ +/g, " "));
  await expect(app.alert).toContainText("example 2");
  await app.button("Load the intact example 2").click();
  await expect(app.answer).toHaveText("7 turns");
  await expect(app.button("Pause")).toBeVisible();
});

test("the picker lists each map with its size, our answer and the stated one", async ({
  app,
  page,
}) => {
  await app.paste(
    `${quoted(example("example-0"))}Returns: 2\n${quoted(example("example-2"))}Returns: 6\n${quoted("S \n  \n|E\n")}`,
  );
  const picker = page.getByRole("combobox", { name: "Maps in this text" });
  await expect(picker.getByRole("option")).toHaveText([
    "Map 1 of 3 · 8 × 8 · 2 turns, stated 2",
    "Map 2 of 3 · 3 × 30 · 7 turns, stated 6 (differs)",
    "Map 3 of 3 · error",
  ]);
  await picker.selectOption("1");
  await expect(app.answer).toHaveText("7 turns");
  await expect(page.getByText("But the text says 6")).toBeVisible();
});

test("the switch overrides the puzzle", async ({ app, page }) => {
  await app.paste("S.\n.#");
  await expect(app.answer).toHaveText("0 treasures");
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption("doors");
  await expect(app.alert).toContainText("no end");
});

test("a file is decoded, whether opened or dropped", async ({ app, page }) => {
  await app.openFile(
    "map.txt",
    Buffer.from(`\ufeff${example("example-5")}`.replaceAll("\n", "\r\n"), "utf16le"),
  );
  await expect(app.answer).toHaveText("5 turns");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["stt"], "map.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(app.answer).toHaveText("2 treasures");
});

test("markup in a map or in a file's name stays text", async ({ app, page }) => {
  const markup = "<img src=x onerror=console.error(1)>";
  await app.paste(`${markup}\n\ns.<t`);
  expect(await app.text()).toBe(`${markup}\n\ns.<t`);
  await expect(app.alert).toContainText("“<”");
  await app.openFile(markup, [0x89, 0, 0, 0, 1]);
  await expect(app.alert).toContainText(`${markup} was not opened`);
  await expect(app.alert).toContainText("binary");
  await expect(page.locator("img")).toHaveCount(0);
  expect(await app.text()).toBe(`${markup}\n\ns.<t`);
});

test("the user's map survives a reload, and a look at the gallery", async ({ app, page }) => {
  const gallery = page.getByRole("combobox", { name: "Examples" });
  await app.paste("Mine\n\nsttt");
  await app.open();
  await expect(app.answer).toHaveText("3 treasures");
  await gallery.selectOption("example-2");
  await app.solved();
  await app.open();
  await expect(app.answer).toHaveText("7 turns");
  await gallery.selectOption({ label: "Your map" });
  expect(await app.text()).toBe("Mine\n\nsttt");
});

test("a map that was saved in format 1 opens whole", async ({ app, page }) => {
  const saved = JSON.parse(readFileSync("tests/fixtures/saved-v1.json", "utf8"));
  await page.evaluate(async (saved) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("keyval-store"));
    await done(
      database.transaction("keyval", "readwrite").objectStore("keyval").put(saved, "mazetrace"),
    );
  }, saved);
  await app.open();
  expect(await app.text()).toBe(saved.map);
  await expect(app.answer).toHaveText("2 treasures");
  await page
    .getByRole("combobox", { name: "Examples" })
    .selectOption({ label: "Your map before that" });
  expect(await app.text()).toBe(saved.earlier);
});
