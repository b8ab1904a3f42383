// Why there is no route, or none with fewer turns.

import { counted, numeral } from "../../../base/words.ts";
import { usePlayer } from "../../../player/ui/context.ts";
import { Panel } from "../../../widgets/panel.tsx";
import type { DoorFilm, DoorFrame } from "../film/film.ts";
import { blockage, doorNames, RULED_OUT } from "../film/sentences.ts";
import { blockingDoorsOf, regionOf } from "../film/states.ts";

/** A sentence, and what it changes in the picture of the finished search. */
type Reason = [lead: string, rest: string, picture: Partial<DoorFrame>];

export function* whyNot({ trace }: DoorFilm): Generator<Reason> {
  const { obstacles, states, ending, firstStates } = trace;
  if (!obstacles) return;
  const isShutIn = ending === "exhausted" && states.tried === 1;
  const endSide = new Set(obstacles.endSide);
  const crossedDoors = [...obstacles.idleDoors];
  if (isShutIn) {
    const rest = "From where the walker can go, no door can be pushed.";
    yield ["The start is shut in.", rest, { outline: regionOf(trace, 0) }];
  }
  if (endSide.size > 0) {
    const rest = "Even with every wing taken away, no way leads to it.";
    yield ["The end is walled off.", rest, { outline: (node) => endSide.has(node) }];
  }
  const blocked = blockage(trace);
  if (blocked) yield [...blocked, { blockingDoors: blockingDoorsOf(trace) }];
  if (isShutIn) return;
  if (crossedDoors.length > 0) {
    const lead = `The walker can never push ${doorNames(crossedDoors)}.`;
    yield [
      lead,
      "To push a door, it has to reach a square diagonally next to the pivot.",
      { crossedDoors },
    ];
  }
  const reached = { outline: (node: number) => firstStates[node] >= 0 };
  if (ending === "exhausted") {
    const rest = "Together they reach the outlined squares, and E is not one.";
    yield [`All ${numeral(states.tried)} states were tried.`, rest, reached];
  } else {
    const lead = `The animation ends after ${counted(states.tried, "state")}.`;
    yield [lead, `They reach the outlined squares. ${RULED_OUT}`, reached];
  }
}

function* whyNotFewer({ trace: { firstStates }, waves, markCount }: DoorFilm): Generator<Reason> {
  if (markCount === 0) return;
  // The last wave of a record that is cut short may not be whole.
  const { turns, end } = waves[Math.max(0, Math.min(markCount - 1, waves.length - 2))];
  const squares = waves.slice(0, turns + 1).reduce((sum, each) => sum + each.newSquares, 0);
  const outline = (node: number) => firstStates[node] >= 0 && firstStates[node] < end;
  yield [
    `With ${counted(turns, "turn")} the walker can reach ${counted(squares, "square")}.`,
    turns === markCount - 1
      ? "E is not one of them."
      : `Later states are too many to show. ${RULED_OUT}`,
    { outline, flood: { settled: end, end, share: 0 } },
  ];
}

export function Why({ film }: { film: DoorFilm }) {
  const title = usePlayer().answerGuard.isWithheld.value
    ? "Why"
    : film.trace.route
      ? "Why not fewer turns?"
      : "Why not";
  return (
    <Panel title={title} class="extra">
      <Reasons film={film} />
    </Panel>
  );
}

function Reasons({ film }: { film: DoorFilm }) {
  const player = usePlayer();
  if (player.answerGuard.isWithheld.value)
    return <p class="hint">This would give the answer away. Play the search first.</p>;
  if (film.trace.isUnproven) {
    const rest = film.trace.route
      ? "so nobody knows yet whether fewer turns would do"
      : "before it had a route to show";
    return <p class="hint">The search gave up, {rest}.</p>;
  }
  const reasons = [...(film.trace.route ? whyNotFewer(film) : whyNot(film))];
  if (reasons.length === 0) return <p class="hint">No route takes fewer than 0 turns.</p>;
  const finished = film.frameAt({ position: film.answerStep, closeUp: false });
  return reasons.map(([lead, rest, picture]) => {
    const isShown = player.overlay.value?.sentence[0] === lead;
    const frame = {
      ...finished,
      walk: undefined,
      outline: undefined,
      blockingDoors: undefined,
      ...picture,
    };
    const toggle = () => player.show(isShown ? undefined : { sentence: [lead, rest], frame });
    return (
      <button key={lead} type="button" class="reason" aria-pressed={isShown} onClick={toggle}>
        <b>{lead}</b> {rest} <span class="link">Show on the board</span>
      </button>
    );
  });
}
