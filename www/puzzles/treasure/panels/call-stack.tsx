import { useComputed } from "@preact/signals";
import { clock, frame } from "../../../app/session.ts";
import { numeral, placeOf } from "../../../base/words.ts";
import { LongList } from "../../../widgets/long-list.tsx";
import type { TreasureFilm } from "../film.ts";
import { callsFrom } from "../steps.ts";

export function StackTitle() {
  const depth = useComputed(() =>
    frame.value?.puzzle === "treasure" ? frame.value.after.depth : 0,
  );
  return <>Call stack · {numeral(depth.value)} deep</>;
}

export function CallStack({ film }: { film: TreasureFilm }) {
  const { trace } = film;
  const step = useComputed(() => (frame.value?.puzzle === "treasure" ? frame.value.step : 0));
  const calls = callsFrom(trace, Math.min(step.value, trace.steps.length));
  const row = (index: number) => {
    const square = calls.at(index);
    return (
      <button
        type="button"
        class="row code"
        title="Go to this call"
        aria-current={index === 0 ? "step" : undefined}
        onClick={() => clock.show(film.positionOf(trace.entered[square]))}
      >
        dfs({placeOf(square, trace.columns)})
      </button>
    );
  };
  return (
    <LongList
      label="Call stack"
      count={calls.depth}
      rowHeight={24}
      rowsShown={6.5}
      current={0}
      row={row}
    />
  );
}
