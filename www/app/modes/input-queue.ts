import { effect } from "@preact/signals";

/** Holds input that cannot be used yet, and then plays it in order. */
export class InputQueue {
  #held: (() => void)[] = [];

  constructor(private readonly isBusy: () => boolean) {
    // Not at once, for what has just become ready may have effects of its own to run.
    effect(() => void (isBusy() || queueMicrotask(() => this.#flush())));
  }

  /** Says whether the input has to wait. */
  add(use: () => void): boolean {
    this.#held.push(use);
    this.#flush();
    return this.#held.includes(use);
  }

  clear() {
    this.#held = [];
  }

  #flush() {
    while (this.#held.length > 0 && !this.isBusy()) this.#held.shift()?.();
  }
}
