import { useComputed } from "@preact/signals";
import { startLine, totalLine, treasureLine } from "#full";
import { clock, currentSource, frame, hidesAnswer, solver } from "../../../app/session.ts";
import { positionOf } from "../../../base/words.ts";
import { isWithheld } from "../../../player/answer-visibility.ts";
import { CopyButton } from "../../../widgets/copy-button.tsx";
import { LongList } from "../../../widgets/long-list.tsx";
import type { TreasureFilm } from "../film.ts";

async function wholeOutput(): Promise<string> {
  const outcome = await solver.runApart("output", currentSource());
  if (outcome.kind !== "done") throw new Error("The output could not be made.");
  return outcome.value;
}

export function OutputList({ film }: { film: TreasureFilm }) {
  const { start, treasures, columns } = film.trace;
  const printed = useComputed(() => {
    const now = frame.value;
    return now?.puzzle === "treasure"
      ? 1 + now.after.finds + Number(now.step === now.trace.steps.length)
      : 0;
  });
  const line = (index: number): [text: string, step: number] => {
    if (index === 0) return [startLine(...positionOf(start, columns)), 1];
    if (index > film.markCount) return [totalLine(film.markCount), film.length];
    return [treasureLine(...positionOf(treasures[index - 1], columns)), film.markAt(index - 1)];
  };
  const row = (index: number) => {
    const [text, step] = line(index);
    return (
      <button type="button" class="row code" onClick={() => clock.show(step)}>
        {text}
      </button>
    );
  };
  return (
    <section class="panel">
      <div class="heading-row">
        <h2>Output</h2>
        {!isWithheld.value && <CopyButton what="the whole output" text={wholeOutput} />}
      </div>
      <LongList
        label="Output"
        count={printed.value}
        rowHeight={24}
        rowsShown={Math.min(hidesAnswer.value ? 6.5 : film.markCount + 2, 9.5)}
        current={printed.value - 1}
        row={row}
      />
    </section>
  );
}
