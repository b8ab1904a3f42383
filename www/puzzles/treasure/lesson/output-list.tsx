import { startLine, totalLine, treasureLine } from "#core";
import { rowAndColumn } from "../../../base/words.ts";
import { usePlayer } from "../../../player/ui/context.ts";
import type { VisitFrame } from "../../../visits/film.ts";
import { CopyButton } from "../../../widgets/copy-button.tsx";
import { LongList } from "../../../widgets/long-list.tsx";
import { Panel } from "../../../widgets/panel.tsx";

export function OutputList({ frame }: { frame: VisitFrame }) {
  const { film, step, after, hidesAhead, isWithheld } = frame;
  const { start, goals, columns } = film.trace;
  const { clock, recorder } = usePlayer();
  const printed = 1 + after.finds + Number(step === film.trace.steps.length);
  const wholeOutput = async () => {
    const result = await recorder.solver.runApart("output", recorder.current);
    if (result.kind !== "done") throw new Error("The output could not be made.");
    return result.value;
  };
  const line = (index: number): [text: string, step: number] => {
    if (index === 0) return [startLine(...rowAndColumn(start, columns)), 1];
    if (index > film.markCount) return [totalLine(film.markCount), film.length];
    return [treasureLine(...rowAndColumn(goals[index - 1], columns)), film.markAt(index - 1)];
  };
  const copy = !isWithheld && <CopyButton what="the whole output" text={wholeOutput} />;
  return (
    <Panel title="Output" beside={copy} class="extra list">
      <LongList
        label="Output"
        count={printed}
        rowsWanted={Math.min(hidesAhead ? Infinity : film.markCount + 2, 8)}
        current={printed - 1}
        row={(index) => <div class="row code">{line(index)[0]}</div>}
        onChoose={(index) => clock.show(line(index)[1])}
      />
    </Panel>
  );
}
