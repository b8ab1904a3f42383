import "fake-indexeddb/auto";
import { EditorState } from "@codemirror/state";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, test, vi } from "vitest";
import { changeOf } from "../../www/app/editor/change.ts";
import { Library } from "../../www/app/library/library.ts";
import { MyMaps } from "../../www/app/library/my-maps.ts";
import { example } from "./harness.js";

const MINE = "s.t.\n.XX.\nt..t\n....\n";

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
});

/** A tab's library, with a text that is changed as the editor would. */
function openTab() {
  const myMaps = new MyMaps();
  const library = new Library(myMaps);
  let state = EditorState.create();
  const edit = (from, to, insert, cause, origin) => {
    const transaction = state.update({ changes: { from, to, insert } });
    const step = { changes: transaction.changes, before: state.doc, after: transaction.newDoc };
    state = transaction.state;
    library.onChange(changeOf(step, cause), origin);
  };
  const show = (text, origin) => edit(0, state.doc.length, text, undefined, origin);
  const entries = () => myMaps.refresh().then(() => myMaps.entries.value);
  return {
    myMaps,
    show,
    entries,
    type: (text) => edit(state.doc.length, undefined, text),
    cut: (count, cause) => edit(state.doc.length - count, state.doc.length, "", cause),
    rename: (name) => myMaps.rename(library.ownId.value, name),
    async open(name) {
      const { id } = (await entries()).find((entry) => entry.name === name);
      const { text, origin } = await library.find({ map: id });
      show(text, origin);
    },
    /** Names and texts, in no order of time. */
    async kept() {
      const maps = await Promise.all((await entries()).map(({ id }) => myMaps.get(id)));
      return maps.map(({ name, text }) => (name ? `${name}: ${text}` : text)).sort();
    },
  };
}

test("a run of cuts in one map does not reach into the next", async () => {
  const tab = openTab();
  tab.show(MINE);
  await tab.rename("Mine");
  tab.show("S   E");
  tab.cut(1);
  await tab.open("Mine");
  tab.cut(5, "drawn");
  expect(await tab.kept()).toEqual([`Mine: ${MINE}`, "S   ", MINE.slice(0, -5)]);
});

test("a text that a link once showed can be the user's own", async () => {
  const tab = openTab();
  tab.show(MINE, { preview: { name: "A shared map" } });
  tab.show(example("sample"));
  expect(await tab.kept()).toEqual([]);
  tab.show(MINE);
  tab.type("Q");
  tab.cut(1);
  expect(await tab.kept()).toEqual([MINE]);
});

test("one text in two tabs is listed once, until one of them edits it", async () => {
  const tabs = [openTab(), openTab()];
  for (const tab of tabs) tab.show(MINE);
  await tabs[1].entries();
  expect(await tabs[0].kept()).toEqual([MINE]);
  tabs[0].type("XXXX");
  expect(await tabs[0].kept()).toEqual([MINE, `${MINE}XXXX`]);
});

test("deleting a line of the list deletes its copies", async () => {
  const tab = openTab();
  for (const text of [MINE, "S E", MINE]) tab.show(text);
  await tab.myMaps.delete((await tab.entries()).find(({ copies }) => copies.length > 0));
  expect(await tab.kept()).toEqual(["S E"]);
});

test("a changed example that was named stays when the change is taken back", async () => {
  const tab = openTab();
  tab.show(example("sample"));
  tab.type("t");
  await tab.rename("Week 3");
  tab.cut(1);
  expect(await tab.kept()).toEqual([`Week 3: ${example("sample")}t`]);
});

test("a deleted map comes back whole, even if it was edited on", async () => {
  const tab = openTab();
  tab.show(MINE);
  await tab.rename("Mine");
  await tab.myMaps.delete((await tab.entries())[0]);
  tab.type("tttt");
  await tab.myMaps.undelete();
  expect(await tab.kept()).toEqual([`Mine: ${MINE}`, `${MINE}tttt`]);
});

test("a rename finds a map that another tab has edited since", async () => {
  const tab = openTab();
  const other = openTab();
  tab.show(MINE);
  await tab.rename("Mine");
  await tab.entries();
  await other.open("Mine");
  other.type("tttt");
  await other.entries();
  await tab.rename("Ours");
  expect(await tab.kept()).toEqual([`Ours: ${MINE}tttt`]);
});

test("with a store that fails, a map that is opened and edited stays one, and the user is told", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const tab = openTab();
  tab.show(MINE);
  await tab.rename("Mine");
  await tab.open("Mine");
  tab.type("tttt");
  expect([await tab.kept(), tab.myMaps.hasFailed.value]).toEqual([[`Mine: ${MINE}tttt`], true]);
  expect(await tab.myMaps.all()).toMatchObject({ maps: [{ name: "Mine" }], isWhole: false });
});
