// Picks among the maps of one text.

import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { Summary } from "#core";
import { range } from "../../base/maths.ts";
import { numeral } from "../../base/words.ts";
import { agrees, answerText } from "../../player/answer-words.ts";
import type { Player } from "../../player/player.ts";
import { Select } from "../../widgets/controls.tsx";
import { useWorkspace } from "../workspace/context.ts";

/** How many maps are listed at a time. */
const PAGE = 100;

export function Picker() {
  const workspace = useWorkspace();
  const { player } = workspace;
  const { recording, source } = player.recorder;
  const summaries = useSignal<Summary[]>([]);
  const first = useComputed(() => PAGE * Math.floor((recording.value?.index ?? 0) / PAGE));
  const text = useComputed(() => source.value.text);
  const settings = useComputed(() => source.value.settings);
  useSignalEffect(() => {
    summaries.value = [];
    const page = {
      text: text.value,
      settings: settings.value,
      index: first.value,
      length: PAGE,
    };
    const task = new AbortController();
    void player.recorder.solver.runApart("list", page, task.signal).then((result) => {
      if (result.kind === "done") summaries.value = result.value;
    });
    return () => task.abort();
  });

  const { count = 0, index = 0 } = recording.value ?? {};
  const end = Math.min(count, first.value + PAGE);
  const options = range(first.value, end).map((at): [number, string] => {
    const summary = player.answerGuard.unlessHidden(summaries.value[at - first.value]);
    return [
      at,
      `Map ${numeral(at + 1)} of ${numeral(count)}${summary ? described(summary, player) : ""}`,
    ];
  });
  if (first.value > 0) options.unshift([first.value - 1, "Earlier maps…"]);
  if (end < count) options.push([end, "Later maps…"]);
  const list = { value: index, options, onChoose: (chosen: number) => workspace.turnTo(chosen) };
  return <Select class="picker" label="Maps in this text" {...list} />;
}

function described(summary: Summary, player: Player): string {
  const { size, answer, stated } = summary;
  const ours =
    "errors" in answer
      ? "error"
      : "gaveUp" in answer
        ? "a long search"
        : answerText(summary, player);
  const theirs = stated === null ? "" : `, stated ${stated}`;
  const differs = agrees(summary) === false ? " (differs)" : "";
  return ` · ${size ? `${size[0]} × ${size[1]} · ` : ""}${ours}${theirs}${differs}`;
}
