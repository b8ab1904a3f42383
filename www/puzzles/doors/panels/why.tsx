// Why there is no route, or none with fewer turns.

import { counted, numeral, type Sentence } from "../../../base/words.ts";
import { usePlayer } from "../../../player/ui/context.ts";
import type { DoorFilm, DoorFrame } from "../film.ts";
import { doorNames } from "../sentences.ts";
import { regionOf } from "../states.ts";

interface Reason {
  sentence: Sentence;
  /** What to change in the picture of the finished search. */
  picture: Partial<DoorFrame>;
}

function whyNot({ trace }: DoorFilm): Reason[] {
  const { obstacles, states, ending, firstStates } = trace;
  if (!obstacles) return [];
  const reasons: Reason[] = [];
  const isShutIn = ending === "exhausted" && states.tried === 1;
  const idleDoors = [...obstacles.idleDoors];
  if (isShutIn) {
    reasons.push({
      sentence: ["The start is shut in.", "From where the walker can go, no door can be pushed."],
      picture: { outline: regionOf(trace, 0) },
    });
  }
  if (obstacles.endSide.length > 0) {
    const side = new Set(obstacles.endSide);
    reasons.push({
      sentence: ["The end is walled off.", "Even with every wing taken away, no way leads to it."],
      picture: { outline: (node) => side.has(node) },
    });
  }
  if (idleDoors.length > 0 && !isShutIn) {
    reasons.push({
      sentence: [
        `The walker can never push ${doorNames(idleDoors)}.`,
        "It reaches no square diagonal to the pivot.",
      ],
      picture: { crossedDoors: idleDoors },
    });
  }
  if (!isShutIn) {
    const sentence: Sentence =
      ending === "exhausted"
        ? [
            `All ${numeral(states.tried)} states were tried.`,
            "Together they reach the outlined squares, and E is not one.",
          ]
        : [
            `The record ends after ${counted(states.tried, "state")}.`,
            "They reach the outlined squares. A faster search ruled out the rest.",
          ];
    reasons.push({ sentence, picture: { outline: (node) => firstStates[node] >= 0 } });
  }
  return reasons;
}

function whyNotFewer({ trace, waves, markCount }: DoorFilm): Reason[] {
  if (markCount === 0) return [];
  // The last wave of a record that is cut short may not be whole.
  const wave = waves[Math.max(0, Math.min(markCount - 1, waves.length - 2))];
  const squares = waves.slice(0, wave.turns + 1).reduce((sum, each) => sum + each.newSquares, 0);
  const reach = `With ${counted(wave.turns, "turn")} the walker can reach ${counted(squares, "square")}.`;
  const rest =
    wave.turns === markCount - 1
      ? "E is not one of them."
      : "The record ends there. A faster search ruled out the rest.";
  const outline = (node: number) =>
    trace.firstStates[node] >= 0 && trace.firstStates[node] < wave.end;
  return [
    {
      sentence: [reach, rest],
      picture: { outline, flood: { settled: wave.end, end: wave.end, share: 0 } },
    },
  ];
}

export function Why({ film }: { film: DoorFilm }) {
  const player = usePlayer();
  const shown = player.overlay.value?.sentence[0];
  if (player.isWithheld.value)
    return <p class="hint">This would give the answer away. Play the search first.</p>;
  const reasons = film.trace.route ? whyNotFewer(film) : whyNot(film);
  if (reasons.length === 0) {
    return (
      <p class="hint">
        {film.trace.route
          ? "No route takes fewer than 0 turns."
          : "The search gave up, so nobody knows yet."}
      </p>
    );
  }
  const finished = {
    ...film.frameAt({ position: film.answerStep, closeUp: false }),
    walk: undefined,
  };
  return (
    <>
      {reasons.map(({ sentence, picture }) => (
        <button
          key={sentence[0]}
          type="button"
          class="reason"
          aria-pressed={shown === sentence[0]}
          onClick={() =>
            player.show(
              shown === sentence[0] ? undefined : { sentence, frame: { ...finished, ...picture } },
            )
          }
        >
          <b>{sentence[0]}</b> {sentence[1]} <span class="link">Show on the board</span>
        </button>
      ))}
    </>
  );
}
