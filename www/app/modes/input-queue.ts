import { effect } from "@preact/signals";

/** Holds keys and strokes while the map that they are for is being solved, and then plays them in order. */
export class InputQueue {
  #held: { use(): void; key?: KeyboardEvent }[] = [];

  constructor(private readonly isBusy: (key?: KeyboardEvent) => boolean) {
    // A microtask later, a mode's own effects have made the game or the sketch for a new map.
    effect(() => void (isBusy() || queueMicrotask(() => this.#flush())));
  }

  /** Returns true if the input has to wait. */
  add(use: () => void, key?: KeyboardEvent): boolean {
    this.#held.push({ use, key });
    this.#flush();
    return this.#held.at(-1)?.use === use;
  }

  clear() {
    this.#held = [];
  }

  #flush() {
    while (this.#held.length > 0 && !this.isBusy(this.#held[0].key)) this.#held.shift()?.use();
  }
}
