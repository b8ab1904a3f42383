// The page, as the tests use it. Any error on its console fails the test.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { fitted } from "../../www/scene/camera.ts";

export { expect };

export const example = (name) => readFileSync(`examples/${name}.txt`, "utf8");

export class App {
  constructor(page) {
    this.page = page;
    this.map = page.getByRole("textbox", { name: "Map", exact: true });
    this.answer = page.getByRole("status", { name: "Answer" });
    this.alert = page.getByRole("alert");
    this.timeline = page.getByRole("slider", { name: "Timeline" });
    this.board = page.getByRole("img", { name: "Board", exact: true });
    this.caption = page.locator(".caption");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async open(path = "./") {
    await this.page.goto(path);
    await this.solved();
    await this.page.evaluate(() => document.fonts.ready);
  }

  async solved() {
    await expect(this.answer).toHaveAttribute("aria-busy", "false");
  }

  /** Pastes on the page, outside the editor. Parallel tests share the clipboard, so it is left alone. */
  async paste(text) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
    await this.solved();
  }

  async openFile(name, bytes) {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(bytes) };
    await this.page.locator("input[type=file]").setInputFiles(file);
  }

  async text() {
    return (await this.page.locator(".cm-line").allTextContents()).join("\n");
  }

  /** Presses keys, and waits until the board rests. */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.rest();
  }

  rest() {
    return this.timeline.evaluate(async (slider) => {
      for (let still = 0, last; still < 4; last = slider.value) {
        await new Promise(requestAnimationFrame);
        still = slider.value === last ? still + 1 : 0;
      }
    });
  }

  async step(count) {
    await this.press(...Array(Math.abs(count)).fill(count > 0 ? "ArrowRight" : "ArrowLeft"));
  }

  async seconds() {
    return Number(await this.timeline.inputValue());
  }

  async duration() {
    return Number(await this.timeline.getAttribute("max"));
  }

  seek(seconds) {
    return this.timeline.evaluate((slider, seconds) => {
      slider.value = seconds;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }, seconds);
  }

  pixels() {
    return this.board.evaluate((canvas) => canvas.toDataURL());
  }

  /** Where a row and a column, counted from 1, lie on a board that fits. */
  async spot(size, row, column) {
    const viewport = await this.board.evaluate(({ parentElement }) => ({
      width: parentElement.clientWidth,
      height: parentElement.clientHeight,
      ratio: devicePixelRatio,
      isLabelled: true,
    }));
    const { x, y, scale } = fitted(size, viewport);
    return { x: x + (column - 0.5) * scale, y: y + (row - 0.5) * scale };
  }

  async colourAt(size, row, column) {
    const read = (canvas, { x, y }) => {
      // Reading the board itself would change how the browser draws it.
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy.drawImage(canvas, -Math.floor(x * devicePixelRatio), -Math.floor(y * devicePixelRatio));
      return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    };
    const rgb = await this.board.evaluate(read, await this.spot(size, row, column));
    return `#${Buffer.from(rgb).toString("hex")}`;
  }
}

export const test = base.extend({
  app: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const app = new App(page);
    await app.open();
    await use(app);
    expect(errors).toEqual([]);
  },
});
