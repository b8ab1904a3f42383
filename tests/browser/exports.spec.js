import { Canvas, loadImage } from "@napi-rs/canvas";
import { trace } from "mazetrace";
import { GifReader } from "omggif";
import { fitted } from "../../www/scene/framing.ts";
import { DARK, LIGHT } from "../../www/scene/palette.ts";
import { example, expect, test } from "./app.js";

const PNG = "This frame (PNG)";
const GIF = "The animation (GIF)";

/** A picture's bytes, and the words that were written on it, frame after frame. */
async function exported(app, label) {
  await app.page.evaluate(() => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    window.fillText ??= prototype.fillText;
    window.written = [];
    prototype.fillText = function (text, ...place) {
      window.written.push(text);
      window.fillText.call(this, text, ...place);
    };
  });
  const bytes = await app.exported(label);
  return { bytes, words: await app.page.evaluate(() => window.written.join(" ")) };
}

async function decoded(png) {
  const image = await loadImage(png);
  const context = new Canvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

function framesOf(bytes) {
  const gif = new GifReader(bytes);
  const data = new Uint8Array(4 * gif.width * gif.height);
  return Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, data);
    return { width: gif.width, height: gif.height, data: data.slice() };
  });
}

/** How many pixels have a colour, as nearly as a GIF keeps it, in a part given by shares. */
function count({ width, height, data }, colour, { left = 0, right = 1, top = 0, bottom = 1 } = {}) {
  const rgb = Buffer.from(colour.slice(1), "hex");
  let found = 0;
  for (let y = Math.floor(top * height); y < bottom * height; y++)
    for (let x = Math.floor(left * width); x < right * width; x++)
      if (rgb.every((value, at) => Math.abs(data[4 * (y * width + x) + at] - value) < 10)) found++;
  return found;
}

test("the text exports are what the command prints", async ({ app }) => {
  await app.paste("Homework\n\n2,3\ns,X,t\n.,.,.");
  const text = async (label) => `${await app.exported(label)}`;
  expect(await text("The map, as text")).toBe("2 3\nsXt\n...\n");
  expect(await text("The map, as a quoted list")).toBe('{ "sXt",\n  "..." }\n');
  expect(await text("The result (output.txt)")).toMatch(
    /^Start at .*\nTreasure at location row: 1, column: 3\n1 Treasure.*\n$/,
  );
  const lines = [{ version: 1 }, ...trace("sXt\n...")].map((line) => `${JSON.stringify(line)}\n`);
  expect(await text("The trace (JSON Lines)")).toBe(lines.join(""));
});

for (const [colorScheme, palette] of Object.entries({ light: LIGHT, dark: DARK })) {
  test(`the PNG is the board at twice its size, with the sentence: ${colorScheme}`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await app.follow(example("sample"), { position: 3 });
    await expect(app.caption).toContainText("Square 3 of 14");
    const { bytes, words } = await exported(app, PNG);
    const png = await decoded(bytes);
    expect(png.width).toBe(2 * ((await app.board.boundingBox()).width + 32));
    expect(words).toContain(await app.caption.textContent());
    const underTheBoard = { top: 1 - 80 / png.height };
    expect(count(png, palette.ink, underTheBoard)).toBeGreaterThan(500);
    expect(count(png, palette.background, underTheBoard)).toBeGreaterThan(70 * png.width);
  });
}

test("a PNG from a phone has room for all of a long sentence", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 664 });
  const heights = [];
  for (const position of [0, 9]) {
    await app.follow(`Step ${position}\n\n${example("dead-ends")}`, { position });
    await expect(app.caption).toContainText(position ? "Back." : "Ready.");
    const png = await decoded(await app.exported(PNG));
    expect(count(png, LIGHT.ink, { top: 1 - 20 / png.height })).toBe(0);
    heights.push(png.height);
  }
  expect(heights[1]).toBeGreaterThan(heights[0]);
});

for (const [layout, map, halves] of [
  ["side by side", example("sample"), [{ right: 0.5 }, { left: 0.5 }]],
  ["stacked", "s..X...t....\n.X...X...X..\n...X...X..t.", [{ bottom: 0.5 }, { top: 0.5 }]],
]) {
  test(`the PNG and the GIF of a comparison have both boards, ${layout}`, async ({ app, page }) => {
    await app.follow(map, { breadthFirst: true, position: 6, speed: "whole" });
    await expect(page.locator("figcaption")).toHaveCount(2);
    const png = await exported(app, PNG);
    const gif = await exported(app, GIF);
    for (const title of await page.locator("figcaption").allTextContents())
      for (const { words } of [png, gif]) expect(words).toContain(title);
    const still = await decoded(png.bytes);
    for (const picture of [still, framesOf(gif.bytes).at(-1)])
      for (const half of halves) expect(count(picture, LIGHT.wall, half)).toBeGreaterThan(3000);
    // Depth-first, all of the way back to the start is on the stack.
    const [ours, theirs] = halves.map((half) => count(still, LIGHT.stack, half));
    expect(ours).toBeGreaterThan(1.2 * theirs);
  });
}

