// Makes the exercises for the map on the board, and frees their pictures afterwards.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Player } from "../../../player/player.ts";
import type { Recorder } from "../../../player/recorder.ts";
import { discard, type Exercise, exerciseOf } from "./exercise.ts";

const LONGEST_SIDE = 41;

/** One exercise is the map on the board. Several are the first of a numbered set of new mazes. */
interface Wanted {
  count: number;
  set: number;
}

/** The exercises, or a sentence that says why there are none. */
export function useExercises(player: Player, { count, set }: Wanted): Exercise[] | string {
  const made = useSignal<Exercise[] | string>("");
  useEffect(() => {
    const task = new AbortController();
    made.value = "Making the pages…";
    const making = exercisesFor(player, { count, set }, task.signal);
    void making.then((result) => {
      if (!task.signal.aborted) made.value = result;
    });
    return () => {
      task.abort();
      void making.then((result) => typeof result !== "string" && result.forEach(discard));
    };
  }, [player, count, set]);
  return made.value;
}

async function exercisesFor({ shown, recorder }: Player, wanted: Wanted, signal: AbortSignal) {
  const { view, film } = shown.peek() ?? {};
  if (!view || !film) return "Fix the map first.";
  if (Math.max(film.size.rows, film.size.columns) > LONGEST_SIDE)
    return `This map is too large to print. A worksheet has room for ${LONGEST_SIDE} × ${LONGEST_SIDE} squares.`;
  const records = await recordsFor(recorder, wanted, signal);
  if (records.length === 0)
    return "No other mazes of this size can be made under these rules. Try a larger map.";
  const exercises: Exercise[] = [];
  for (const recorded of records)
    if (!signal.aborted) exercises.push(await exerciseOf(view, recorded));
  return exercises;
}

async function recordsFor({ solver, current }: Recorder, wanted: Wanted, signal: AbortSignal) {
  const result = await (wanted.count === 1
    ? solver.runApart("record", current, signal)
    : solver.runApart("recordAlike", { ...current, ...wanted }, signal));
  return result.kind === "done" ? [result.value].flat() : [];
}
