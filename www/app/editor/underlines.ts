// Underlines the places of diagnostics in the editor.

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { Diagnostic, Place } from "#core";

/** The core counts characters and skips a byte-order mark. The editor counts UTF-16 units. */
function offsetOf(doc: Text, lineNumber: number, column: number): number {
  const { from, text } = doc.line(Math.min(lineNumber, doc.lines));
  let at = from === 0 && text.startsWith("\ufeff") ? 1 : 0;
  for (let left = column - 1; left > 0 && at < text.length; left--) {
    at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  }
  return from + at;
}

export function rangeOf(doc: Text, { line, column, endLine, endColumn }: Place) {
  return { from: offsetOf(doc, line, column), to: offsetOf(doc, endLine, endColumn) };
}

export const showDiagnostics = StateEffect.define<Diagnostic[]>();

function underlinesOf(doc: Text, diagnostics: Diagnostic[]) {
  const placed = diagnostics.filter(({ code }) => code !== "no-map");
  const marks = placed.flatMap((said) =>
    [said, said.related].flatMap((place) => {
      if (!place) return [];
      const { from, to } = rangeOf(doc, place);
      const line = Decoration.line({ class: `cm-line-${said.severity}` }).range(
        doc.lineAt(from).from,
      );
      const mark = Decoration.mark({
        class: `cm-${said.severity}`,
        attributes: { title: said.message },
      });
      return from < to ? [line, mark.range(from, to)] : [line];
    }),
  );
  return Decoration.set(marks, true);
}

export const underlines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const news = effects.find((effect) => effect.is(showDiagnostics));
    return news ? underlinesOf(newDoc, news.value) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
