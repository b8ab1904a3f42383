import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Film, Time } from "./film.ts";

const REST_MS = 150;

/**
 * The step that the lesson explains. It follows the film, but changes no more often than a reader
 * can follow.
 */
export class LessonStep {
  readonly step = signal(0);
  readonly #stop: () => void;
  #film: Film | undefined;
  #rest: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly film: ReadonlySignal<Film | undefined>,
    private readonly time: ReadonlySignal<Time>,
  ) {
    this.#stop = effect(() => this.#follow());
  }

  dispose() {
    this.#stop();
    clearTimeout(this.#rest);
  }

  #follow() {
    const film = this.film.value;
    const step = Math.ceil(this.time.value.position);
    if (film === this.#film && (this.#rest || step === this.step.peek())) return;
    this.#film = film;
    this.step.value = step;
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => {
      this.#rest = undefined;
      this.#follow();
    }, REST_MS);
  }
}
