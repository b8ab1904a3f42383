import { type ReadonlySignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { squareAt } from "../../scene/framing.ts";
import { useSize } from "../../widgets/use-size.ts";
import type { Frame } from "../film.ts";
import { fitCanvas, Painter, shotOf } from "../painter.ts";
import { usePlayer } from "./context.ts";
import { listenForGestures } from "./gestures.ts";
import { Tooltip } from "./tooltip.tsx";
import { useEndDrag } from "./use-end-drag.ts";

export function Board() {
  const player = usePlayer();
  const { camera, pointer, ends } = player;
  const endDrag = useEndDrag();
  const holder = useRef<HTMLDivElement>(null);
  const size = useSize(holder);
  useSignalEffect(() => {
    camera.viewport.value = { ...size.value, isLabelled: true };
  });
  const canvas = useCanvas(player.picture);
  const drag = player.activity.value?.drag;
  const isByKeys = pointer.isByKeys.value;
  // `useSignalEffect` would wait for a frame, and a quick next key would miss the board.
  useLayoutEffect(
    () => pointer.isByKeys.subscribe((is) => is && canvas.current?.focus({ preventScroll: true })),
    [pointer, canvas],
  );

  const squareUnder = ({ offsetX, offsetY }: MouseEvent) => {
    const film = player.shown.value?.film;
    return film && squareAt(camera.now.value, film.size, offsetX, offsetY);
  };
  const pick = player.activity.value?.pick;
  const ask = (square: number | undefined) =>
    square !== undefined && !drag && (pick ? pick(square) : player.askAbout(square));
  const point = (event: PointerEvent) => {
    pointer.pointAt(squareUnder(event));
    endDrag.onPointer(event);
    if (!drag || event.button > 0) return;
    if (event.type === "pointerdown") canvas.current?.setPointerCapture(event.pointerId);
    drag(event, pointer.square.value);
  };
  const letGo = () => {
    if (pointer.isByKeys.value) ends.drop();
    pointer.pointAt(undefined);
  };
  const onKey = (event: KeyboardEvent) => {
    if (!pointer.isByKeys.value || drag) return;
    if (event.key === "Escape") letGo();
    if (event.key === "Enter" && !endDrag.onEnter()) ask(pointer.square.value);
    if (!pointer.move(event)) return;
    event.preventDefault();
    ends.moveTo(pointer.square.value);
  };
  return (
    <div class="board" ref={holder}>
      <canvas
        ref={canvas}
        class={`${pick ? "picked" : ""} ${drag ? "owned" : camera.isFitted.value ? "" : "taken"} ${isByKeys ? "" : "ringless"} ${endDrag.class}`}
        role="img"
        aria-label="Board"
        tabIndex={0}
        onPointerMove={point}
        onPointerDown={point}
        onPointerUp={point}
        onPointerCancel={point}
        onPointerLeave={(event) =>
          event.pointerType !== "touch" && !isByKeys && pointer.pointAt(undefined)
        }
        onFocus={({ currentTarget }) =>
          currentTarget.matches(":focus-visible") && pointer.useKeys()
        }
        onBlur={letGo}
        // Without this, Chromium starts an unseen fling after a swipe, and uses up the next tap to
        // stop it.
        onTouchStart={(event) => (drag || ends.held.value) && event.preventDefault()}
        onKeyDown={onKey}
        onClick={(event) => endDrag.hasMoved() || ask(squareUnder(event))}
      />
      <div aria-live={isByKeys ? "polite" : "off"}>
        <Tooltip />
      </div>
    </div>
  );
}

/** The other search's board, which has the same size and camera. */
export function OtherBoard() {
  const { sideBySide, ends } = usePlayer();
  const { onPointer, class: kind } = useEndDrag();
  return (
    <div class="board">
      <canvas
        ref={useCanvas(sideBySide.frame)}
        class={kind}
        role="img"
        aria-label="The other search"
        onPointerMove={onPointer}
        onPointerDown={onPointer}
        onPointerUp={onPointer}
        onPointerCancel={onPointer}
        onTouchStart={(event) => ends.held.value && event.preventDefault()}
      />
    </div>
  );
}

/** A canvas that shows these frames through the player's camera. */
function useCanvas(frames: ReadonlySignal<Frame | undefined>) {
  const player = usePlayer();
  const { camera, environment, pointer, activity } = player;
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  useSignalEffect(() => {
    const shot = shotOf(player, frames.value);
    const viewport = camera.viewport.value;
    const context = canvas.current && fitCanvas(canvas.current, viewport);
    environment.hasFont.value;
    if (!context || viewport.width === 0 || viewport.height === 0) return;
    if (!shot) return context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    painter.current ??= new Painter(context);
    const pendingSquares = activity.value?.pendingSquares?.value;
    painter.current.draw({ ...shot, cursor: pointer.square.value, pendingSquares });
  });
  useLayoutEffect(() => {
    if (canvas.current) listenForGestures(canvas.current, player);
  }, [player]);
  return canvas;
}
