import { counted, numeral } from "../../../base/words.ts";
import { useLessonFrame, usePlayer } from "../../../player/ui/context.ts";
import { Icon } from "../../../widgets/icon.tsx";
import { LongList } from "../../../widgets/long-list.tsx";
import { Panel } from "../../../widgets/panel.tsx";
import { PseudoCode } from "../../../widgets/pseudo-code.tsx";
import type { DoorFilm, DoorFrame } from "../film/film.ts";
import { knownAfter, pushInto } from "../film/states.ts";
import { CODE, linesOf } from "./algorithm.ts";
import { RouteList } from "./route-list.tsx";
import { StatePanel } from "./state-panel.tsx";
import { Why } from "./why.tsx";

export function Lesson({ film }: { film: DoorFilm }) {
  const { diagram, isRushing, clock } = usePlayer();
  const frame = useLessonFrame(film);
  // While it plays, the board shows a wave of states at once.
  const isWave = frame.moment.kind === "state" && (isRushing.value || clock.isPlaying.value);
  const lit = linesOf(isWave ? film.frameAt({ ...frame.time, closeUp: false }) : frame);
  return (
    <>
      {diagram.value && <StatePanel frame={frame} />}
      <Panel title="The algorithm">
        <PseudoCode lines={CODE} lit={lit} />
        <p class="hint extra">
          A push on a wing’s side turns its door a quarter. A state is how the doors stand, and the
          region that the walker reaches without a push.
        </p>
      </Panel>
      <Queue frame={frame} />
      {!diagram.value && <RouteList frame={frame} />}
      {!diagram.value && <Why film={film} />}
    </>
  );
}

function Queue({ frame: { trace, step } }: { frame: DoorFrame }) {
  const { states } = trace;
  const first = Math.min(step, states.tried);
  const count = knownAfter(trace, first - 1) - first;
  // Long numbers leave no room for the word.
  const from = first < 1000 ? "from state" : "from";
  const row = (index: number) => {
    const state = first + index;
    const { door, spin } = pushInto(trace, state);
    return (
      <div class="row">
        State {numeral(state + 1)}{" "}
        {state > 0 && (
          <>
            <span class="hint">door {door + 1}</span>
            <Icon name={spin > 0 ? "clockwise" : "counter-clockwise"} />
            <span class="hint">
              {" "}
              {from} {numeral(states.parent[state] + 1)}
            </span>
          </>
        )}{" "}
        <span class="where">{counted(states.turns[state], "turn")}</span>
      </div>
    );
  };
  return (
    <Panel title="Queue" beside={`${numeral(count)} waiting`} class="list">
      <LongList label="Queue" count={count} rowsWanted={5} current={0} row={row} />
    </Panel>
  );
}
