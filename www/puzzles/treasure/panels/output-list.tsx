import { startLine, totalLine, treasureLine } from "#core";
import { rowAndColumn } from "../../../base/words.ts";
import { useFrame, usePlayer } from "../../../player/ui/context.ts";
import type { VisitFilm } from "../../../visits/film.ts";
import { Button } from "../../../widgets/controls.tsx";
import { CopyButton } from "../../../widgets/copy-button.tsx";
import { LongList } from "../../../widgets/long-list.tsx";

export function OutputList({ film }: { film: VisitFilm }) {
  const { start, goals, columns } = film.trace;
  const { clock, recorder, environment, hidesAnswer, isWithheld } = usePlayer();
  const last = film.trace.steps.length;
  const printed = useFrame(film, ({ after, step }) => 1 + after.finds + Number(step === last)) ?? 0;
  const wholeOutput = async () => {
    const result = await (await environment.fullSolver())?.runApart("output", recorder.current);
    if (result?.kind !== "done") throw new Error("The output could not be made.");
    return result.value;
  };
  const line = (index: number): [text: string, step: number] => {
    if (index === 0) return [startLine(...rowAndColumn(start, columns)), 1];
    if (index > film.markCount) return [totalLine(film.markCount), film.length];
    return [treasureLine(...rowAndColumn(goals[index - 1], columns)), film.markAt(index - 1)];
  };
  const row = (index: number) => {
    const [text, step] = line(index);
    return <Button text={text} class="row code" onClick={() => clock.show(step)} />;
  };
  return (
    <section class="panel">
      <div class="heading-row">
        <h2>Output</h2>
        {!isWithheld.value && <CopyButton what="the whole output" text={wholeOutput} />}
      </div>
      <LongList
        label="Output"
        count={printed}
        rowsShown={Math.min(hidesAnswer.value ? 6.5 : film.markCount + 2, 9.5)}
        current={printed - 1}
        row={row}
      />
    </section>
  );
}
