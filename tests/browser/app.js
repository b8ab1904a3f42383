// The page, as the tests use it. Any error on its console fails the test.

import { deflateSync, inflateSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { fitted } from "../../www/scene/framing.ts";
import { Driver, example } from "./driver.js";

export { example, expect };

/** The address of a link to a map. */
export function linkTo(map, options) {
  const plain = { index: 0, mode: "watch", position: 0, speed: 1, order: "DRUL" };
  const shared = { map, ...plain, fine: false, hidden: false, breadthFirst: false, ...options };
  return `./#1.${deflateSync(JSON.stringify(shared)).toString("base64url")}`;
}

/** What a link holds. */
export function inLink(link) {
  return JSON.parse(inflateSync(Buffer.from(link.match(/#\d+\.([\w-]+)/)[1], "base64url")));
}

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

  /** Drags from one square of a board that fits to another. */
  async drag(size, from, to) {
    const box = await this.board.boundingBox();
    for (const [square, button] of [
      [from, "down"],
      [to, "up"],
    ]) {
      const { x, y } = await this.spot(size, ...square);
      await this.page.mouse.move(box.x + x, box.y + y);
      await this.page.mouse[button]();
    }
    await this.solved();
  }

  choice(label) {
    return this.page.getByRole("combobox", { name: label, exact: true });
  }

  /** Opens a link in this tab, as typing it in the address bar does. */
  async follow(map, options) {
    await this.page.goto(linkTo(map, options));
    await expect.poll(() => this.text()).toBe(map);
    await this.solved();
  }

  /** The texts of My maps, newest first. Each is opened as a user would. */
  async keptTexts(count) {
    const texts = [];
    await this.button("My maps").click();
    await expect(this.myMaps).toHaveCount(count);
    for (let index = 0; index < count; index++) {
      await this.myMaps.nth(index).getByRole("button").first().click();
      await this.button("My maps").click();
      await expect(this.myMaps.nth(index).locator("[aria-current=true]")).toBeVisible();
      texts.push(await this.text());
    }
    await this.page.keyboard.press("Escape");
    return texts;
  }

  /** Puts values in IndexedDB, given as `[store, value, key]`. */
  store(database, entries) {
    const put = async ([name, entries]) => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await done(indexedDB.open(name));
      for (const [store, value, key] of entries)
        await done(database.transaction(store, "readwrite").objectStore(store).put(value, key));
      database.close();
    };
    return this.page.evaluate(put, [database, entries]);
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
  /** If not, the test opens an address of its own. */
  opensThePage: [true, { option: true }],
  /** Opens the page in a tab. */
  openTab: async ({ context, opensThePage }, use) => {
    const errors = [];
    await use(async (page) => {
      const app = new App(page ?? (await context.newPage()));
      app.page.on("pageerror", (error) => errors.push(error.stack));
      app.page.on("console", (said) => said.type() === "error" && errors.push(said.text()));
      if (opensThePage) await app.open();
      return app;
    });
    expect(errors).toEqual([]);
  },
  app: async ({ page, openTab }, use) => use(await openTab(page)),
});

/** For a test of what plays by itself. All others run with reduced motion. */
export const movingTest = test.extend({ reducedMotion: "no-preference" });
