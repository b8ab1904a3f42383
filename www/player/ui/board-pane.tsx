import type { ComponentChildren } from "preact";
import { spelledOut } from "../../base/words.ts";
import type { Variation } from "../../core/jobs.ts";
import { IconButton } from "../../widgets/icon.tsx";
import { USUAL } from "../comparison.ts";
import { Board, OtherBoard } from "./board.tsx";
import { usePlayer } from "./context.ts";

/** The boards, with their legend. The status shows while there is no film. */
export function BoardPane({ status }: { status?: ComponentChildren }) {
  const { film, shown, recorder, activity, hidesAnswer } = usePlayer();
  const last = shown.value;
  const isLive = film.value !== undefined && recorder.progress.value === undefined;
  const hasLegend = !(activity.value?.picture && hidesAnswer.value);
  return (
    <div class={`board-pane ${isLive ? "" : "dormant"} ${recorder.isSolving.value ? "stale" : ""}`}>
      <Boards />
      <div class="under-board">
        <div class="legend">{last && hasLegend && <last.view.Legend film={last.film} />}</div>
        {last && <ZoomButtons />}
      </div>
      {!isLive && status}
    </div>
  );
}

function Boards() {
  const { film, variation } = usePlayer().comparison;
  const other = film.value?.size;
  const described = ({ strategy, order }: Variation) => `${strategy}; ${spelledOut(order)}`;
  return (
    <div class={`boards ${other && other.columns > 1.6 * other.rows ? "stacked" : ""}`}>
      <figure>
        {other && (
          <figcaption>
            <b>The exercise</b> {described(USUAL)}
          </figcaption>
        )}
        <Board />
      </figure>
      {other && (
        <figure>
          <figcaption class="other">
            <b>What if</b> {described(variation.value)}
          </figcaption>
          <OtherBoard />
        </figure>
      )}
    </div>
  );
}

function ZoomButtons() {
  const { camera } = usePlayer();
  const zoom = (factor: number) => () => camera.zoomBy(factor);
  const fit = { disabled: camera.isFitted.value, onClick: () => camera.fit() };
  return (
    <div class="zoom">
      <IconButton icon="minus" label="Zoom out" shortcut="-" onClick={zoom(1 / 1.5)} />
      <IconButton icon="plus" label="Zoom in" shortcut="+" onClick={zoom(1.5)} />
      <IconButton icon="fit" label="Fit the board" shortcut="0" {...fit} />
    </div>
  );
}
