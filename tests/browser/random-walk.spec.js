// Two tabs are used at random. Whatever the user made, and did not edit away, is in My maps after.

import { example, expect, test } from "./app.js";

const STEPS = 50;
const EXAMPLES = ["sample", "example-2", "example-0"];
const LINKED = ["s.t\n", "S E\n"];
const isOwn = (text) => ![...EXAMPLES, "example-6"].map(example).concat(LINKED, "").includes(text);

/** Each is given the tab, a number that was not used before, and a way to choose. */
const DEEDS = {
  paste: (app, number) => app.paste(`Map ${number}\n\ns.t\n...\n`),
  async type(app, number) {
    await app.map.press("ControlOrMeta+End");
    await app.page.keyboard.insertText(`\nNote ${number}\n\nst`);
    await app.map.blur();
  },
  async cut(app) {
    await app.map.press("ControlOrMeta+a");
    await app.page.keyboard.press("Backspace");
    await app.map.blur();
  },
  example: (app, _, choose) => app.choose(choose(EXAMPLES)),
  link: (app, _, choose) => app.follow(choose(LINKED)),
  undo: (app) => app.page.keyboard.press("ControlOrMeta+z"),
  async back(app) {
    await app.page.goBack();
    if (app.page.url() === "about:blank") await app.page.goForward();
  },
  reload: (app) => app.page.reload(),
};

/** Its turn comes after all that the page has asked of the store. */
async function listedTexts() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open("mazetrace"));
  const transaction = database.transaction(["infos", "texts"], "readwrite");
  const texts = await done(transaction.objectStore("texts").getAll());
  database.close();
  return texts;
}

for (const seed of [1, 2]) {
  test(`seed ${seed} loses no map`, async ({ app, openTab }) => {
    let state = seed;
    const choose = (some) => {
      state = (state * 48271) % 2147483647;
      return some[state % some.length];
    };
    const tabs = [app, await openTab()];
    const made = new Set();
    for (let step = 0; step < STEPS; step++) {
      const tab = choose(tabs);
      const deed = choose([...Object.keys(DEEDS), "paste", "type"]);
      const before = await tab.text();
      await DEEDS[deed](tab, step, choose);
      await tab.solved();
      await tab.page.evaluate(listedTexts);
      await tab.solved();
      const after = await tab.text();
      if (!["paste", "type", "undo"].includes(deed) || after === "") continue;
      if (deed === "type" || (before !== after && before.startsWith(after))) made.delete(before);
      if (isOwn(after)) made.add(after);
    }
    expect(made.size).toBeGreaterThan(5);
    await expect
      .poll(() => app.page.evaluate(listedTexts))
      .toEqual(expect.arrayContaining([...made]));
  });
}
