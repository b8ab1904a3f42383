import { useEffect, useRef } from "preact/hooks";
import type { DoorFilm } from "../../playback/door-film.ts";
import { pointOf } from "../../playback/motion.ts";
import { pushInto } from "../../playback/states.ts";
import { centred, fitted } from "../../scene/camera.ts";
import { draw } from "../../scene/index.ts";
import { palette } from "../environment.ts";

/** Below this a door cannot be made out, and the thumbnail shows only the part around the push. */
const LEAST_SCALE = 3.2;

interface Props {
  film: DoorFilm;
  state: number;
  width: number;
  height: number;
}

/** One state's layout and region. */
export function Thumbnail({ film, state, width, height }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = palette.value;
  const ratio = devicePixelRatio;
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    const { maze } = film.trace;
    const viewport = { width, height, ratio, isLabelled: false };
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
    if (context) draw(context, { frame, camera, viewport, palette: colours });
  }, [film, state, width, height, ratio, colours]);
  return (
    <canvas
      ref={canvas}
      width={Math.round(width * ratio)}
      height={Math.round(height * ratio)}
      style={{ width: `${width}px`, height: `${height}px` }}
    />
  );
}
