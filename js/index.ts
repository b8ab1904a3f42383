import type { Options, Report, Step } from "#core";
import * as core from "#core";
import base64 from "#module";

export type { Diagnostic, Options, Position, Puzzle, Report, Step, Strategy } from "#core";

// The module is embedded as text, so it loads in Node and in any bundler without a file, a request
// or a plugin.
core.initSync({ module: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) });

/**
 * The fewest door turns that lead from `S` to `E`, or -1. The rows are taken as written.
 *
 * @throws An `Error` with `diagnostics`, if the map is broken or the search gives up.
 */
export function turns(rows: readonly string[]): number {
  return core.turns(rows);
}

/**
 * One report for each map in the text, as `mazetrace solve --json` prints them.
 *
 * @throws An `Error` with `diagnostics`, if the text holds no map.
 */
export function solve(text: string, options?: Options): Report[] {
  return core.solve(text, options);
}

/**
 * The steps of each map's search, as `mazetrace trace` prints them. They are made as they are asked for.
 *
 * @throws At once, as `solve` does.
 */
export function trace(text: string, options?: Options): IterableIterator<Step> {
  return drain(core.trace(text, options));
}

function* drain(steps: core.Steps): Generator<Step> {
  try {
    for (let step = steps.take(); step; step = steps.take()) yield step;
  } finally {
    steps.free();
  }
}
