// Shows worksheets as they will be printed.

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { counted, numeral } from "../../../base/words.ts";
import type { Player } from "../../../player/player.ts";
import { usePlayer } from "../../../player/ui/context.ts";
import { Button, Checkbox, NumberField } from "../../../widgets/controls.tsx";
import { neighbourOrder } from "../predict/neighbour-order.ts";
import { discard, type Exercise, exerciseOf } from "./exercise.ts";
import { KeyEntry, Sheet } from "./pages.tsx";

const MOST_MAZES = 40;
const LONGEST_SIDE = 41;
/** The numbers in a wider maze would be too small to read on half a page. */
const WIDEST_BESIDE_A_TABLE = 13;

export function WorksheetDialog({ onClose }: { onClose(): void }) {
  const player = usePlayer();
  const dialog = useRef<HTMLDialogElement>(null);
  const count = useSignal(1);
  const wantsKey = useSignal(true);
  const hasKey = player.answerGuard.unlessHidden(wantsKey.value);
  const made = useExercises(player, count.value);
  const exercises = typeof made === "string" ? [] : made;
  const numberOf = (index: number) => (count.value > 1 ? index + 1 : undefined);
  const order = neighbourOrder(player);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="worksheets" ref={dialog} aria-label="Worksheets" onClose={onClose}>
      <div class="bar">
        <h2>Worksheets</h2>
        <NumberField
          text="Mazes"
          label="Mazes"
          value={count.value}
          least={1}
          most={MOST_MAZES}
          onSet={(value) => {
            count.value = value;
          }}
        />
        {hasKey === undefined ? (
          <span class="hint">There is no answer key while the answer is hidden.</span>
        ) : (
          <Checkbox
            label="With the answer key"
            isOn={hasKey}
            onSet={(isOn) => {
              wantsKey.value = isOn;
            }}
          />
        )}
        <span class="spacer" />
        <Button
          text="Print"
          class="primary"
          disabled={exercises.length === 0}
          onClick={() => print()}
        />
        <Button text="Close" onClick={() => dialog.current?.close()} />
        <p class="hint" role="status">
          {typeof made === "string" ? made : summaryOf(made, count.value)}
        </p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section class="paper" aria-label="The pages" tabIndex={0}>
        {exercises.map((exercise, index) => (
          <Sheet key={exercise.board} exercise={exercise} number={numberOf(index)} order={order} />
        ))}
        {hasKey && exercises.length > 0 && (
          <article
            class={`answer-key ${exercises.length > 1 && exercises[0].columns <= WIDEST_BESIDE_A_TABLE ? "of-many" : ""}`}
          >
            <h3>Answer key: {exercises[0].searchName}</h3>
            {exercises.map((exercise, index) => (
              <KeyEntry key={exercise.board} exercise={exercise} number={numberOf(index)} />
            ))}
          </article>
        )}
      </section>
    </dialog>
  );
}

function summaryOf(exercises: Exercise[], wanted: number): string {
  if (wanted === 1)
    return `This is the map on the board. Ask for up to ${MOST_MAZES}, and each gets a new maze of its size.`;
  const visits = exercises.map((exercise) => exercise.visits);
  const [least, most] = [Math.min(...visits), Math.max(...visits)];
  const takes = `The search takes ${least < most ? `${numeral(least)} to ` : ""}${counted(most, "visit")} in each.`;
  const lack = exercises.length < wanted ? "At this size we found only " : "";
  return `${lack}${counted(exercises.length, "different maze")}. ${takes}`;
}

/** The exercises, or a sentence that says why there are none. */
function useExercises(player: Player, count: number): Exercise[] | string {
  const made = useSignal<Exercise[] | string>("");
  useEffect(() => {
    const task = new AbortController();
    made.value = "Making the pages…";
    const making = exercisesFor(player, count, task.signal);
    void making.then((result) => {
      if (!task.signal.aborted) made.value = result;
    });
    return () => {
      task.abort();
      void making.then((result) => typeof result !== "string" && result.forEach(discard));
    };
  }, [player, count]);
  return made.value;
}

async function exercisesFor({ shown, recorder }: Player, count: number, signal: AbortSignal) {
  const { view, film } = shown.peek() ?? {};
  if (!view || !film) return "Fix the map first.";
  if (Math.max(film.size.rows, film.size.columns) > LONGEST_SIDE)
    return `This map is too large to print. A worksheet has room for ${LONGEST_SIDE} × ${LONGEST_SIDE} squares.`;
  const seed = Math.floor(1e6 * Math.random());
  const result = await recorder.solver.runApart(
    "recordAlike",
    { ...recorder.current, count, seed },
    signal,
  );
  if (result.kind !== "done" || result.value.length === 0)
    return "No other mazes of this size can be made under these rules. Try a larger map.";
  const exercises: Exercise[] = [];
  for (const recorded of result.value)
    if (!signal.aborted) exercises.push(await exerciseOf(view, recorded));
  return exercises;
}
