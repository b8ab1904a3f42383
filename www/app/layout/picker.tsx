// Picks among the maps of one text.

import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { Summary } from "#core";
import { numeral } from "../../base/words.ts";
import { useWorkspace } from "../workspace/context.ts";
import { agrees, answerText } from "./answer-words.ts";

/** How many maps are listed at a time. */
const PAGE = 100;

export function Picker() {
  const { player, editor } = useWorkspace();
  const { recording, source, solver } = player.recorder;
  const summaries = useSignal<Summary[]>([]);
  const first = useComputed(() => PAGE * Math.floor((recording.value?.index ?? 0) / PAGE));
  const text = useComputed(() => source.value.text);
  const puzzle = useComputed(() => source.value.puzzle);
  useSignalEffect(() => {
    summaries.value = [];
    const lister = solver.fork();
    void lister
      .run("list", { text: text.value, puzzle: puzzle.value, index: first.value, length: PAGE })
      .then((outcome) => {
        if (outcome.kind === "done") summaries.value = outcome.value;
      });
    return () => lister.close();
  });

  const { count = 0, index = 0 } = recording.value ?? {};
  const end = Math.min(count, first.value + PAGE);
  const choose = (chosen: number) => {
    const summary = summaries.value[chosen - first.value];
    if (summary) editor.scrollTo(summary.place);
    void player.load({ index: chosen });
  };
  return (
    <select
      class="picker"
      aria-label="Maps in this text"
      value={index}
      onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
    >
      {first.value > 0 && <option value={first.value - 1}>Earlier maps…</option>}
      {Array.from({ length: end - first.value }, (_, offset) => (
        <option key={first.value + offset} value={first.value + offset}>
          {`Map ${numeral(first.value + offset + 1)} of ${numeral(count)}${player.hidesAnswer.value ? "" : described(summaries.value[offset])}`}
        </option>
      ))}
      {end < count && <option value={end}>Later maps…</option>}
    </select>
  );
}

function described(summary: Summary | undefined): string {
  if (!summary) return "";
  const { size, answer, stated } = summary;
  const ours =
    "errors" in answer ? "error" : "gaveUp" in answer ? "a long search" : answerText(summary);
  const theirs = stated === null ? "" : `, stated ${stated}`;
  const differs = agrees(summary) === false ? " (differs)" : "";
  return ` · ${size ? `${size[0]} × ${size[1]} · ` : ""}${ours}${theirs}${differs}`;
}