test("the PNG and the GIF of the states show the graph", async ({ app, page }) => {
  await app.follow(example("example-0"), { diagram: true, position: 2, speed: "whole" });
  await expect(page.getByRole("option", { name: /^State 3,/ })).toBeVisible();
  const png = await exported(app, PNG);
  expect(png.words).toMatch(/0 turns .*State 1 .*1 turn .*State 2 .*2 turns .*State 3/);
  expect(png.words).toContain(await app.caption.textContent());
  const gif = await exported(app, GIF);
  expect(gif.words).toMatch(/State 1, 0 turns\..*State 2, 1 turn\..*State 3, 2 turns\./);
  for (const picture of [await decoded(png.bytes), framesOf(gif.bytes).at(-1)])
    for (const third of [0, 1, 2]) {
      const part = { left: third / 3, right: (third + 1) / 3 };
      expect(count(picture, LIGHT.route, part)).toBeGreaterThan(500);
    }
});

test("the pictures from Try it show the user's walk", async ({ app }) => {
  await app.paste("S  \n## \nE  \n");
  await app.enter("Try it");
  await app.press("ArrowRight", "ArrowRight", "ArrowDown");
  const { bytes, words } = await exported(app, GIF);
  expect(words).toMatch(/Move 1 of 3\..*Move 2 of 3\./);
  expect(words).not.toContain("State");
  const frames = framesOf(bytes);
  const png = await exported(app, PNG);
  expect(png.words).toContain(await app.caption.textContent());
  const onTheRight = { left: 0.6 };
  const lastRow = { top: 0.68 };
  expect(count(frames[0], LIGHT.route, onTheRight)).toBe(0);
  for (const picture of [frames.at(-1), await decoded(png.bytes)]) {
    expect(count(picture, LIGHT.route, onTheRight)).toBeGreaterThan(1000);
    expect(count(picture, LIGHT.route, lastRow)).toBe(0);
  }
});

test("the PNG from Draw has words for what it shows", async ({ app }) => {
  await app.follow(example("example-0"), { mode: "draw" });
  await app.enter("Draw");
  expect((await exported(app, PNG)).words).toContain("E takes 2 turns.");
});

for (const diagram of [false, true]) {
  test(`a hidden answer is in no picture of the ${diagram ? "states" : "board"}`, async ({
    app,
  }) => {
    await app.follow(example("example-2"), { hidden: true, diagram, position: 3, speed: "whole" });
    await expect(app.caption).toContainText("State 3, 1 turn.");
    for (const label of [PNG, "The animation so far (GIF)"]) {
      const { words } = await exported(app, label);
      expect(words).toContain("State 3, 1 turn.");
      expect(words).not.toMatch(/[3-7] turns/);
    }
    await app.button("Show the answer").click();
    expect((await exported(app, GIF)).words).toContain("7 turns");
  });
}

test("an exported GIF has a door in mid-swing", async ({ app }) => {
  await app.paste("S|#\n O \n#|E\n");
  const gif = new GifReader(await app.exported(GIF));
  const { x, y, scale } = fitted(
    { rows: 3, columns: 3 },
    { width: gif.width - 32, height: 480, ratio: 1, isLabelled: true },
  );
  const pixels = new Uint8Array(4 * gif.width * gif.height);
  const wing = Buffer.from(LIGHT.wing.slice(1), "hex");
  const isWing = (right, down) => {
    const at =
      4 *
      (Math.round(16 + y + (1.5 + down) * scale) * gif.width +
        Math.round(16 + x + (1.5 + right) * scale));
    return wing.every((value, channel) => Math.abs(pixels[at + channel] - value) < 20);
  };
  const poses = new Set();
  for (let frame = 0; frame < gif.numFrames(); frame++) {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    const pose = Object.entries({ upright: [0, -1], diagonal: [0.5, -0.5], flat: [1, 0] }).find(
      ([, at]) => isWing(...at),
    );
    if (pose) poses.add(pose[0]);
  }
  expect([...poses].sort()).toEqual(["diagonal", "flat", "upright"]);
});

test("making a GIF shows progress, and can be cancelled", async ({ app, page }) => {
  await app.paste(example("labyrinth"));
  await app.button("Share").click();
  await app.button(GIF).click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /0\.\d+/);
  await app.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("the PNG and the GIF hold the lesson and the legend, if those are ticked", async ({
  app,
  page,
}) => {
  const tick = async (label) => {
    await app.button("Share").click();
    await page.getByLabel(label).click();
    await page.keyboard.press("Escape");
  };
  await app.paste("#####\n#S.E#\n#####\n");
  await app.press("Home", "ArrowRight");
  expect((await exported(app, PNG)).words).toMatch(/^(?!.*take the oldest).*current square/);
  await tick("With the lesson");
  await tick("With the legend");
  for (const label of [PNG, GIF]) {
    const { words } = await exported(app, label);
    expect(words).toMatch(/take the oldest.*1 waiting.*row 2, column 3/);
    expect(words).not.toContain("current square");
  }
  const loopCount = async () => new GifReader(await app.exported(GIF)).loopCount();
  expect(await loopCount()).toBe(0);
  await tick("Play in a loop");
  expect(await loopCount()).toBe(null);
});
