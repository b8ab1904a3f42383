import type { Trace, VisitTrace } from "#full";
import { DoorFilm, type DoorFrame } from "./doors/film.ts";
import { TreasureFilm, type TreasureFrame } from "./treasure/film.ts";
import { FineFilm } from "./treasure/fine-film.ts";

export type Film = DoorFilm | TreasureFilm;
export type Frame = DoorFrame | TreasureFrame;

export interface Size {
  rows: number;
  columns: number;
}

export function treasureFilmOf(trace: VisitTrace, isFine: boolean): TreasureFilm {
  return isFine ? new FineFilm(trace) : new TreasureFilm(trace);
}

export function filmOf(trace: Trace, isFine = false): Film {
  return "maze" in trace ? new DoorFilm(trace) : treasureFilmOf(trace, isFine);
}

export function sizeOf(shown: Film | Frame): Size {
  return shown.puzzle === "doors" ? shown.trace.maze : shown.trace;
}
