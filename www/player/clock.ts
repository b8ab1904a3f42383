import { batch, signal } from "@preact/signals";
import { clamp } from "../base/maths.ts";
import { durationOf, marksUpTo, type Pace, positionAt, secondsAt, type Time } from "./film.ts";

/** A multiple of the film's own pace, or one step a second, or all of it in a second. */
export type Speed = number | "step" | "whole";

/** After a stall, such as a hidden tab, the film goes on from where it was. */
const LONGEST_TICK_SECONDS = 0.1;

/** Moves through a film. While nothing moves, it asks for no frames. */
export class Clock {
  readonly time = signal<Time>({ position: 0, closeUp: true });
  readonly isPlaying = signal(false);
  readonly speed = signal<Speed>(1);
  #pace: Pace | undefined;
  /** The step that a single step is gliding to. */
  #target: number | undefined;
  #request = 0;

  constructor(private readonly prefersStillness: () => boolean) {}

  get #position(): number {
    return this.time.peek().position;
  }

  /** Shows a new film's last frame. */
  load(pace: Pace | undefined) {
    this.#pace = pace;
    this.seek(pace?.length ?? 0);
  }

  /** Plays from the start, unless the user wants nothing to move by itself. */
  autoplay() {
    if (this.prefersStillness()) return;
    this.seek(0);
    this.play();
  }

  play() {
    const pace = this.#pace;
    if (!pace) return;
    if (this.#position >= pace.length) this.seek(0);
    this.#stop();
    this.isPlaying.value = true;
    this.#animate((seconds) => {
      const speed = this.speed.peek();
      const rate = speed === "whole" ? durationOf(pace) : speed;
      const position =
        rate === "step"
          ? this.#position + seconds
          : positionAt(pace, secondsAt(pace, this.#position) + rate * seconds);
      if (position >= pace.length) this.seek(pace.length);
      else this.time.value = { position, closeUp: speed === "step" };
    });
  }

  pause() {
    this.#stop();
  }

  toggle() {
    if (this.isPlaying.peek()) this.pause();
    else this.play();
  }

  seek(wanted: number) {
    const position = clamp(wanted, 0, this.#pace?.length ?? 0);
    batch(() => {
      this.#stop();
      this.time.value = { position, closeUp: Number.isInteger(position) };
    });
  }

  seekSeconds(seconds: number) {
    if (this.#pace) this.seek(positionAt(this.#pace, seconds));
  }

  step(direction: 1 | -1) {
    const from = this.#target ?? this.#position;
    this.#glide(from, direction > 0 ? Math.floor(from) + 1 : Math.ceil(from) - 1);
  }

  /** Goes to the next or the previous push or treasure, or else to the end or the start. */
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
    this.#glide(step - 1, step);
  }

  #glide(from: number, to: number) {
    const pace = this.#pace;
    if (!pace || to < 0 || to > pace.length || this.prefersStillness()) {
      this.seek(to);
      return;
    }
    this.#stop();
    this.#target = to;
    this.time.value = { position: from, closeUp: true };
    const rate = Math.sign(to - from) / pace.closeUpSeconds(Math.ceil(Math.max(from, to)));
    this.#animate((seconds) => {
      const position = this.#position + rate * seconds;
      if ((to - position) * rate <= 0) this.seek(to);
      else this.time.value = { position, closeUp: true };
    });
  }

  #animate(tick: (seconds: number) => void) {
    let before = performance.now();
    const frame = (now: number) => {
      this.#request = requestAnimationFrame(frame);
      tick(clamp((now - before) / 1000, 0, LONGEST_TICK_SECONDS));
      before = now;
    };
    this.#request = requestAnimationFrame(frame);
  }

  #stop() {
    cancelAnimationFrame(this.#request);
    this.#target = undefined;
    this.isPlaying.value = false;
  }
}
