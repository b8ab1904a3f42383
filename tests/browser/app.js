// The page, as the tests use it. Any error on its console fails the test.

import { test as base, expect } from "@playwright/test";
import { fitted } from "../../www/scene/framing.ts";
import { Driver, example } from "./driver.js";

export { example, expect };

export class App extends Driver {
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
    await this.rest();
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
