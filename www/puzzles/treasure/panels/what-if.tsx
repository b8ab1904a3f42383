import { useComputed } from "@preact/signals";
import { ORDERS } from "#codes";
import { MODEST_SIZE } from "../../../base/grid.ts";
import { placeOf, spelledOut } from "../../../base/words.ts";
import type { Variation } from "../../../core/jobs.ts";
import { USUAL } from "../../../player/comparison.ts";
import { usePlayer } from "../../../player/ui/context.ts";
import { VisitFilm, type VisitFrame } from "../../../visits/film.ts";
import { Button, Checkbox, Select } from "../../../widgets/controls.tsx";
import { LongList } from "../../../widgets/long-list.tsx";

const nameOf = (order: string) =>
  spelledOut(order) + (order === USUAL.order ? " (the exercise’s)" : "");

export function WhatIf({ film }: { film: VisitFilm }) {
  const { variation, beside, isWanted, film: other } = usePlayer().comparison;
  const chosen = variation.value;
  const choose = (changes: Partial<Variation>) => {
    variation.value = { ...chosen, ...changes };
  };
  if (!beside.value)
    return <p class="hint">Two searches are shown side by side up to {MODEST_SIZE}.</p>;
  return (
    <>
      <Select
        label="Order of directions"
        value={chosen.order}
        options={ORDERS.map((order) => [order, nameOf(order)])}
        onChoose={(order) => choose({ order })}
      />
      <div class="heading-row">
        <Checkbox
          label="Breadth-first"
          isOn={chosen.strategy === "breadth-first"}
          onSet={(isOn) => choose({ strategy: isOn ? "breadth-first" : "depth-first" })}
        />
        {isWanted.value && (
          <Button text="Stop comparing" class="quiet" onClick={() => choose(USUAL)} />
        )}
      </div>
      {other.value instanceof VisitFilm && <Finds film={film} other={other.value} />}
    </>
  );
}

function Finds({ film, other }: { film: VisitFilm; other: VisitFilm }) {
  const { frame } = usePlayer().comparison;
  const finds = useComputed(() => (frame.value as VisitFrame | undefined)?.after.finds ?? 0);
  const row = (index: number) => {
    const square = other.trace.goals[index];
    return (
      <span class="row">
        {index + 1}. {placeOf(square, other.trace.columns)}
        <span class="where">{square === film.trace.goals[index] ? "the same" : "differs"}</span>
      </span>
    );
  };
  return (
    <>
      <p class="hint">What this search finds. The Output above stays the exercise’s.</p>
      <LongList
        label="Found by the other search"
        count={finds.value}
        rowsShown={Math.min(other.markCount, 6.5)}
        current={finds.value - 1}
        isPlain
        row={row}
      />
    </>
  );
}
