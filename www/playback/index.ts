import type { Trace } from "#core";
import { DoorFilm, type DoorFrame } from "./door-film.ts";
import { TreasureFilm, type TreasureFrame } from "./treasure-film.ts";

export type Film = DoorFilm | TreasureFilm;
export type Frame = DoorFrame | TreasureFrame;

export interface Size {
  rows: number;
  columns: number;
}

export function filmOf(trace: Trace): Film {
  return "doors" in trace ? new DoorFilm(trace.doors) : new TreasureFilm(trace.treasure);
}

export function sizeOf(shown: Film | Frame): Size {
  return shown.puzzle === "doors" ? shown.trace.maze : shown.trace;
}
