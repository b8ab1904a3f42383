import { useEffect, useRef } from "preact/hooks";
import { palette } from "../../../player/environment.ts";
import { draw } from "../../../player/painter.ts";
import { centred, fitted, type Viewport } from "../../../scene/framing.ts";
import type { Palette } from "../../../scene/palette.ts";
import type { DoorFilm } from "../film.ts";
import { pointOf } from "../motion.ts";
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
  const colours = palette.value;
  useEffect(() => {
    const timer = setTimeout(
      () => {
        holder.current?.replaceChildren(
          picture(
            film,
            state,
            { width, height, ratio: devicePixelRatio, isLabelled: false },
            colours,
          ),
        );
      },
      PATIENCE_MS + (state % 8) * STAGGER_MS,
    );
    return () => clearTimeout(timer);
  }, [film, state, width, height, colours]);
  return (
    <span class="thumbnail" ref={holder} style={{ width: `${width}px`, height: `${height}px` }} />
  );
}

function picture(
  film: DoorFilm,
  state: number,
  viewport: Viewport,
  palette: Palette,
): HTMLCanvasElement {
  const { maze } = film.trace;
  const focus = pointOf(state > 0 ? pushInto(film.trace, state).to : maze.start, maze.columns);
  const camera = centred(
    maze,
    viewport,
    focus,
    Math.max(fitted(maze, viewport).scale, LEAST_SCALE),
  );
  const frame = {
    ...film.stateFrame(state),
    ghost: undefined,
    flood: { settled: 0, end: 0, share: 0 },
  };
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(viewport.width * viewport.ratio);
  canvas.height = Math.round(viewport.height * viewport.ratio);
  const context = canvas.getContext("2d");
  if (context) draw(context, { frame, camera, viewport, palette });
  return canvas;
}
