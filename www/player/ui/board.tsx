import { type ReadonlySignal, useSignalEffect } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { mode } from "../../app/modes/mode.ts";
import { clamp } from "../../base/maths.ts";
import { capitalised, placeOf } from "../../base/words.ts";
import { pointOf } from "../../puzzles/doors/motion.ts";
import { factsAbout } from "../../puzzles/doors/sentences.ts";
import { type Frame, sizeOf } from "../../puzzles/index.ts";
import { useSize } from "../../widgets/use-size.ts";
import { camera, isTaken, viewport } from "../camera.ts";
import { otherFrame } from "../comparison.ts";
import { hasFont, palette } from "../environment.ts";
import { askSquare } from "../overlay.ts";
import { draw } from "../painter.ts";
import { picture } from "../picture.ts";
import {
  ARROWS,
  movePointer,
  pointed,
  pointsByKeys,
  squareUnder,
  startPointingByKeys,
  stopPointing,
} from "../pointer.ts";

export function Board() {
  const [holder, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const size = useSize(holder);
  useSignalEffect(() => {
    viewport.value = { ...size.value, isLabelled: true };
  });
  usePicture(canvas, picture);

  const point = (event: PointerEvent) => {
    pointsByKeys.value = false;
    pointed.value = squareUnder(event);
    if (!mode.value.drag || event.button > 0) return;
    if (event.type === "pointerdown") canvas.current?.setPointerCapture(event.pointerId);
    mode.value.drag(event, pointed.value);
  };
  return (
    <div class="board" ref={holder}>
      <canvas
        ref={canvas}
        class={`${mode.value.drag ? "owned" : isTaken.value ? "taken" : ""} ${pointsByKeys.value ? "" : "ringless"}`}
        role="img"
        aria-label="Board"
        tabIndex={0}
        onPointerMove={point}
        onPointerDown={point}
        onPointerUp={point}
        onPointerCancel={point}
        onPointerLeave={({ pointerType }) =>
          pointerType !== "touch" && !pointsByKeys.value && stopPointing()
        }
        onFocus={({ currentTarget }) =>
          currentTarget.matches(":focus-visible") && startPointingByKeys()
        }
        onBlur={stopPointing}
        // Or Chromium starts an unseen fling after a swipe, and spends the next tap on stopping it.
        onTouchStart={(event) => mode.value.drag && event.preventDefault()}
        onKeyDown={onKey}
        onClick={(event) => act(squareUnder(event))}
      />
      <div aria-live={pointsByKeys.value ? "polite" : "off"}>
        <Tooltip />
      </div>
    </div>
  );
}

/** The other search's board, which has the same size and camera. */
export function OtherBoard() {
  const canvas = useRef<HTMLCanvasElement>(null);
  usePicture(canvas, otherFrame);
  return (
    <div class="board">
      <canvas ref={canvas} role="img" aria-label="The other search" />
    </div>
  );
}

function usePicture(
  canvas: RefObject<HTMLCanvasElement | null>,
  shown: ReadonlySignal<Frame | undefined>,
) {
  useSignalEffect(() => {
    if (canvas.current) paint(canvas.current, shown.value);
  });
  useEffect(() => {
    // The library is a twentieth of the page, and of no use before there is a pointer.
    const element = canvas.current;
    const listen = async () =>
      element && (await import("./gestures.ts")).listenForGestures(element);
    const waiting = new AbortController();
    for (const type of ["pointermove", "pointerdown", "wheel"]) {
      addEventListener(
        type,
        () => {
          waiting.abort();
          void listen();
        },
        { signal: waiting.signal, passive: true },
      );
    }
    return () => waiting.abort();
  }, [canvas]);
}

function paint(canvas: HTMLCanvasElement, frame: Frame | undefined) {
  const { width, height, ratio } = viewport.value;
  const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
  if (canvas.width !== pixels.width || canvas.height !== pixels.height) {
    Object.assign(canvas, pixels);
    Object.assign(canvas.style, {
      width: `${pixels.width / ratio}px`,
      height: `${pixels.height / ratio}px`,
    });
  }
  const context = canvas.getContext("2d");
  hasFont.value;
  if (!context || width === 0) return;
  if (!frame || !camera.value) return context.reset();
  draw(context, {
    frame,
    camera: camera.value,
    viewport: viewport.value,
    palette: palette.value,
    cursor: pointed.value,
    pendingSquares: mode.value.pendingSquares?.value,
  });
}

function act(square: number | undefined) {
  if (square !== undefined && !mode.value.drag) void askSquare(square);
}

function onKey(event: KeyboardEvent) {
  if (!pointsByKeys.value || mode.value.onKey) return;
  if (event.key === "Escape") stopPointing();
  if (event.key === "Enter") act(pointed.value);
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  movePointer(ARROWS[event.key], event.shiftKey ? 10 : 1);
}

function Tooltip() {
  const square = pointed.value;
  if (square === undefined || !picture.value || !camera.value) return null;
  const { objectionTo } = mode.value;
  const objection = objectionTo?.(square);
  if (mode.value.drag && !objection && !pointsByKeys.value) return null;
  const { x, y, scale } = camera.value;
  const { columns } = sizeOf(picture.value);
  const { row, column } = pointOf(square, columns);
  const { width } = viewport.value;
  const [middle, top] = [x + (column + 0.5) * scale, y + row * scale];
  const isAbove = top > 64;
  const style = {
    left: `${clamp(middle, 115, width - 115)}px`,
    top: `${isAbove ? top - 8 : top + scale + 8}px`,
  };
  return (
    <div class={`tooltip ${isAbove ? "above" : ""} ${objection ? "objection" : ""}`} style={style}>
      <b>{capitalised(placeOf(square, columns))}</b>{" "}
      {objection ?? (!mode.value.drag && factsAbout(picture.value, square))}
    </div>
  );
}
