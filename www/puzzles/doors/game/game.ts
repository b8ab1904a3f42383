// Walking a door map. A move counts at once, and the picture catches up, so no key is ever lost.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Game } from "#full";
import { fromCurrentMap, isSmallEnough } from "../../../app/modes/current-map.ts";
import { modeName } from "../../../app/modes/mode.ts";
import { currentSource, liveFilm, player, solver } from "../../../app/session.ts";
import { DoorFilm, type DoorFrame } from "../film.ts";
import { walkAlong } from "../motion.ts";

const SECONDS = { move: 0.13, push: 0.45 };

const hinter = solver.fork();
const game = signal<Game | undefined>(undefined);
/** The moves that the picture runs along, and how many of them it has made. */
const reel = signal("");
const shown = signal(0);
let request = 0;

export const doorFilm = computed(() =>
  liveFilm.value instanceof DoorFilm ? liveFilm.value : undefined,
);
/** The user's moves, as letters. */
export const moves = signal("");
export const blocked = signal<string | undefined>(undefined);
/** A best route from where the walker stood, counted from the start. Null if there is none. */
export const advice = signal<string | null | undefined>(undefined);

export const canPlay = computed(() => game.value !== undefined);
export const route = computed(() => game.value?.walk(moves.value).route);
export const isSolved = computed(() => game.value?.walk(moves.value).isWon ?? false);

/** The advised route, and the move of its next push or else of its end. */
export const hint = computed(() => {
  const letters = advice.value;
  const best =
    letters?.startsWith(moves.value) && !isSolved.value
      ? game.value?.walk(letters).route
      : undefined;
  if (!letters || !best) return undefined;
  const last = best.pushMoves.find((move) => move > moves.value.length) ?? letters.length;
  return { route: best, letters: letters.slice(moves.value.length, last), last };
});

const reelRoute = computed(
  () =>
    game.value?.walk(reel.value + (reel.value === moves.value ? (hint.value?.letters ?? "") : ""))
      .route,
);

export const picture = computed((): DoorFrame | undefined => {
  const [film, along] = [doorFilm.value, reelRoute.value];
  if (!film || !along) return undefined;
  const walk = walkAlong(film.trace.maze, along, shown.value);
  return {
    ...film.frameAt({ position: 0, closeUp: false }),
    angles: walk.angles,
    swings: walk.swings,
    walk,
    hidesAhead: !hint.value,
  };
});

let played: unknown;
effect(() => {
  const film = doorFilm.value;
  if (modeName.value !== "try" || film === played) return;
  played = film;
  untracked(() => {
    game.value?.free();
    game.value =
      film && isSmallEnough() ? fromCurrentMap((paste, index) => paste.game(index)) : undefined;
    restart();
  });
});

export function restart() {
  batch(() => {
    shown.value = 0;
    advice.value = undefined;
    setMoves("");
  });
}

export function resume(letters: string) {
  restart();
  go(letters);
  shown.value = moves.peek().length;
}

export function go(letters: string) {
  const walked = game.peek()?.walk(moves.peek() + letters);
  if (!walked || isSolved.peek()) return;
  batch(() => {
    setMoves(walked.route.letters);
    blocked.value = walked.blocked ?? undefined;
  });
}

export function goTo(square: number) {
  const letters = game.peek()?.movesTo(moves.peek(), square);
  if (letters !== undefined) go(letters);
  else
    blocked.value =
      "The walker cannot get there without a push. Go beside a wing, then step onto it.";
}

export function undo() {
  setMoves(moves.peek().slice(0, -1));
}

export async function askForHint() {
  const [from, asked] = [moves.peek(), game.peek()];
  const outcome = await hinter.run("bestRest", { ...currentSource(), moves: from });
  if (outcome.kind !== "done" || game.peek() !== asked || moves.peek() !== from) return;
  blocked.value = undefined;
  advice.value = outcome.value === undefined ? null : from + outcome.value;
}

export function replay(letters: string) {
  batch(() => {
    reel.value = letters;
    shown.value = 0;
  });
  runTo(letters.length, () => 1);
}

function setMoves(letters: string) {
  batch(() => {
    moves.value = letters;
    blocked.value = undefined;
    if (advice.peek() === null) advice.value = undefined;
    // After an undo the picture runs back along the old moves.
    if (!reel.peek().startsWith(letters)) {
      const parting = [...letters].findIndex((letter, index) => letter !== reel.peek()[index]);
      shown.value = Math.min(shown.peek(), parting);
      reel.value = letters;
    }
  });
  runTo(letters.length, (behind) => Math.max(1, behind / 2), letters);
}

function runTo(target: number, haste: (behind: number) => number, restingReel?: string) {
  cancelAnimationFrame(request);
  let before = performance.now();
  const tick = (now: number) => {
    const [at, along] = [shown.peek(), reelRoute.peek()];
    const behind = Math.abs(target - at);
    const isPush = along?.pushMoves.includes(target > at ? Math.floor(at) + 1 : Math.ceil(at));
    const stride =
      (haste(behind) * Math.max(0, now - before)) / 1000 / (isPush ? SECONDS.push : SECONDS.move);
    const isThere =
      stride >= behind || (player.environment.prefersStillness.peek() && restingReel !== undefined);
    before = now;
    batch(() => {
      shown.value = isThere ? target : at + Math.sign(target - at) * stride;
      if (isThere && restingReel !== undefined) reel.value = restingReel;
    });
    if (along) player.camera.follow(along.squares[Math.round(shown.peek())]);
    if (!isThere) request = requestAnimationFrame(tick);
  };
  request = requestAnimationFrame(tick);
}
