// The door search as a picture: a column for each number of turns. Only what shows is made.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { clamp, countWhile, range } from "../../../base/maths.ts";
import { counted, numeral } from "../../../base/words.ts";
import { useFrame, usePlayer } from "../../../player/ui/context.ts";
import { useSize } from "../../../widgets/use-size.ts";
import type { DoorFilm } from "../film.ts";
import { chainTo, pushInto } from "../states.ts";
import { Thumbnail } from "./thumbnail.tsx";

const WIDTH = 68;
const COLUMN = WIDTH + 30;
const MARGIN = 6;
const HEADING = 24;

/** Where each state stands. */
function layOut({ trace: { states, maze } }: DoorFilm) {
  const height = clamp(Math.round((WIDTH * maze.rows) / maze.columns), 26, 56);
  const pitch = height + 12;
  const firsts = range(0, states.turns[states.turns.length - 1] + 2).map((turns) =>
    countWhile(states.turns.length, (state) => states.turns[state] < turns),
  );
  const spotOf = (state: number) => ({
    x: MARGIN + states.turns[state] * COLUMN,
    y: HEADING + (state - firsts[states.turns[state]]) * pitch,
  });
  return { height, pitch, firsts, spotOf };
}

function nameOf({ trace }: DoorFilm, state: number): string {
  const name = `State ${state + 1}, ${counted(trace.states.turns[state], "turn")}`;
  if (state === 0) return name;
  return `${name}, door ${pushInto(trace, state).door + 1} from state ${trace.states.parent[state] + 1}`;
}

export function States({ film }: { film: DoorFilm }) {
  const player = usePlayer();
  const { trace } = film;
  const { states } = trace;
  const { height, pitch, firsts, spotOf } = useMemo(() => layOut(film), [film]);
  const scroller = useRef<HTMLDivElement>(null);
  const size = useSize(scroller).value;
  const [scroll, setScroll] = useState({ x: 0, y: 0 });
  const readScroll = () =>
    setScroll({ x: scroller.current?.scrollLeft ?? 0, y: scroller.current?.scrollTop ?? 0 });
  const current = useFrame(film, ({ step }) => Math.min(step, states.tried) - 1) ?? -1;
  // A state exists from the moment that its parent is tried.
  const known = countWhile(states.parent.length, (state) => states.parent[state] <= current);
  const chain = new Set(
    trace.ending === "reached" && !player.isWithheld.value ? chainTo(trace, states.tried - 1) : [],
  );

  // While states rush by, the view keeps to the top of their column.
  const latest = Math.max(current, 0);
  const followed = spotOf(player.isRushing.value ? firsts[states.turns[latest]] : latest);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = element;
    const x = clamp(scrollLeft, followed.x + 2 * COLUMN - clientWidth - 12, followed.x - COLUMN);
    const y = clamp(scrollTop, followed.y + pitch - clientHeight, followed.y - HEADING);
    element.scrollTo(x, y);
    readScroll();
  }, [followed.x, followed.y, pitch]);

  const columnCount = states.turns[known - 1] + 1;
  const lengthOf = (turns: number) => Math.min(firsts[turns + 1], known) - firsts[turns];
  const span = (start: number, room: number, stride: number, count: number) => {
    const first = Math.max(0, Math.floor((start - MARGIN) / stride) - 1);
    return range(first, Math.min(count, Math.ceil((start + room) / stride) + 1));
  };
  const columns = span(scroll.x, size.width, COLUMN, columnCount);
  const shown = columns.flatMap((turns) =>
    span(scroll.y, size.height, pitch, lengthOf(turns)).map((row) => firsts[turns] + row),
  );
  const tallest = (length: (turns: number) => number) =>
    HEADING + pitch * Math.max(...firsts.slice(0, -1).map((_, turns) => length(turns)));
  const extent = {
    width: `${columnCount * COLUMN - 30 + 2 * MARGIN}px`,
    height: `${tallest(lengthOf)}px`,
  };

  const show = (state: number) => {
    if (state < states.tried) return player.clock.show(state + 1);
    const lead = `State ${numeral(state + 1)}, ${counted(states.turns[state], "turn")}.`;
    const rest = "It was still waiting when the search ended.";
    player.show({ frame: film.stateFrame(state), sentence: [lead, rest] });
  };
  const edgeTo = (state: number) => {
    const [from, to] = [spotOf(states.parent[state]), spotOf(state)];
    const [x, y, start] = [from.x + WIDTH, to.y + height / 2, from.y + height / 2];
    return (
      <g key={state} class={chain.has(state) ? "winning" : ""}>
        <path d={`M${x} ${start}C${x + 10} ${start} ${x + 2} ${y} ${x + 14} ${y}H${to.x}`} />
        <text x={to.x - 4} y={y - 4}>
          {pushInto(trace, state).door + 1}
        </text>
      </g>
    );
  };
  const room = 14 + tallest((turns) => firsts[turns + 1] - firsts[turns]);
  return (
    <>
      <div
        class="states"
        ref={scroller}
        style={{ height: `${Math.min(290, room)}px` }}
        onScroll={readScroll}
      >
        <div style={extent}>
          <div class="column-names">
            {columns.map((turns) => (
              <span key={turns} style={{ left: `${MARGIN + turns * COLUMN}px` }}>
                {counted(turns, "turn")}
              </span>
            ))}
          </div>
          <svg
            aria-hidden="true"
            style={{ left: `${scroll.x}px`, top: `${scroll.y}px` }}
            width={size.width}
            height={size.height}
            viewBox={`${scroll.x} ${scroll.y} ${size.width} ${size.height}`}
          >
            {shown.filter((state) => state > 0).map(edgeTo)}
          </svg>
          {shown.map((state) => {
            const status = state > current ? ["waiting"] : [];
            if (chain.has(state)) status.push("winning");
            const label = [nameOf(film, state), ...status].join(", ");
            const { x, y } = spotOf(state);
            return (
              <button
                key={state}
                type="button"
                class={`state ${status.join(" ")}`}
                style={{ left: `${x}px`, top: `${y}px` }}
                title={label}
                aria-label={label}
                aria-current={state === current ? "step" : undefined}
                onClick={() => show(state)}
              >
                <Thumbnail film={film} state={state} width={WIDTH} height={height} />
              </button>
            );
          })}
        </div>
      </div>
      <p class="hint">
        A state is a layout and a region. Each line names the door that was pushed. Dashed states
        are waiting
        {chain.size > 0 && ", and the thick green chain wins"}.
        {trace.ending === "cutShort" && ` The record ends after ${counted(states.tried, "state")}.`}
      </p>
    </>
  );
}
