import { computed } from "@preact/signals";
import type { Route } from "#core";
import type { Sentence } from "../../../base/words.ts";
import { WalkGame } from "../../../walks/game.ts";
import { pushesWithin } from "../../../walks/route.ts";
import type { DoorFilm } from "../film/film.ts";
import { doorsInReach } from "../film/focus.ts";
import { describeHint, hintAfter } from "./hint.ts";

const HOW_TO = "Use the arrow keys, tap a square, or swipe. Step onto a wing to push it.";
const NO_WAY = "The walker cannot get there without a push. Go beside a wing, then step onto it.";

export class DoorGame extends WalkGame<DoorFilm> {
  protected readonly words = { unit: "turn", noWay: NO_WAY };
  protected readonly scoreAfter = pushesWithin;
  readonly #hint = computed(() => {
    const advice = this.advice.value;
    return advice ? hintAfter(this.moves, advice.moves, this.rules) : undefined;
  });
  readonly picture = computed(() => {
    const { route, position } = this.animation;
    const hinted = position <= this.moves.length ? this.#hint.value?.next : undefined;
    const frame = this.frameOn(hinted ?? route.value, position);
    const pushed = hinted?.pushes.door[hinted.pushMoves.indexOf(hinted.letters.length)];
    const named = this.walked.value.blocked
      ? doorsInReach(frame)
      : pushed === undefined
        ? []
        : [pushed];
    return { ...frame, hidesAhead: !hinted, namedDoors: named };
  });

  get best() {
    const { route, isUnproven } = this.film.trace;
    return route && !isUnproven
      ? { moves: route.letters, score: route.pushMoves.length }
      : undefined;
  }

  protected frameOn(route: Route, moves: number) {
    return this.film.walkFrame(route, moves);
  }

  protected advise(): Sentence {
    const why = this.film.trace.obstacles
      ? "No route reaches E on this map."
      : "The search for one gave up.";
    if (this.advice.value === null)
      return [
        "No hint.",
        this.player.answerGuard.unlessHidden(why) ?? "Show the answer to see why.",
      ];
    if (!this.#hint.value) return ["Walk to E.", HOW_TO];
    const turns = this.player.answerGuard.unlessHidden(this.status.score);
    return describeHint(this.#hint.value, this.film.size.columns, turns);
  }
}
