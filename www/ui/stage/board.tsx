import { type ReadonlySignal, useSignalEffect } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Frame, sizeOf } from "../../playback/index.ts";
import { clamp } from "../../playback/maths.ts";
import { pointOf } from "../../playback/motion.ts";
import { draw } from "../../scene/index.ts";
import { hasFont, palette } from "../environment.ts";
import { askSquare } from "../lesson/spotlight.ts";
import { otherFrame } from "../lesson/what-if.ts";
import { useSize } from "../use-size.ts";
import { capitalised, placeOf } from "../words.ts";
import { listenForGestures } from "./gestures.ts";
import { factsAbout } from "./narration.ts";
import { picture } from "./picture.ts";
import {
  ARROWS,
  movePointer,
  pointed,
  pointsByKeys,
  squareUnder,
  startPointingByKeys,
  stopPointing,
} from "./pointing.ts";
import { camera, isTaken, viewport } from "./view.ts";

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
  };
  return (
    <div class="board" ref={holder}>
      <canvas
        ref={canvas}
        class={isTaken.value ? "taken" : ""}
        role="img"
        aria-label="Board"
        tabIndex={0}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={({ pointerType }) =>
          pointerType !== "touch" && !pointsByKeys.value && stopPointing()
        }
        onFocus={({ currentTarget }) =>
          currentTarget.matches(":focus-visible") && startPointingByKeys()
        }
        onBlur={stopPointing}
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
    if (canvas.current) listenForGestures(canvas.current);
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
  });
}

function act(square: number | undefined) {
  if (square !== undefined) void askSquare(square);
}

function onKey(event: KeyboardEvent) {
  if (!pointsByKeys.value) return;
  if (event.key === "Escape") stopPointing();
  if (event.key === "Enter") act(pointed.value);
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  movePointer(ARROWS[event.key], event.shiftKey ? 10 : 1);
}

function Tooltip() {
  const square = pointed.value;
  if (square === undefined || !picture.value || !camera.value) return null;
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
    <div class={`tooltip ${isAbove ? "above" : ""}`} style={style}>
      <b>{capitalised(placeOf(square, columns))}</b> {factsAbout(picture.value, square)}
    </div>
  );
}
