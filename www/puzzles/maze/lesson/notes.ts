import type { MazeTrace } from "#core";
import type { Notes } from "../../../player/notes.ts";
import { layerOf } from "../../../visits/nodes.ts";
import { waitingIn } from "../../../visits/waiting.ts";
import type { MazeFrame } from "../film/film.ts";
import { isFromTheEnd, layerInWords } from "../film/words.ts";
import { codeOf, lineOf } from "./algorithms.ts";
import { estimateInWords } from "./estimate-in-words.ts";

export function notes(frame: MazeFrame, isRushing: boolean): Notes {
  const { trace, film, verdict } = frame;
  // When steps go by too fast to follow, a lit line that moved would only flicker.
  const line = isRushing && verdict === 0 ? (film.hasQueue ? "take" : "loop") : lineOf(frame);
  const waiting = { ...waitingIn(frame, remarksOf(frame)), terms: termsOf(trace) };
  return { code: codeOf(trace), line, waiting };
}

function remarksOf({ trace, film }: MazeFrame): ((state: number) => string) | undefined {
  if (film.layers.areSeveral) return (state) => layerInWords(film, layerOf(trace, state));
  if (trace.strategy !== "bidirectional") return undefined;
  return (state) => `from the ${isFromTheEnd(trace, state) ? "end" : "start"}`;
}

function termsOf(trace: MazeTrace): string | undefined {
  const { strategy, measure } = trace;
  const g = measure === "cost" ? "g is the cost so far." : "g is the number of moves so far.";
  const h = estimateInWords(trace);
  switch (strategy) {
    case "dijkstra":
      return `${g} This search estimates nothing, so h is 0. Of two with the same g, the older goes first.`;
    case "bidirectional":
      return `${g} The two sides take turns, and each has its own queue.`;
    case "a-star":
    case "jump-point":
      return `${g} ${h} f is g + h. Of two with the same f, the one with the lower h goes first.`;
    case "greedy":
      return `${h} Only h counts here. Of two with the same h, the older goes first.`;
    default:
      return undefined;
  }
}
