import { computed } from "@preact/signals";
import type { Route } from "#core";
import { counted, directionName, rounded, type Sentence } from "../../base/words.ts";
import { fromMap } from "../../core/jobs.ts";
import { WalkGame } from "../../walks/game.ts";
import { moveCount, movesIn } from "../../walks/route.ts";
import type { MazeFilm } from "./film/film.ts";
import { goalOf } from "./film/question.ts";
import { stateInWords } from "./rules/index.ts";
import { isLetterAt } from "./rules/rule.ts";

const HINTED_MOVES = 6;
const UNITS = { moves: "move", squares: "square", cost: undefined };
/** The core writes a diagonal as the digit that lies that way on a number pad. */
const DIAGONALS = [
  { letter: "7", key: "q", name: "up and left" },
  { letter: "9", key: "e", name: "up and right" },
  { letter: "1", key: "z", name: "down and left" },
  { letter: "3", key: "c", name: "down and right" },
];

export class MazeGame extends WalkGame<MazeFilm> {
  protected readonly words = {
    unit: UNITS[this.film.trace.measure],
    noWay: "You can only tap a square in a straight line, with no wall in between.",
  };
  readonly best = this.#findBest();
  /** How far the last hint has shown the way. */
  readonly #hinted = computed(() => {
    const advice = this.advice.value;
    return advice
      ? movesIn(advice.moves)
          .slice(0, advice.after + HINTED_MOVES)
          .join("")
      : undefined;
  });
  readonly picture = computed(() => {
    const { route, position } = this.animation;
    const hinted = position <= this.made ? this.#hintAhead : undefined;
    const frame = this.frameOn(hinted ? this.rules.walk(hinted).route : route.value, position);
    return { ...frame, hidesAhead: !hinted };
  });

  onKey(pressed: string): boolean {
    const diagonal = DIAGONALS.find(({ letter, key }) => pressed === letter || pressed === key);
    if (diagonal && this.#hasDiagonals) this.go(diagonal.letter);
    else if (pressed === "j" && this.#hasJumps) this.#jump();
    else return false;
    return true;
  }

  /** The hinted moves, as long as the walker is on its way along them. */
  get #hintAhead(): string | undefined {
    const hinted = this.#hinted.value;
    return hinted?.startsWith(this.moves) && hinted !== this.moves ? hinted : undefined;
  }

  get #hasDiagonals(): boolean {
    return ["eight", "octile"].includes(this.film.trace.rules.moves ?? "");
  }

  get #hasJumps(): boolean {
    return this.film.trace.rules.portals === "optional";
  }

  protected frameOn(route: Route, moves: number) {
    return this.film.walkFrame(route, moves);
  }

  protected scoreAfter({ stops }: Route, moves: number) {
    return rounded(stops?.costs[moves] ?? moves, 5);
  }

  protected advise(): Sentence {
    const { trace, layers } = this.film;
    const advice = this.advice.value;
    const { made } = this;
    const { answerGuard } = this.player;
    const none = trace.codes
      ? "No route on from here was found."
      : `No route reaches ${goalOf(trace)} in this maze.`;
    if (advice === null)
      return ["No hint.", answerGuard.unlessHidden(none) ?? "Show the answer to see why."];
    if (!advice || !this.#hintAhead) {
      const memory = layers.memoryAfter(this.walked.value.route.stops, made);
      const now = memory && made > 0 ? `Now: ${stateInWords(trace, memory)}.` : this.#howTo;
      return [`Walk to ${goalOf(trace)}.`, now];
    }
    const ahead = movesIn(advice.moves).slice(made);
    const [next] = ahead;
    const way = directionName(next) ?? DIAGONALS.find(({ letter }) => letter === next)?.name;
    const left = counted(ahead.length, "more move");
    const rest = `${way ? `Go ${way}` : "Jump through the portal"}, and follow the dots.`;
    return [answerGuard.unlessHidden(`Hint: ${left}.`) ?? "Hint.", rest];
  }

  get #howTo(): string {
    const diagonals = this.#hasDiagonals ? " Q, E, Z and C go diagonally." : "";
    const jumps = this.#hasJumps ? " On a portal, tap another or press J." : "";
    return `Use the arrow keys, swipe, or tap a square in a straight line.${diagonals}${jumps}`;
  }

  /** Taps the next portal in reading order that has the same letter. */
  #jump() {
    const { trace } = this.film;
    const here = this.walked.value.route.squares[this.made];
    if (!trace.codes || !isLetterAt(trace, here)) return;
    const later = trace.codes.indexOf(trace.codes[here], here + 1);
    this.goTo(later < 0 ? trace.codes.indexOf(trace.codes[here]) : later);
  }

  /** If the film's own route may not be a best one, we search for one, but only for a moment. */
  #findBest() {
    const { layered, isExact } = this.film.trace;
    const moves =
      isExact && layered
        ? layered.walk?.letters
        : fromMap(this.player.recorder.current, (maps, index) => {
            maps.hurry();
            return maps.bestRest(index, "");
          });
    if (moves === undefined) return undefined;
    const { route } = this.rules.walk(moves);
    return { moves, score: this.scoreAfter(route, moveCount(route)) };
  }
}
