import { useEffect, useRef } from "preact/hooks";
import { pointOf } from "../../../base/grid.ts";
import { fitCanvas, Painter } from "../../../player/painter.ts";
import { usePlayer } from "../../../player/ui/context.ts";
import { centred, fitted } from "../../../scene/framing.ts";
import { drawDoors } from "../draw.ts";
import type { DoorFilm } from "../film.ts";
import { pushInto } from "../states.ts";

/** Below this a door cannot be made out, and the thumbnail shows only the part around the push. */
const LEAST_SCALE = 3.2;
/** A state that is scrubbed past is not drawn, and those that stay are not all drawn in one frame. */
const [PATIENCE_MS, STAGGER_MS] = [50, 8];

interface Props {
  film: DoorFilm;
  state: number;
  width: number;
  height: number;
}

/** One state's layout and region. */
export function Thumbnail({ film, state, width, height }: Props) {
  const holder = useRef<HTMLSpanElement>(null);
  const palette = usePlayer().environment.palette.value;
  useEffect(() => {
    const paint = () => {
      const { maze } = film.trace;
      const viewport = { width, height, ratio: devicePixelRatio, isLabelled: false };
      const focus = pointOf(state > 0 ? pushInto(film.trace, state).to : maze.start, maze.columns);
      const scale = Math.max(fitted(maze, viewport).scale, LEAST_SCALE);
      const camera = centred(maze, viewport, focus, scale);
      const flood = { settled: 0, end: 0, share: 0 };
      const frame = { ...film.stateFrame(state), ghost: undefined, flood };
      const context = fitCanvas(document.createElement("canvas"), viewport);
      if (!context) return;
      new Painter(context).draw({ view: { draw: drawDoors }, frame, camera, viewport, palette });
      holder.current?.replaceChildren(context.canvas);
    };
    const timer = setTimeout(paint, PATIENCE_MS + (state % 8) * STAGGER_MS);
    return () => clearTimeout(timer);
  }, [film, state, width, height, palette]);
  return (
    <span class="thumbnail" ref={holder} style={{ width: `${width}px`, height: `${height}px` }} />
  );
}
