import { batch, signal } from "@preact/signals";
import type { Route } from "#core";
import type { Pace } from "../player/film.ts";
import type { Player } from "../player/player.ts";
import { moveCount, movesIn, pushesWithin } from "./route.ts";

const SECONDS = { move: 0.13, push: 0.45 };

export function paceOf(route: Route): Pace {
  const { pushMoves } = route;
  const endOf = (move: number) =>
    move * SECONDS.move + pushesWithin(route, move) * (SECONDS.push - SECONDS.move);
  const marks = { markCount: pushMoves.length, markAt: (push: number) => pushMoves[push] };
  const closeUpSeconds = (move: number) => endOf(move) - endOf(move - 1);
  return { length: moveCount(route), chapters: [], ...marks, endOf, closeUpSeconds };
}

/**
 * Animates a walk on the player's clock. Each move counts at once and the picture catches up, so no
 * key press is lost.
 */
export class WalkAnimation {
  /** What the picture runs along. After an undo that is still the old moves. */
  readonly route;

  constructor(
    private readonly player: Player,
    start: Route,
  ) {
    this.route = signal(start);
    this.jumpTo(start, 0);
  }

  /** How many moves the picture has made. */
  get position(): number {
    return this.player.clock.time.value.position;
  }

  jumpTo(route: Route, position: number) {
    batch(() => {
      this.route.value = route;
      this.player.clock.load(paceOf(route), position);
    });
  }

  catchUpWith(route: Route) {
    const { clock, environment } = this.player;
    const shown = movesIn(this.route.value.letters);
    const firstDifference = movesIn(route.letters).findIndex(
      (letter, move) => letter !== shown[move],
    );
    if (firstDifference >= 0) this.jumpTo(route, Math.min(this.position, firstDifference));
    if (environment.prefersStillness.value) clock.seek(moveCount(route));
    else clock.glideTo(moveCount(route), (behind) => Math.max(1, behind / 2));
  }
}
