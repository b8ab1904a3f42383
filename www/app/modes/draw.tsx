import { computed, useSignalEffect } from "@preact/signals";
import type { Puzzle, Tool } from "#full";
import { clamp } from "../../base/maths.ts";
import { film, hidesAnswer, liveFilm, player, puzzle } from "../session.ts";
import {
  canDraw,
  drag,
  drawOn,
  hasOtherText,
  keepOnlyTheMap,
  objection,
  objectionTo,
  pendingSquares,
  resize,
  startBlank,
  tool,
} from "./drawing.ts";
import type { Mode } from "./mode.ts";

const TOOLS: Record<Tool, [label: string, advice: string]> = {
  wall: ["Wall", "Drag to paint walls."],
  erase: ["Erase", "Drag over walls and other things to clear them."],
  door: ["Door", "Click to place a door, and again to turn it."],
  start: ["Start", "Click or drag to move the start."],
  end: ["End", "Click or drag to move the end."],
  treasure: ["Treasure", "Click or drag to hide treasures."],
};
const KITS: Record<Puzzle, Tool[]> = {
  doors: ["wall", "erase", "door", "start", "end"],
  treasure: ["wall", "erase", "treasure", "start"],
};
const SIDES = { least: 2, most: 1000 };

const kit = computed(() => KITS[puzzle.value ?? "doors"]);

function pick(chosen: Tool) {
  tool.value = chosen;
  objection.value = undefined;
}

function Controls() {
  useSignalEffect(() => {
    if (!kit.value.includes(tool.value)) pick("wall");
  });
  if (!canDraw.value) return <Refusal />;
  const [label, advice] = TOOLS[tool.value];
  return (
    <div class="controls">
      <p class={`caption ${objection.value ? "objection" : ""}`} aria-live="polite">
        <b>{objection.value ? "Not there." : `${label}.`}</b> {objection.value ?? advice}
      </p>
      <fieldset class="segments" aria-label="Tool">
        {kit.value.map((each, index) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === tool.value}
            title={`${TOOLS[each][0]} (${index + 1})`}
            onClick={() => pick(each)}
          >
            {TOOLS[each][0]}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

function Refusal() {
  const why = hasOtherText.value
    ? "Drawing writes the map as bare rows, in place of all the text. Undo brings that back."
    : liveFilm.value
      ? "This map is too large to draw on. The limit is 1000 × 1000 squares."
      : "Mend the map first, or start from a blank one.";
  return (
    <div class="controls">
      <p class="caption">{why}</p>
      <div class="actions">
        {hasOtherText.value && (
          <button type="button" class="primary" onClick={keepOnlyTheMap}>
            Keep only the map
          </button>
        )}
      </div>
    </div>
  );
}

function Panel() {
  const size = liveFilm.value && canDraw.value ? liveFilm.value.size : undefined;
  const side = (label: string, value: number, set: (value: number) => void) => (
    <label class="field">
      {label}
      <input
        type="number"
        min={SIDES.least}
        max={SIDES.most}
        value={value}
        onChange={({ currentTarget }) => {
          currentTarget.valueAsNumber = clamp(
            Math.round(currentTarget.valueAsNumber) || value,
            SIDES.least,
            SIDES.most,
          );
          set(currentTarget.valueAsNumber);
        }}
      />
    </label>
  );
  return (
    <>
      {size && (
        <section class="panel">
          <h2 class="heading-row">Size</h2>
          <div class="actions">
            {side("Rows", size.rows, (rows) => resize(rows, size.columns))}
            {side("Columns", size.columns, (columns) => resize(size.rows, columns))}
          </div>
          <p class="hint">
            {SIDES.least} to {SIDES.most}. Cutting removes the doors that no longer fit, and moves
            the start and the end in.
          </p>
        </section>
      )}
      <section class="panel">
        <h2 class="heading-row">Start again</h2>
        <button type="button" onClick={() => startBlank("doors")}>
          Blank door map
        </button>
        <button type="button" onClick={() => startBlank("treasure")}>
          Blank treasure map
        </button>
      </section>
      <p class="hint">
        By keyboard: the digits pick a tool, the arrows move, and Space or Enter draws. Ctrl Z
        undoes. To pan, drag with the middle button or with two fingers.
      </p>
    </>
  );
}

function onKey(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey } = event;
  const [chosen, square] = [kit.value[Number(key) - 1], player.pointer.square.value];
  if (ctrlKey || metaKey) return false;
  if (player.pointer.move(event)) return true;
  if ((key === " " || key === "Enter") && player.pointer.isByKeys.value && square !== undefined)
    drawOn(square);
  else if (chosen) pick(chosen);
  else return false;
  return true;
}

export const mode: Mode = {
  Controls,
  Panel,
  pendingSquares,
  drag,
  onKey,
  objectionTo,
  picture: computed(() => {
    const shown = film.value;
    // The doors as the map has them, with the route ahead; or the finished search.
    const position = hidesAnswer.value ? 0 : (shown?.answerStep ?? 0);
    return shown?.frameAt({ position, closeUp: false });
  }),
};
