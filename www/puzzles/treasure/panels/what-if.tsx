import { useComputed } from "@preact/signals";
import { ORDERS } from "#codes";
import { placeOf } from "../../../base/words.ts";
import {
  comparable,
  EXERCISE,
  EXERCISE_ORDER,
  isExercise,
  otherFilm,
  otherFrame,
  spelledOut,
  variation,
} from "../../../player/comparison.ts";
import { LongList } from "../../../widgets/long-list.tsx";
import type { TreasureFilm } from "../film.ts";

export function WhatIf({ film }: { film: TreasureFilm }) {
  const chosen = variation.value;
  if (!comparable.value)
    return <p class="hint">Two searches are shown side by side up to 1000 × 1000 squares.</p>;
  return (
    <>
      <select
        aria-label="Order of directions"
        value={chosen.order}
        onChange={({ currentTarget }) => {
          variation.value = { ...chosen, order: currentTarget.value };
        }}
      >
        {ORDERS.map((order) => (
          <option key={order} value={order}>
            {spelledOut(order) + (order === EXERCISE_ORDER ? " (the exercise’s)" : "")}
          </option>
        ))}
      </select>
      <div class="heading-row">
        <label class="choice">
          <input
            type="checkbox"
            checked={chosen.breadthFirst}
            onChange={({ currentTarget }) => {
              variation.value = { ...chosen, breadthFirst: currentTarget.checked };
            }}
          />
          Breadth-first
        </label>
        {!isExercise(chosen) && (
          <button
            type="button"
            class="quiet"
            onClick={() => {
              variation.value = EXERCISE;
            }}
          >
            Stop comparing
          </button>
        )}
      </div>
      {otherFilm.value && <Finds film={film} other={otherFilm.value} />}
    </>
  );
}

function Finds({ film, other }: { film: TreasureFilm; other: TreasureFilm }) {
  const finds = useComputed(() => otherFrame.value?.after.finds ?? 0);
  const row = (index: number) => {
    const square = other.trace.treasures[index];
    return (
      <span class="row">
        {index + 1}. {placeOf(square, other.trace.columns)}
        <span class="where">{square === film.trace.treasures[index] ? "the same" : "differs"}</span>
      </span>
    );
  };
  return (
    <>
      <p class="hint">What this search finds. The Output above stays the exercise’s.</p>
      <LongList
        label="Found by the other search"
        count={finds.value}
        rowHeight={24}
        rowsShown={Math.min(other.markCount, 6.5)}
        current={finds.value - 1}
        isPlain
        row={row}
      />
    </>
  );
}
