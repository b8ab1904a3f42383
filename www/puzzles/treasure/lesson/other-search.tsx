// The lesson of the search that is compared with the exercise's.

import { placeOf } from "../../../base/words.ts";
import { useLessonFrame, usePlayer } from "../../../player/ui/context.ts";
import { Algorithm, Waiting } from "../../../player/ui/notes.tsx";
import { CallStack } from "../../../visits/call-stack.tsx";
import type { VisitFilm, VisitFrame } from "../../../visits/film.ts";
import { sameMoment } from "../../../visits/same-moment.ts";
import { waitingIn } from "../../../visits/waiting.ts";
import { LongList } from "../../../widgets/long-list.tsx";
import { Panel } from "../../../widgets/panel.tsx";
import { EXERCISE } from "../film/comparing.ts";
import { breadthFirstCode, breadthFirstLine } from "./breadth-first.ts";
import { depthFirstCode, depthFirstLine } from "./depth-first.ts";

export function OtherSearch({ film, other }: { film: VisitFilm; other: VisitFilm }) {
  const { order } = usePlayer().comparison.variation.value ?? EXERCISE;
  const step = sameMoment(useLessonFrame(film), other).done;
  const frame = other.frameAt({ position: step, closeUp: true });
  return (
    <>
      {other.hasQueue ? (
        <>
          <Algorithm code={breadthFirstCode(order)} line={breadthFirstLine(frame)} />
          <Waiting list={waitingIn(frame)} rowsWanted={8} />
        </>
      ) : (
        <>
          <Algorithm code={depthFirstCode(order)} line={depthFirstLine(frame)} />
          <CallStack frame={frame} order={order} />
        </>
      )}
      <Finds film={film} frame={frame} />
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
