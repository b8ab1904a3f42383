import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { sizeOf } from "../../playback/index.ts";
import { clamp } from "../../playback/maths.ts";
import { pointOf } from "../../playback/motion.ts";
import { draw } from "../../scene/index.ts";
import { hasFont, palette } from "../environment.ts";
import { frame } from "../session.ts";
import { useSize } from "../use-size.ts";
import { capitalised, placeOf } from "../words.ts";
import { listenForGestures } from "./gestures.ts";
import { factsAbout } from "./narration.ts";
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
  useSignalEffect(() => {
    if (canvas.current) paint(canvas.current);
  });
  useEffect(() => {
    if (canvas.current) listenForGestures(canvas.current);
  }, [canvas]);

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
      />
      <div aria-live={pointsByKeys.value ? "polite" : "off"}>
        <Tooltip />
      </div>
    </div>
  );
}

function paint(canvas: HTMLCanvasElement) {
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
  if (!frame.value || !camera.value) return context.reset();
  draw(context, {
    frame: frame.value,
    camera: camera.value,
    viewport: viewport.value,
    palette: palette.value,
    cursor: pointed.value,
  });
}

function onKey(event: KeyboardEvent) {
  if (!pointsByKeys.value) return;
  if (event.key === "Escape") stopPointing();
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  movePointer(ARROWS[event.key], event.shiftKey ? 10 : 1);
}

function Tooltip() {
  const square = pointed.value;
  if (square === undefined || !frame.value || !camera.value) return null;
  const { x, y, scale } = camera.value;
  const { columns } = sizeOf(frame.value);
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
      <b>{capitalised(placeOf(square, columns))}</b> {factsAbout(frame.value, square)}
    </div>
  );
}
