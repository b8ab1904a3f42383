// The files that the page can make. This loads on first use.

import { durationOf } from "../../player/film.ts";
import { clock, currentSource, liveFilm, player, solver } from "../session.ts";
import { animation, still } from "./pictures.ts";

export interface Watcher {
  signal: AbortSignal;
  onProgress(share: number): void;
}

function required<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("There is no solved map.");
  return value;
}

async function fromWorker<Job extends "output" | "trace" | "bareMap" | "quotedMap">(
  job: Job,
  { signal }: Watcher,
) {
  const outcome = await solver.runApart(job, currentSource(), signal);
  if (outcome.kind === "done") return outcome.value;
  throw new Error(outcome.kind === "crashed" ? outcome.reason : "The map could not be read.");
}

const MAKERS = {
  "mazetrace.png": () =>
    still({
      view: required(player.shown.peek()).view,
      frame: required(player.picture.peek()),
      camera: player.camera.now.peek(),
      viewport: player.camera.viewport.peek(),
      palette: player.environment.palette.peek(),
    }),

  "mazetrace.gif"(watcher: Watcher) {
    const [film, chosen] = [required(liveFilm.peek()), clock.speed.peek()];
    const speed =
      chosen === "whole"
        ? durationOf(film)
        : chosen === "step"
          ? durationOf(film) / film.length
          : chosen;
    return animation(required(player.shown.peek()).view, film, {
      ...watcher,
      palette: player.environment.palette.peek(),
      speed,
    });
  },

  "trace.jsonl": (watcher: Watcher) => fromWorker("trace", watcher),
  "output.txt": (watcher: Watcher) => fromWorker("output", watcher),
  "map.txt": (watcher: Watcher) => fromWorker("bareMap", watcher),

  "map-quoted.txt": (watcher: Watcher) => fromWorker("quotedMap", watcher),

  /** The text as it stands, broken or not. */
  "text.txt": async () => currentSource().text,
};

export type FileName = keyof typeof MAKERS;

export async function download(name: FileName, watcher: Watcher) {
  const href = URL.createObjectURL(new Blob([await MAKERS[name](watcher)]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
