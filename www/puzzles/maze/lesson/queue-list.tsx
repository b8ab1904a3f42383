import { useMemo } from "preact/hooks";
import { counted, numeral, placeOf } from "../../../base/words.ts";
import { costTo } from "../../../visits/nodes.ts";
import { Queue } from "../../../visits/queue.ts";
import { LongList } from "../../../widgets/long-list.tsx";
import { Panel } from "../../../widgets/panel.tsx";
import type { MazeFrame } from "../film/film.ts";

const H = "h: the moves to the end, if there were no walls.";
const TERMS: Record<string, string> = {
  "a-star": `g: the moves from the start. ${H} Ties go to the least h, then the oldest.`,
  greedy: `${H} Ties go to the oldest.`,
};

export function QueueList({ frame: { trace, step } }: { frame: MazeFrame }) {
  const queue = useMemo(() => new Queue(trace), [trace]);
  const waiting = useMemo(() => queue.after(step), [queue, step]);
  const title = trace.nodes.h ? "Priority queue" : "Queue";
  const row = (index: number) => {
    const square = waiting[index];
    const g = costTo(trace, square, step);
    const h = trace.nodes.h?.[square];
    const sum = trace.strategy === "a-star" ? `g ${g} + h ${h} = f ${g + (h ?? 0)}` : `h ${h}`;
    return (
      <div class="row">
        {placeOf(square, trace.columns)}{" "}
        <span class="where">{h === undefined ? counted(g, "move") : sum}</span>
      </div>
    );
  };
  return (
    <Panel title={title} beside={`${numeral(waiting.length)} waiting`} class="list">
      {trace.nodes.h && <p class="hint">{TERMS[trace.strategy]}</p>}
      <LongList label={title} count={waiting.length} rowsWanted={16} current={0} row={row} />
    </Panel>
  );
}
