import { directionName, numeral, placeOf } from "../base/words.ts";
import { usePlayer } from "../player/ui/context.ts";
import { LongList } from "../widgets/long-list.tsx";
import { Panel } from "../widgets/panel.tsx";
import { type Call, callsAt } from "./calls.ts";
import type { VisitFrame } from "./film.ts";

const ARROWS: Record<string, string> = { D: "↓", R: "→", U: "↑", L: "←" };
const MOST_ROWS = 40;

interface Props {
  frame: VisitFrame;
  order: string;
  /** If this is given, its words stand beside each call, in place of the four directions. */
  describe?(state: number): string;
  /** Goes to the step that made a call. */
  onChoose?(step: number): void;
}

export function CallStack({ frame, order, describe, onChoose }: Props) {
  const { trace, film } = frame;
  const { pointer } = usePlayer();
  const pointed = pointer.square.value;
  const { depth, call } = callsAt(frame, order);
  // Beside long numbers there is room only for the arrows.
  const words = Math.max(trace.rows, trace.columns) < 100 ? "where" : "unseen";
  const row = (index: number) => {
    const each = call(index);
    const next = directionName(order[each.tried]) ?? "return";
    return (
      <div
        class={`row ${each.square === pointed ? "pointed" : ""}`}
        aria-current={index === 0 ? "step" : undefined}
      >
        {placeOf(each.square, trace.columns)}
        {describe ? (
          <span class="where">{describe(each.state)}</span>
        ) : (
          <>
            <span class={words}>{` ${each.isBusy ? "then" : "next:"} ${next}`}</span>
            <Arrows call={each} order={order} />
          </>
        )}
      </div>
    );
  };
  return (
    <Panel title="Call stack" beside={`${numeral(depth)} deep`} class="list stack">
      <LongList
        label="Call stack"
        count={depth}
        rowsWanted={frame.hidesAhead ? MOST_ROWS : Math.min(film.total.visits, MOST_ROWS)}
        current={0}
        row={row}
        onPoint={(index) => pointer.pointAt(index === undefined ? index : call(index).square)}
        onChoose={onChoose && ((index) => onChoose(trace.nodes.taken[call(index).state]))}
      />
    </Panel>
  );
}

/** The loop's four directions: those that are done, the one under way, and those to come. */
function Arrows({ call: { tried, isBusy }, order }: { call: Call; order: string }) {
  const stateOf = (index: number) =>
    index >= tried
      ? index === tried
        ? "next"
        : ""
      : isBusy && index === tried - 1
        ? "busy"
        : "done";
  return (
    <span class="arrows" aria-hidden="true" title="Grey: tried. Filled: under way. Outlined: next.">
      {[...order].map((letter, index) => (
        <i key={letter} class={stateOf(index)} data-arrow={ARROWS[letter]} />
      ))}
    </span>
  );
}
