// Shows the editor's spaces, and colours the characters that mean something.

import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { PUZZLES } from "../../puzzles/index.ts";

const MARKS = ["space", "place", "thing"].map((name) => Decoration.mark({ class: `cm-${name}` }));
const MOST_MARKS = 4000;

function coloursOf(
  { state, visibleRanges }: EditorView,
  runs: RegExp,
  word: RegExp,
): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  let count = 0;
  for (const { from, to } of visibleRanges) {
    let start = from;
    for (const line of state.sliceDoc(from, to).split("\n")) {
      const isProse = word.test(line);
      for (const run of line.matchAll(runs)) {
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

export function colours() {
  const anyOf = (kind: "places" | "things" | "plain") =>
    Object.values(PUZZLES)
      .map(({ symbols }) => symbols[kind]?.replace(/\W/g, "\\$&"))
      .join("");
  const places = anyOf("places");
  const things = anyOf("things");
  const runs = new RegExp(`( +)|([${places}])|([${things}]+)`, "g");
  // Letters count only on a line with no words.
  const word = new RegExp(`((?![${places}${things}${anyOf("plain")}])[a-z]){2}`, "i");
  return EditorView.decorations.of((view) => coloursOf(view, runs, word));
}
