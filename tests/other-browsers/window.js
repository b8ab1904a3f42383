// A browser's window, worked by the X server's own mouse, keys and clipboard.

import { execFileSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";
import { preview } from "vite";
import { ENGINES } from "./engines.js";

const xdotool = (...args) => execFileSync("xdotool", args.map(String));

class Window {
  constructor({ goto, evaluate }, site) {
    Object.assign(this, { goto, evaluate, site });
  }

  /** A property of the first element that matches. */
  read(selector, property = "textContent") {
    const read = (selector, property) => document.querySelector(selector)?.[property];
    return this.evaluate(read, selector, property);
  }

  async open(path) {
    await this.goto(new URL(path, this.site).href);
    await expect.poll(() => this.read("[aria-label=Answer]", "ariaBusy")).toBe("false");
  }

  /** Clicks the middle of an element. */
  async click(selector) {
    const { x, y } = await this.evaluate((selector) => {
      const element = document.querySelector(selector);
      element.scrollIntoView({ block: "nearest" });
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    }, selector);
    await this.clickAt(x, y);
  }

  async clickAt(x, y) {
    const [left, top] = await this.#corner();
    await this.#input(
      "mouseup",
      "mousemove",
      Math.round(left + x),
      Math.round(top + y),
      "click",
      1,
    );
  }

  press(keys) {
    return this.#input("keyup", "key", keys);
  }

  paste(text) {
    // It stays behind to hold the clipboard, and so must not hold a pipe.
    execFileSync("xclip", ["-selection", "clipboard"], {
      input: text,
      stdio: ["pipe", "ignore", "ignore"],
    });
    return this.#input("paste", "key", "ctrl+v");
  }

  /** Where the page's top left corner is on the screen. Only a mouse event tells that in both. */
  async #corner() {
    xdotool("mousemove", 0, 0);
    const { clientX, clientY } = await this.#input("mousemove", "mousemove", 300, 300);
    return [300 - clientX, 300 - clientY];
  }

  /** Runs xdotool, and waits until the page has had an event of this type. */
  async #input(type, ...args) {
    await this.evaluate((type) => {
      window.heard = null;
      const hear = ({ clientX, clientY }) => {
        window.heard = { clientX, clientY };
      };
      addEventListener(type, hear, { capture: true, once: true });
    }, type);
    xdotool(...args);
    const heard = () => this.evaluate(() => window.heard);
    await expect.poll(heard, `the page hears a ${type}`).not.toBeNull();
    return heard();
  }
}

/** The engine is the one that the project is named after. It takes seconds to start, so tests share it. */
export const test = base.extend({
  tab: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
    async ({}, use, { project }) => {
      const server = await preview({ preview: { port: 0 }, logLevel: "silent" });
      const engine = await ENGINES[project.name]();
      await use(new Window(engine, server.resolvedUrls.local[0]));
      await engine.close();
      await server.close();
    },
    { scope: "worker" },
  ],
});
