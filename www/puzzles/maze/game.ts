import { computed } from "@preact/signals";
import type { Route } from "#core";
import { counted, directionName, type Sentence } from "../../base/words.ts";
import { WalkGame } from "../../walks/game.ts";
import { lettersOf } from "./film/ends.ts";
import type { MazeFilm } from "./film/film.ts";

const HOW_TO = "Use the arrow keys, swipe, or tap a square in a straight line.";
const HINTED_MOVES = 6;

export class MazeGame extends WalkGame<MazeFilm> {
  protected readonly words = { unit: "move", noWay: "No straight, open line leads there." };
  /** We ask for a best route, because the film's own may be longer. */
  readonly #bestMoves = this.rules.bestRest("");
  readonly best =
    this.#bestMoves === undefined
      ? undefined
      : { moves: this.#bestMoves, score: this.#bestMoves.length };
  /** How far the last hint has shown the way. */
  readonly #hinted = computed(() => {
    const advice = this.advice.value;
    return advice?.moves.slice(0, advice.after + HINTED_MOVES);
  });
  readonly picture = computed(() => {
    const { route, position } = this.animation;
    const hinted = position <= this.moves.length ? this.#hintAhead : undefined;
    const frame = this.frameOn(hinted ? this.rules.walk(hinted).route : route.value, position);
    return { ...frame, hidesAhead: !hinted };
  });

  /** The hinted moves, as long as the walker is on its way along them. */
  get #hintAhead(): string | undefined {
    const hinted = this.#hinted.value;
    return hinted?.startsWith(this.moves) && hinted !== this.moves ? hinted : undefined;
  }

  protected frameOn(route: Route, moves: number) {
    return this.film.walkFrame(route, moves);
  }

  protected scoreAfter(_: Route, moves: number) {
    return moves;
  }

  protected advise(): Sentence {
    const [, end] = lettersOf(this.film.trace);
    const advice = this.advice.value;
    const made = this.moves.length;
    const { answerGuard } = this.player;
    const why = answerGuard.unlessHidden(`No route reaches ${end} in this maze.`);
    if (advice === null) return ["No hint.", why ?? "Show the answer to see why."];
    if (!advice || !this.#hintAhead) return [`Walk to ${end}.`, HOW_TO];
    const rest = `Go ${directionName(advice.moves[made])}, and follow the dots.`;
    const left = counted(advice.moves.length - made, "more move");
    return [answerGuard.unlessHidden(`Hint: ${left}.`) ?? "Hint.", rest];
  }
}
