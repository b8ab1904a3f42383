import type { ReadonlySignal } from "@preact/signals";
import type { Environment } from "./environment.ts";

type Load<T> = () => Promise<T>;

/** The parts of the page that are fetched once a result has been on the screen. */
export class LateParts {
  readonly #fetched = new Map<Load<unknown>, unknown>();
  #firstPicture: Promise<unknown> | undefined;

  constructor(
    private readonly environment: Environment,
    private readonly result: ReadonlySignal<unknown>,
  ) {}

  peek<T>(load: Load<T>): T | undefined {
    return this.#fetched.get(load) as T | undefined;
  }

  async fetch<T>(load: Load<T>): Promise<T | undefined> {
    this.#firstPicture ??= this.#untilPainted();
    await this.#firstPicture;
    this.#fetched.set(load, await this.environment.fetchPart(load));
    return this.peek(load);
  }

  async #untilPainted() {
    await new Promise((resolve) => this.result.subscribe((result) => result && resolve(result)));
    await new Promise((resolve) => {
      const stop = this.environment.animate(() => {
        stop();
        setTimeout(resolve);
      });
    });
  }
}
