import { effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Film } from "./film.ts";

const REST_MS = 150;

/**
 * Follows something that changes as a film plays, but no more often than a reader can follow.
 * Another film is followed at once.
 */
export class Calm<T> {
  readonly now: Signal<T>;
  readonly #stop: () => void;
  #film: Film | undefined;
  #rest: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly film: ReadonlySignal<Film | undefined>,
    private readonly source: ReadonlySignal<T>,
  ) {
    this.now = signal(source.peek());
    this.#stop = effect(() => this.#follow());
  }

  dispose() {
    this.#stop();
    clearTimeout(this.#rest);
  }

  #follow() {
    const film = this.film.value;
    const value = this.source.value;
    if (film === this.#film && (this.#rest || value === this.now.peek())) return;
    this.#film = film;
    this.now.value = value;
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => {
      this.#rest = undefined;
      this.#follow();
    }, REST_MS);
  }
}
