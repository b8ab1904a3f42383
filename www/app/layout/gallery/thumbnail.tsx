import { useEffect, useRef } from "preact/hooks";
import type { Example, Settings } from "#core";
import type { Recorded } from "../../../core/jobs.ts";
import { withSettings } from "../../../core/settings.ts";
import { fitCanvas, Painter } from "../../../player/painter.ts";
import type { Player } from "../../../player/player.ts";
import { fitted } from "../../../scene/framing.ts";
import { settingsOf } from "../../library/library.ts";
import { aboutOf, type MapInfo } from "../../library/saved-map.ts";
import type { MapToShow } from "../../library/thumbnail-queue.ts";
import { useWorkspace } from "../../workspace/context.ts";

interface Box {
  width: number;
  height: number;
}

type OnRead = (text: string, recorded: Recorded) => void;

/** Room for the board's border, which lies outside it. */
const MARGIN = 3;

/** A canvas has its size before it is painted, so that nothing moves under the pointer. */
const styleOf = ({ width, height }: Box) => ({ width: `${width}px`, height: `${height}px` });

export function ExampleThumbnail({ example, ...box }: { example: Example } & Box) {
  const settings = settingsOf(example);
  const mapOf = async () => ({ text: example.map, settings: [{ settings }] });
  return <canvas ref={useThumbnail(example.name, box, mapOf)} style={styleOf(box)} />;
}

/** The map that is showing, as it would be with other settings. */
export function ReadingThumbnail({
  settings,
  onRead,
  ...box
}: { settings: Settings; onRead: OnRead } & Box) {
  const { recorder } = useWorkspace().player;
  const { text, settings: entries, index } = recorder.current;
  const map = recorder.mapPlace;
  const mapOf = async () => ({
    text,
    index,
    settings: map ? withSettings(entries, map, settings) : [],
  });
  const key = JSON.stringify([settings, box]);
  return <canvas ref={useThumbnail(key, box, mapOf, onRead)} style={styleOf(box)} />;
}

/** Reading the map for its picture also brings its record up to date. */
export function OwnThumbnail({ info, ...box }: { info: MapInfo } & Box) {
  const { myMaps } = useWorkspace().library;
  const { id, date } = info;
  const mapOf = async () => {
    const { text = "", settings = [] } = (await myMaps?.get(id)) ?? {};
    return { text, settings };
  };
  const onRead = (text: string, recorded: Recorded) =>
    myMaps?.describe(id, aboutOf(text, recorded));
  return <canvas ref={useThumbnail(`${id} ${date}`, box, mapOf, onRead)} style={styleOf(box)} />;
}

/** A canvas that is painted once it has been scrolled into view. */
function useThumbnail(key: string, box: Box, mapOf: () => Promise<MapToShow>, onRead?: OnRead) {
  const { player, thumbnails } = useWorkspace();
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    const task = new AbortController();
    if (!canvas) return undefined;
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const map = await mapOf();
      const { text } = map;
      const result = await thumbnails.record(map, task.signal);
      if (result.kind === "refused") paint(canvas, box, player, text);
      if (result.kind !== "done") return;
      onRead?.(text, result.value);
      paint(canvas, box, player, text, result.value);
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      task.abort();
    };
  }, [key, player.environment.palette.value, player.answerGuard.isHidden.value]);
  return ref;
}

function paint(
  canvas: HTMLCanvasElement,
  box: Box,
  player: Player,
  text: string,
  recorded?: Recorded,
) {
  const viewport = { ...box, ratio: Math.max(2, devicePixelRatio), isLabelled: false };
  const context = fitCanvas(canvas, viewport);
  const palette = player.environment.palette.value;
  if (!context) return;
  if (!recorded?.trace) {
    const line = recorded?.summary.place.line ?? 1;
    return writeRows(context, text.split("\n", line + 4).slice(line - 1), palette.label);
  }
  const { trace, summary, awaited } = recorded;
  const view = player.puzzles[summary.puzzle];
  const film = view.film(trace, false);
  const still = awaited
    ? film.frameAt({ position: 0, closeUp: false })
    : player.answerGuard.stillOf(film);
  const frame = { ...still, hidesAhead: true, awaited: awaited ?? undefined };
  const inside = { width: box.width - 2 * MARGIN, height: box.height - 2 * MARGIN };
  const { x, y, scale } = fitted(film.size, { ...viewport, ...inside });
  const camera = { x: x + MARGIN, y: y + MARGIN, scale };
  new Painter(context).draw({ view, frame, camera, viewport, palette });
}

/** A text that cannot be solved has no board, and shows the start of its text. */
function writeRows(context: CanvasRenderingContext2D, rows: string[], fillStyle: string) {
  const height = context.canvas.height / 6;
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  Object.assign(context, { font: `${height}px monospace`, fillStyle });
  for (const [at, row] of rows.entries())
    context.fillText(row.slice(0, 20), height / 2, (at + 1.2) * height);
}
