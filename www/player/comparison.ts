import { computed, effect, signal, untracked } from "@preact/signals";
import { USUAL_ORDER, USUAL_STRATEGY } from "#codes";
import { isModest, type Size } from "../base/grid.ts";
import { type Sentence, spelledOut } from "../base/words.ts";
import type { CoreSolver, Variation } from "../core/jobs.ts";
import type { Film } from "./film.ts";
import type { Player } from "./player.ts";

export const USUAL: Variation = { strategy: USUAL_STRATEGY, order: USUAL_ORDER };

/** Whether two wide boards go one above the other. */
export const areStacked = ({ rows, columns }: Size) => columns > 1.6 * rows;

/** Another search of a player's map, to watch beside it with the same clock and camera. */
export class Comparison {
  readonly variation = signal(USUAL);
  readonly film = signal<Film | undefined>(undefined);
  readonly isWanted = computed(() => {
    const { strategy, order } = this.variation.value;
    return strategy !== USUAL.strategy || order !== USUAL.order;
  });
  /** The trace that a variation can be shown beside. */
  readonly beside = computed(() => {
    const { film, shown, activity } = this.player;
    const isComparable = !activity.value && shown.value?.view.sameMoment;
    return isComparable && film.value && isModest(film.value.size) ? film.value.trace : undefined;
  });
  readonly frame = computed(() => {
    const frame = this.film.value && this.player.frame.value;
    if (!frame || !this.film.value || this.beside.value !== this.#compared) return undefined;
    return this.player.shown.value?.view.sameMoment?.(frame, this.film.value);
  });
  /** What stands above each board. */
  readonly titles = computed((): Sentence[] => {
    const described = ({ strategy, order }: Variation) => `${strategy}; ${spelledOut(order)}`;
    return [
      ["The exercise", described(USUAL)],
      ["What if", described(this.variation.value)],
    ];
  });
  readonly dispose: () => void;
  #compared: unknown;

  constructor(
    private readonly player: Player,
    solver: CoreSolver,
  ) {
    this.dispose = effect(() => {
      const [trace, variation] = [this.beside.value, this.variation.value];
      if (trace !== this.#compared || !this.isWanted.value) this.film.value = undefined;
      this.#compared = trace;
      if (trace && this.isWanted.value) untracked(() => void this.#record(solver, variation));
      return () => solver.close();
    });
  }

  async #record(solver: CoreSolver, variation: Variation) {
    const result = await solver.run("record", { ...this.player.recorder.current, variation });
    // An idle worker keeps its memory.
    if (result.kind !== "cancelled") solver.close();
    const trace = result.kind === "done" && result.value.trace;
    if (trace) this.film.value = this.player.shown.value?.view.film(trace, false);
  }
}
