import { numeral, placeOf } from "../../../base/words.ts";
import { useFrame, usePlayer } from "../../../player/ui/context.ts";
import type { VisitFilm } from "../../../visits/film.ts";
import { callsFrom } from "../../../visits/steps.ts";
import { Button } from "../../../widgets/controls.tsx";
import { LongList } from "../../../widgets/long-list.tsx";

export function StackTitle({ film }: { film: VisitFilm }) {
  return <>Call stack · {numeral(useFrame(film, ({ after }) => after.depth) ?? 0)} deep</>;
}

export function CallStack({ film }: { film: VisitFilm }) {
  const { trace } = film;
  const { clock } = usePlayer();
  const calls = callsFrom(trace, useFrame(film, ({ step }) => step) ?? 0);
  const row = (index: number) => {
    const square = calls.at(index);
    return (
      <Button
        text={`dfs(${placeOf(square, trace.columns)})`}
        class="row code"
        title="Go to this call"
        aria-current={index === 0 ? "step" : undefined}
        onClick={() => clock.show(film.positionOf(trace.entered[square]))}
      />
    );
  };
  return <LongList label="Call stack" count={calls.depth} rowsShown={6.5} current={0} row={row} />;
}
