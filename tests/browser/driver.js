// Works the page as a user would. The script that makes the docs' pictures uses it too.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { examples, initSync } from "#core";

initSync({ module: readFileSync("pkg/core_bg.wasm") });

export const GALLERY = examples();
export const example = (name) => readFileSync(`examples/${name}.txt`, "utf8");

export class Driver {
  constructor(page) {
    this.page = page;
    this.map = page.getByRole("textbox", { name: "Map", exact: true });
    this.answer = page.getByRole("status", { name: "Answer" });
    this.alert = page.getByRole("alert");
    this.timeline = page.getByRole("slider", { name: "Timeline" });
    this.board = page.getByRole("img", { name: "Board", exact: true });
    this.myMaps = page.getByRole("list", { name: "My maps" }).getByRole("listitem");
    this.modes = page.getByRole("tablist", { name: "Mode" });
    this.caption = page.locator(".caption");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async enter(mode) {
    const tab = this.modes.getByRole("tab", { name: mode, exact: true });
    const isInAMenu = await this.button(/^Mode:/).isVisible();
    if (isInAMenu) await this.button(/^Mode:/).click();
    await tab.click();
    if (isInAMenu) await expect(this.button(`Mode: ${mode}`)).toBeVisible();
    else await expect(tab).toHaveAttribute("aria-selected", "true");
  }

  /** Presses one of the header's buttons, most of which a phone has in a menu. */
  async useHeader(name) {
    if (!(await this.button(name).isVisible())) await this.button("More").click();
    await this.button(name).click();
  }

  /** The bytes of one of the Share menu's files. */
  async exported(label) {
    const download = this.page.waitForEvent("download");
    await this.button("Share").click();
    await this.button(label).click();
    return readFileSync(await (await download).path());
  }

  link({ withAnswer = false } = {}) {
    return this.copied("Copy link", withAnswer);
  }

  /** What an entry of the Share menu puts on the clipboard. Parallel tests share the real one. */
  async copied(label, withAnswer = false) {
    await this.page.evaluate(() => {
      window.copied = undefined;
      navigator.clipboard.write = async ([item]) => {
        window.copied = await (await item.getType("text/plain")).text();
      };
    });
    await this.button("Share").click();
    if (withAnswer) await this.page.getByLabel(/^Put .* in the link$/).check();
    await this.button(label).click();
    await expect(this.page.getByText(/^(Link|Code) copied/)).toBeVisible();
    return this.page.evaluate(() => window.copied);
  }

  async violations() {
    return (await new AxeBuilder({ page: this.page }).setLegacyMode().analyze()).violations;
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

  /** Pastes at the editor's cursor. */
  async pasteInEditor(text) {
    await this.map.evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const options = { clipboardData, bubbles: true, cancelable: true, composed: true };
      editor.dispatchEvent(new ClipboardEvent("paste", options));
    }, text);
    await this.solved();
  }

  /** Drops files, given as names and texts. */
  drop(files, target = this.page.locator("body")) {
    return target.evaluate((target, files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files))
        dataTransfer.items.add(new File([text], name));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, files);
  }

  async choose(name) {
    const { title } = GALLERY.find((each) => each.name === name);
    // The levels are in Try it.
    if (!name.startsWith("level-")) await this.useHeader("Examples");
    await this.button(title).click();
    await expect.poll(() => this.text()).toBe(example(name));
    await this.solved();
  }

  async readAs(puzzle) {
    await this.page.getByRole("combobox", { name: "Puzzle" }).selectOption(puzzle);
    await this.solved();
  }

  async reload() {
    await this.page.reload();
    await this.solved();
  }

  async openFile(name, bytes, mimeType = "text/plain") {
    const file = { name, mimeType, buffer: Buffer.from(bytes) };
    await this.page.locator(".map-pane input[type=file]").setInputFiles(file);
  }

  async text() {
    // The editor may come after the first picture.
    await this.page.locator(".editor .cm-content").waitFor({ state: "attached" });
    const lines = await this.page.locator(".editor .cm-line").allTextContents();
    return lines.join("\n").replace("Paste a map here", "");
  }

  /** Presses keys, and waits until the board rests. */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.rest();
  }

  rest() {
    return this.page.evaluate(async () => {
      const time = () => document.querySelector("[type=range]")?.value;
      for (let still = 0, last; still < 4; last = time()) {
        await new Promise(requestAnimationFrame);
        still = time() === last ? still + 1 : 0;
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

  async pixels() {
    // The board is painted in the frame after a change.
    await this.rest();
    return this.board.evaluate((canvas) => canvas.toDataURL());
  }
}
