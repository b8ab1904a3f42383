import { useEffect, useRef } from "preact/hooks";
import { fitCanvas, Painter } from "../../../player/painter.ts";
import type { Player } from "../../../player/player.ts";
import { fitted } from "../../../scene/framing.ts";
import type { Palette } from "../../../scene/palette.ts";
import type { MyMaps } from "../../library/my-maps.ts";
import { aboutOf, type MapInfo } from "../../library/saved-map.ts";

const SIZE = { width: 72, height: 56 };

/** Reads the user's maps one at a time, to draw them and to bring their infos up to date. */
export class Thumbnails {
  readonly #solver;
  #queue: Promise<unknown> | undefined = Promise.resolve();

  constructor(
    private readonly myMaps: MyMaps,
    private readonly player: Player,
  ) {
    this.#solver = player.recorder.solver.fork();
  }

  paint(id: string, canvas: HTMLCanvasElement) {
    this.#queue = this.#queue?.then(() => this.#paint(id, canvas));
  }

  dispose() {
    this.#queue = undefined;
    this.#solver.close();
  }

  async #paint(id: string, canvas: HTMLCanvasElement) {
    const text = this.#queue && (await this.myMaps.get(id))?.text;
    if (!text || !this.#queue) return;
    const source = { text, puzzle: undefined, index: 0, isTimeLimited: true };
    const result = await this.#solver.run("record", source);
    if (result.kind === "refused") void this.myMaps.describe(id, undefined);
    if (result.kind !== "done") return;
    void this.myMaps.describe(id, aboutOf(text, result.value));

    const { trace, summary } = result.value;
    const viewport = { ...SIZE, ratio: 2 * devicePixelRatio, isLabelled: false };
    const context = fitCanvas(canvas, viewport);
    const palette = this.player.environment.palette.value;
    if (!context) return;
    if (!trace) return writeStart(context, text, summary.place.line, palette);
    const view = this.player.puzzles[summary.puzzle];
    const film = view.film(trace, false);
    const frame = { ...film.frameAt({ position: 0, closeUp: true }), hidesAhead: true };
    // The board's border lies outside it.
    const { x, y, scale } = fitted(film.size, {
      ...viewport,
      width: SIZE.width - 4,
      height: SIZE.height - 4,
    });
    const camera = { x: x + 2, y: y + 2, scale };
    new Painter(context).draw({ view, frame, camera, viewport, palette });
  }
}

/** A broken map has no board, and shows the start of its text. */
function writeStart(
  context: CanvasRenderingContext2D,
  text: string,
  line: number,
  { label }: Palette,
) {
  const height = context.canvas.height / 6;
  Object.assign(context, { font: `${height}px monospace`, fillStyle: label });
  for (const [at, row] of text
    .split("\n", line + 4)
    .slice(line - 1)
    .entries())
    context.fillText(row.slice(0, 14), height / 2, (at + 1.2) * height);
}

/** It is drawn once it has been scrolled into view. */
export function Thumbnail({ info, thumbnails }: { info: MapInfo; thumbnails: Thumbnails }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      thumbnails.paint(info.id, canvas);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [info.id, info.date, thumbnails]);
  return <canvas ref={ref} {...SIZE} />;
}
