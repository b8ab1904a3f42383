// The lesson of the search that is compared with the exercise's.

import { useMemo } from "preact/hooks";
import { counted, numeral, placeOf } from "../../../base/words.ts";
import { useLessonFrame, usePlayer } from "../../../player/ui/context.ts";
import { CallStack } from "../../../visits/call-stack.tsx";
import type { VisitFilm, VisitFrame } from "../../../visits/film.ts";
import { Queue } from "../../../visits/queue.ts";
import { sameMoment } from "../../../visits/same-moment.ts";
import { LongList } from "../../../widgets/long-list.tsx";
import { Panel } from "../../../widgets/panel.tsx";
import { PseudoCode } from "../../../widgets/pseudo-code.tsx";
import { EXERCISE } from "../film/comparing.ts";
import { breadthFirstCode, breadthFirstLines } from "./breadth-first.ts";
import { depthFirstCode, depthFirstLines } from "./depth-first.ts";

export function OtherSearch({ film, other }: { film: VisitFilm; other: VisitFilm }) {
  const { order } = usePlayer().comparison.variation.value ?? EXERCISE;
  const step = sameMoment(useLessonFrame(film), other).done;
  const frame = other.frameAt({ position: step, closeUp: true });
  return (
    <>
      {other.hasQueue ? (
        <BreadthFirst frame={frame} order={order} />
      ) : (
        <>
          <Panel title="The algorithm">
            <PseudoCode lines={depthFirstCode(order)} lit={depthFirstLines(frame, false)} />
          </Panel>
          <CallStack frame={frame} order={order} />
        </>
      )}
      <Finds film={film} frame={frame} />
    </>
  );
}

function BreadthFirst({ frame, order }: { frame: VisitFrame; order: string }) {
  const { trace, after } = frame;
  const queue = useMemo(() => new Queue(trace), [trace]);
  const waiting = queue.after(frame.step);
  const place = (square: number) => placeOf(square, trace.columns);
  const row = (index: number) => (
    <div class="row">
      {place(waiting[index])}{" "}
      <span class="where">{counted(trace.nodes.g[waiting[index]], "move")}</span>
    </div>
  );
  return (
    <>
      <Panel title="The algorithm">
        <PseudoCode lines={breadthFirstCode(order)} lit={breadthFirstLines(frame)} />
      </Panel>
      <Panel title="Queue" beside={`${numeral(waiting.length)} waiting`} class="list">
        <p class="hint">
          {after.visits > 0
            ? `This search has just taken ${place(after.square)}.`
            : "The start is first in line."}
        </p>
        <LongList label="Queue" count={waiting.length} rowsWanted={8} current={0} row={row} />
      </Panel>
    </>
  );
}

function Finds({ film, frame: { trace, after } }: { film: VisitFilm; frame: VisitFrame }) {
  const row = (index: number) => (
    <div class="row">
      {index + 1}. {placeOf(trace.goals[index], trace.columns)}
      <span class="where">
        {trace.goals[index] === film.trace.goals[index] ? "the same" : "differs"}
      </span>
    </div>
  );
  return (
    <Panel title="What it finds" class="extra list">
      {after.finds === 0 && <p class="hint">Nothing yet.</p>}
      <LongList
        label="Found by the other search"
        count={after.finds}
        rowsWanted={4}
        current={after.finds - 1}
        row={row}
      />
    </Panel>
  );
}
