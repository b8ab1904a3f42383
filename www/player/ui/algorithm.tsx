// The two searches as pseudo-code, with the line that is running lit.

import { useComputed } from "@preact/signals";
import { frame, isFine, isRushing, setFine } from "../../app/session.ts";
import type { DoorFrame } from "../../puzzles/doors/film.ts";
import { firstStateAt } from "../../puzzles/doors/states.ts";
import type { TreasureFrame } from "../../puzzles/treasure/film.ts";
import { kindOf } from "../../puzzles/treasure/steps.ts";

const TREASURE_CODE = {
  call: "dfs(square):",
  report: "  if it holds a treasure: report it",
  mark: "  mark it",
  loop: "  for down, right, up, left:",
  inside: "    if that square is inside the map",
  open: "    and is no wall and not marked:",
  descend: "      dfs(that square)",
  back: "  return",
};

const DOOR_CODE = {
  start: "queue the first state",
  take: "take the oldest state:",
  flood: "  flood its region",
  found: "  if it holds E: done",
  doors: "  for each door in reach:",
  push: "    push; queue the state if new",
  none: "if none is left: no route",
  route: "the chain of pushes is the route",
};

function treasureLine({ trace, step, share, look }: TreasureFrame): keyof typeof TREASURE_CODE {
  if (look)
    return ({ outside: "inside", wall: "open", seen: "open", open: "descend" } as const)[
      look.sight
    ];
  if (step === 0) return "call";
  const kind = kindOf(trace, step);
  return kind === "find" ? "report" : kind === "back" ? "back" : share < 1 ? "descend" : "call";
}

function doorLine({ trace, moment, flood, swings }: DoorFrame): keyof typeof DOOR_CODE {
  switch (moment.kind) {
    case "start":
      return "start";
    case "wave":
      return moment.wave.openers.length === 0 ? "doors" : swings.length > 0 ? "push" : "flood";
    case "state":
      if (flood.share < 1) return flood.share > 0 ? "flood" : "take";
      if (firstStateAt(trace, trace.maze.end) === moment.state) return "found";
      return trace.states.parent.includes(moment.state) ? "push" : "doors";
    case "verdict":
      return ({ reached: "found", exhausted: "none", cutShort: "take" } as const)[trace.ending];
    case "move":
      return "route";
  }
}

export function Algorithm({ puzzle }: { puzzle: "doors" | "treasure" }) {
  const lit = useComputed(() => {
    const now = frame.value;
    // Too fast to follow, the light would only flicker.
    if (now?.puzzle === "treasure") return isRushing.value ? "loop" : treasureLine(now);
    return now && doorLine(now);
  });
  return (
    <>
      <ol class="algorithm code" aria-label="The algorithm">
        {Object.entries(puzzle === "doors" ? DOOR_CODE : TREASURE_CODE).map(([name, line]) => (
          <li key={name} aria-current={name === lit.value ? "step" : undefined}>
            {line}
          </li>
        ))}
      </ol>
      {puzzle === "treasure" && (
        <label class="choice">
          <input
            type="checkbox"
            checked={isFine.value}
            onChange={({ currentTarget }) => setFine(currentTarget.checked)}
          />
          Step through each neighbour’s test
        </label>
      )}
    </>
  );
}
