import { batch, signal } from "@preact/signals";
import { clamp } from "../base/maths.ts";
import type { Environment } from "./environment.ts";
import { durationOf, marksUpTo, type Pace, positionAt, secondsAt, type Time } from "./film.ts";

/** A multiple of the film's own pace, or one step a second, or all of it in a second. */
export const SPEEDS = ["step", 0.25, 0.5, 1, 2, 4, 8, "whole"] as const;
export type Speed = (typeof SPEEDS)[number];

/** After a stall, such as a hidden tab, the film goes on from where it was. */
const LONGEST_TICK_SECONDS = 0.1;

/** A speed as a multiple of a film's own pace. */
export function rateOf(speed: Speed, pace: Pace): number {
  if (speed === "whole") return durationOf(pace);
  return speed === "step" ? durationOf(pace) / pace.length : speed;
}

/** Moves through a film. While nothing moves, it asks for no frames. */
export class Clock {
  readonly time = signal<Time>({ position: 0, closeUp: true });
  readonly isPlaying = signal(false);
  readonly speed = signal<Speed>(1);
  /** True if the timeline is being dragged. */
  readonly isScrubbing = signal(false);
  /** This counts the times that the clock has been told to play, step or seek. */
  readonly cues = signal(0);
  #pace: Pace | undefined;
  /** The step that it is gliding to. */
  #target: number | undefined;
  #stopTicking: (() => void) | undefined;

  constructor(private readonly environment: Environment) {}

  get #position(): number {
    return this.time.peek().position;
  }

  load(pace: Pace | undefined, position: number) {
    this.#pace = pace;
    this.seek(position);
  }

  /** Plays from the start, unless the user wants nothing to move by itself. */
  autoplay() {
    if (this.environment.prefersStillness.peek()) return;
    this.seek(0);
    this.play();
  }

  play() {
    const pace = this.#pace;
    if (!pace) return;
    if (this.#position >= pace.length) this.seek(0);
    this.pause();
    this.cue();
    this.isPlaying.value = true;
    this.#animate((seconds) => {
      const speed = this.speed.peek();
      const position =
        speed === "step"
          ? this.#position + seconds
          : positionAt(pace, secondsAt(pace, this.#position) + rateOf(speed, pace) * seconds);
      if (position >= pace.length) this.#stopAt(pace.length);
      else this.time.value = { position, closeUp: speed === "step" };
    });
  }

  pause() {
    this.#stopTicking?.();
    this.#target = undefined;
    this.isPlaying.value = false;
  }

  /** Notes that the user wants to see a moment, so that the camera goes there. */
  cue() {
    this.cues.value = this.cues.peek() + 1;
  }

  toggle() {
    if (this.isPlaying.peek()) this.pause();
    else this.play();
  }

  seek(wanted: number) {
    batch(() => {
      this.cue();
      this.#stopAt(clamp(wanted, 0, this.#pace?.length ?? 0));
    });
  }

  seekSeconds(seconds: number) {
    if (this.#pace) this.seek(positionAt(this.#pace, seconds));
  }

  step(direction: 1 | -1) {
    const from = this.#target ?? this.#position;
    this.#playStep(from, direction > 0 ? Math.floor(from) + 1 : Math.ceil(from) - 1);
  }

  /** Goes to the next or the previous mark, or else to the end or the start. */
  jump(direction: 1 | -1) {
    const pace = this.#pace;
    if (!pace) return;
    const from = this.#target ?? this.#position;
    const index = direction > 0 ? marksUpTo(pace, from) : marksUpTo(pace, Math.ceil(from) - 1) - 1;
    if (index < 0) this.seek(0);
    else if (index >= pace.markCount) this.seek(pace.length);
    else this.show(pace.markAt(index));
  }

  /** Plays one step, and stops after it. */
  show(step: number) {
    this.#playStep(step - 1, step);
  }

  /**
   * Plays step by step up to a position. `haste` turns the distance that is left into a factor for
   * the speed.
   */
  glideTo(to: number, haste: (distance: number) => number = () => 1) {
    const pace = this.#pace;
    if (!pace) return;
    this.pause();
    this.cue();
    this.#target = to;
    this.#animate((seconds) => {
      const at = this.#position;
      const distance = Math.abs(to - this.#position);
      const step = to > at ? Math.floor(at) + 1 : Math.ceil(at);
      const stride = (haste(distance) * seconds) / pace.closeUpSeconds(step);
      if (stride >= distance) this.#stopAt(to);
      else this.time.value = { position: at + Math.sign(to - at) * stride, closeUp: true };
    });
  }

  #stopAt(position: number) {
    batch(() => {
      this.pause();
      this.time.value = { position, closeUp: Number.isInteger(position) };
    });
  }

  #playStep(from: number, to: number) {
    const isInside = to >= 0 && to <= (this.#pace?.length ?? -1);
    if (!isInside || this.environment.prefersStillness.peek()) return this.seek(to);
    this.time.value = { position: from, closeUp: true };
    this.glideTo(to);
  }

  #animate(tick: (seconds: number) => void) {
    this.#stopTicking = this.environment.animate((seconds) =>
      tick(Math.min(seconds, LONGEST_TICK_SECONDS)),
    );
  }
}
