import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Size } from "../../base/grid.ts";
import { roomOf } from "../../scene/framing.ts";
import { IconButton } from "../../widgets/icon.tsx";
import { useSize } from "../../widgets/use-size.ts";
import { Board, OtherBoard } from "./board.tsx";
import { usePlayer } from "./context.ts";
import { BoardLegend } from "./legend.tsx";

/** The boards with their legend, or the diagram. The status shows while there is no film. */
export function BoardPane({ status }: { status?: ComponentChildren }) {
  const { film, shown, diagram, recorder, activity, ends } = usePlayer();
  const last = shown.value;
  const isLive = (film.value || ends.awaited.value) && !recorder.isSlow.value;
  const hasLegend = !activity.value?.hidesLegend && !ends.awaited.value;
  return (
    <div class={`board-pane ${isLive ? "" : "dormant"} ${recorder.isSolving.value ? "stale" : ""}`}>
      {diagram.value && last ? (
        <diagram.value.View film={last.film} />
      ) : (
        <>
          <Boards />
          {last?.view.Layers && !last.other && (
            <div class="layers-holder" inert={activity.value !== undefined}>
              <last.view.Layers film={last.film} />
            </div>
          )}
          <div class="under-board">
            {hasLegend && <BoardLegend />}
            {last && <ZoomButtons />}
          </div>
        </>
      )}
      {!isLive && status}
    </div>
  );
}

function Boards() {
  const { sideBySide, shown } = usePlayer();
  const { isShown, room, isStacked } = sideBySide;
  const other = isShown.value && shown.value?.film.size;
  const holder = useRef<HTMLDivElement>(null);
  const size = useSize(holder);
  useSignalEffect(() => {
    room.value = size.value;
  });
  return (
    <div class={`boards ${isStacked.value ? "stacked" : ""}`} ref={holder}>
      <figure>
        {other && <Title side={0} size={other} />}
        <Board />
      </figure>
      {other && (
        <figure>
          <Title side={1} size={other} />
          <OtherBoard />
        </figure>
      )}
    </div>
  );
}

/** It stands just above its board, which may lie far down its canvas. */
function Title({ side, size }: { side: number; size: Size }) {
  const { sideBySide, camera } = usePlayer();
  const [name, rest] = sideBySide.titles.value[side] ?? [];
  const drop = Math.round(camera.now.value.y - roomOf(camera.viewport.value, size).top);
  return (
    <figcaption style={{ translate: `0 ${Math.max(0, drop)}px` }}>
      <b>{name}</b> {rest}
    </figcaption>
  );
}

function ZoomButtons() {
  const { camera } = usePlayer();
  if (camera.isLargeEnough.value) return null;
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
