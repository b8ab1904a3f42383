// One small board for each layer that the search has come to. A click shows it on the large board.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp, countWhile } from "../../../base/maths.ts";
import { capitalised, numeral } from "../../../base/words.ts";
import { fitCanvas, Painter } from "../../../player/painter.ts";
import { useLessonFrame, usePlayer } from "../../../player/ui/context.ts";
import { fitted } from "../../../scene/framing.ts";
import { layerOf } from "../../../visits/nodes.ts";
import { IconButton } from "../../../widgets/icon.tsx";
import { useSize } from "../../../widgets/use-size.ts";
import { drawMaze } from "../draw/index.ts";
import type { MazeFilm, MazeFrame } from "../film/film.ts";
import { layerInWords } from "../film/words.ts";

/** These are in CSS pixels. The first is what a board takes with its margins. */
const PITCH = 134;
const ROOM_FOR_ARROWS = 72;
const LOWEST_WITH_BOARDS = 60;
const BORDER = 2;
const EXPLANATION =
  "The board shows only this layer. The search may visit the same square again in another layer.";

export function LayerBoards({ film }: { film: MazeFilm }) {
  return film.layers.areSeveral ? <Strip film={film} /> : null;
}

function Strip({ film }: { film: MazeFilm }) {
  const player = usePlayer();
  const holder = useRef<HTMLFieldSetElement>(null);
  const { width, height } = useSize(holder).value;
  const frame = useLessonFrame(film);
  const { visited } = film.layers;
  const reached = Math.max(
    1,
    countWhile(visited.length, (at) => visited[at].since <= frame.step),
  );
  const chosen = (player.overlay.value?.frame as MazeFrame | undefined)?.layer;
  const current =
    chosen ?? (frame.verdict === 0 ? layerOf(film.trace, frame.after.state) : undefined);

  const room =
    reached * PITCH <= width ? reached : Math.max(1, Math.floor((width - ROOM_FOR_ARROWS) / PITCH));
  // The user's turning of the pages holds until the film moves on.
  const turned = useSignal<{ frame: MazeFrame; page: number } | undefined>(undefined);
  const followed = Math.max(
    0,
    visited.findIndex(({ number }) => number === current),
  );
  const lastPage = Math.ceil(reached / room) - 1;
  const page = clamp(
    turned.value?.frame === frame ? turned.value.page : Math.floor(followed / room),
    0,
    lastPage,
  );
  const turn = (by: number) => () => {
    turned.value = { frame, page: page + by };
  };
  const show = (layer: number) => {
    const moment = { position: Math.min(frame.time.position, film.searchSteps), closeUp: true };
    const picture: MazeFrame = { ...film.frameAt(moment), layer };
    player.show({
      frame: picture,
      sentence: [`${capitalised(layerInWords(film, layer))}.`, EXPLANATION],
    });
  };
  return (
    <fieldset class="layers" aria-label={`Layers: ${numeral(reached)} so far`} ref={holder}>
      {lastPage > 0 && (
        <IconButton icon="fold" label="Earlier layers" disabled={page === 0} onClick={turn(-1)} />
      )}
      {visited.slice(page * room, Math.min(reached, (page + 1) * room)).map(({ number }) => (
        <button
          key={number}
          type="button"
          aria-pressed={number === current}
          onClick={() => show(number)}
        >
          {height >= LOWEST_WITH_BOARDS && (
            <SmallBoard frame={frame} layer={number} height={height - 30} />
          )}
          <span title={layerInWords(film, number)}>{capitalised(layerInWords(film, number))}</span>
        </button>
      ))}
      {lastPage > 0 && (
        <IconButton
          icon="unfold"
          label="Later layers"
          disabled={page === lastPage}
          onClick={turn(1)}
        />
      )}
    </fieldset>
  );
}

function SmallBoard({ frame, layer, height }: { frame: MazeFrame; layer: number; height: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  const palette = usePlayer().environment.palette.value;
  useLayoutEffect(() => {
    const viewport = {
      width: PITCH - 18,
      height,
      ratio: Math.max(2, devicePixelRatio),
      isLabelled: false,
    };
    const context = canvas.current && fitCanvas(canvas.current, viewport);
    if (!context) return;
    const inside = { width: viewport.width - 2 * BORDER, height: height - 2 * BORDER };
    const { x, y, scale } = fitted(frame.film.size, { ...viewport, ...inside });
    const shown: MazeFrame = {
      ...frame,
      layer,
      verdict: 0,
      walk: undefined,
      step: frame.verdict > 0 ? 0 : frame.step,
    };
    painter.current ??= new Painter(context);
    const camera = { x: x + BORDER, y: y + BORDER, scale };
    painter.current.draw({ view: { draw: drawMaze }, frame: shown, camera, viewport, palette });
  }, [frame, layer, height, palette]);
  return <canvas ref={canvas} />;
}
