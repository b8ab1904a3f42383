import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { LIGHT } from "../../www/scene/palette.ts";
import { example } from "../browser/driver.js";
import { test } from "./window.js";

/** The share of the board that has this colour. */
function shareOf(colour) {
  const canvas = document.querySelector("[aria-label=Board]");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const rgba = Number.parseInt(`${colour.slice(1)}ff`, 16);
  const bytes = new DataView(data.buffer);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (bytes.getUint32(at) === rgba) count++;
  return count / (canvas.width * canvas.height);
}

for (const [build, path] of [
  ["site", "./"],
  ["offline file", pathToFileURL("dist/mazetrace.html").href],
]) {
  test.describe(`the ${build}`, () => {
    test.beforeEach(({ tab }) => tab.open(path));

    test("solves a pasted map, and plays it", async ({ tab }) => {
      await tab.click("h1");
      await tab.paste(example("example-2"));
      await expect.poll(() => tab.read("[aria-label=Answer]")).toBe("7 turns");

      const seconds = () => tab.read("[aria-label=Timeline]", "valueAsNumber");
      const picture = () =>
        tab.evaluate(() => document.querySelector("[aria-label=Board]").toDataURL());
      const then = await seconds();
      const before = await picture();
      await expect.poll(seconds).toBeGreaterThan(then + 0.5);
      await expect.poll(async () => (await picture()) === before).toBe(false);
      for (const colour of [LIGHT.wall, LIGHT.background])
        expect(await tab.evaluate(shareOf, colour)).toBeGreaterThan(0.005);

      await tab.press("End");
      await expect.poll(() => tab.read(".caption")).toContain("Turn 7 of 7.");
    });

    test("takes a paste after a click on the board for a new map, and keeps it", async ({
      tab,
    }) => {
      const answer = () => tab.read("[aria-label=Answer]");
      await tab.click("h1");
      await tab.paste("s.t\n...");
      await expect.poll(answer).toBe("1 treasure");
      await tab.click(".editor");
      await tab.click("[aria-label=Board]");
      await tab.paste("stt\nttt");
      await expect.poll(answer).toBe("5 treasures");
      await tab.open(path);
      await expect.poll(answer).toBe("5 treasures");
    });

    test("closes the help at a click on its backdrop", async ({ tab }) => {
      await tab.click("[title='Rules and shortcuts']");
      await expect.poll(() => tab.read("dialog.help", "open")).toBe(true);
      await tab.clickAt(5, 300);
      await expect.poll(() => tab.read("dialog.help", "open")).toBe(false);
    });
  });
}

test("a right Python script passes", async ({ tab }) => {
  test.slow();
  await tab.open("./");
  await tab.click("h1");
  await tab.paste(example("sample"));
  await expect.poll(() => tab.read("[aria-label=Answer]")).toMatch(/treasures/);
  await tab.click("[aria-label=Mode] > :last-child");
  await expect.poll(() => tab.read(".program-pane .primary")).toMatch(/^Run/);
  await tab.click(".program-editor");
  await tab.paste(readFileSync("tests/browser/programs/treasure.py", "utf8"));
  await tab.click(".program-pane .primary");
  const outcome = () => tab.read("[aria-label=Verdict], .program-pane [role=alert]");
  await expect.poll(outcome, { timeout: 90_000 }).toBe("100 of 100 maps pass");
});
