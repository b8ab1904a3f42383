import { useComputed } from "@preact/signals";
import type { Strategy } from "#core";
import { usePlayer } from "../../../player/ui/context.ts";
import { Ramp } from "../../../widgets/ramp.tsx";
import { NUMBERS_FROM_SCALE } from "../draw/index.ts";
import type { MazeFilm } from "../film/film.ts";

const NUMBERS: Partial<Record<Strategy, string>> = {
  "a-star": "A* shows f = g + h",
  greedy: "Greedy shows h, its estimate",
};

export function Legend({ film: { trace, beside } }: { film: MazeFilm }) {
  const { camera, sideBySide } = usePlayer();
  const { ramp, walker } = camera.palette.value;
  const hasNumbers = useComputed(() => camera.now.value.scale >= NUMBERS_FROM_SCALE);
  const shown = [trace, ...(beside && sideBySide.isShown.value ? [beside] : [])];
  const strategies = shown.map(({ strategy }) => strategy);
  return (
    <>
      {strategies.map(
        (strategy) =>
          hasNumbers.value && NUMBERS[strategy] && <span key={strategy}>{NUMBERS[strategy]}</span>,
      )}
      <span>
        <Ramp colours={ramp} /> moves from the start
      </span>
      {strategies.some((strategy) => strategy !== "depth-first") && (
        <span>
          <i class="waiting" /> waiting
        </span>
      )}
      {strategies.includes("depth-first") && (
        <span>
          <i class="line" style={{ background: walker, height: "7px" }} /> call stack
        </span>
      )}
    </>
  );
}
