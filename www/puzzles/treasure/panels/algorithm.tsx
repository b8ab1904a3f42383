import { useFrame, usePlayer } from "../../../player/ui/context.ts";
import type { VisitFilm, VisitFrame } from "../../../visits/film.ts";
import { kindOf } from "../../../visits/steps.ts";
import { Checkbox } from "../../../widgets/controls.tsx";
import { PseudoCode } from "../../../widgets/pseudo-code.tsx";

const LINES = {
  call: "dfs(square):",
  report: "  if it holds a treasure: report it",
  mark: "  mark it",
  loop: "  for down, right, up, left:",
  inside: "    if that square is inside the map",
  open: "    and is no wall and not marked:",
  descend: "      dfs(that square)",
  back: "  return",
};

const FINE = "Step through each neighbour’s test";
const LINE_OF_SIGHT = { outside: "inside", wall: "open", seen: "open", open: "descend" } as const;

export function lineOf({ trace, step, share, look }: VisitFrame): keyof typeof LINES {
  if (look) return LINE_OF_SIGHT[look.sight];
  if (step === 0) return "call";
  const kind = kindOf(trace, step);
  return kind === "find" ? "report" : kind === "back" ? "back" : share < 1 ? "descend" : "call";
}

export function Algorithm({ film }: { film: VisitFilm }) {
  const player = usePlayer();
  // Too fast to follow, the light would only flicker.
  const lit = useFrame(film, (frame) => (player.isRushing.value ? "loop" : lineOf(frame)));
  return (
    <>
      <PseudoCode lines={LINES} lit={lit} />
      <Checkbox label={FINE} isOn={player.isFine.value} onSet={(isOn) => player.setFine(isOn)} />
    </>
  );
}
