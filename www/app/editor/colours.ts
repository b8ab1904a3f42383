// Shows the editor's spaces, and colours the characters that mean something.

import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin } from "@codemirror/view";

const MARKS = ["space", "place", "thing"].map((name) => Decoration.mark({ class: `cm-${name}` }));
/** Letters count only on a line with no words. */
const RUNS = /( +)|([SEs])|([-|Ot]+)/g;
const WORD = /[a-df-npqruvwyz]{2}/i;
const MOST_MARKS = 4000;

function coloursOf({ state, visibleRanges }: EditorView): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  let count = 0;
  for (const { from, to } of visibleRanges) {
    let start = from;
    for (const line of state.sliceDoc(from, to).split("\n")) {
      const isProse = WORD.test(line);
      for (const run of line.matchAll(RUNS)) {
        if (++count > MOST_MARKS) return Decoration.none;
        const kind = run.findLastIndex(Boolean) - 1;
        const at = start + run.index;
        if (kind === 0 || !isProse) marks.add(at, at + run[0].length, MARKS[kind]);
      }
      start += line.length + 1;
    }
  }
  return marks.finish();
}

export const colours = ViewPlugin.define(
  (view) => ({
    marks: coloursOf(view),
    update({ view, docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.marks = coloursOf(view);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);
