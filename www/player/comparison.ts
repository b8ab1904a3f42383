import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Strategy } from "#core";
import { isModest } from "../base/grid.ts";
import type { Sentence } from "../base/words.ts";
import type { Variation } from "../core/jobs.ts";
import type { Activity } from "./activity.ts";
import type { Film, Frame } from "./film.ts";
import type { Shown } from "./puzzle-view.ts";

/** The map that is searched twice. */
interface Inputs {
  shown: ReadonlySignal<Shown | undefined>;
  /** There is none while the text has an error. */
  film: ReadonlySignal<Film | undefined>;
  activity: ReadonlySignal<Activity | undefined>;
}

/** The second search that the user has chosen to watch. It runs on the first one's clock. */
export class Comparison {
  /** The search that the user has chosen to compare with. It stays from map to map. */
  readonly #chosen = signal<Variation | undefined>(undefined);
  /**
   * The comparison that an example or a link asks for, which may be none. It is dropped with that
   * text.
   */
  readonly fromLinkOrExample = signal<{ variation: Variation | undefined } | undefined>(undefined);
  /** The other search. A change takes effect at the player's next `load`. */
  readonly variation = computed(() =>
    this.fromLinkOrExample.value ? this.fromLinkOrExample.value.variation : this.#chosen.value,
  );
  /** How the map that shows can be compared, if it can. */
  readonly rules = computed(() => {
    const { film, shown, activity } = this.inputs;
    const isComparable = !activity.value && film.value && isModest(film.value.size);
    return isComparable ? shown.value?.view.comparing : undefined;
  });
  readonly film = computed(() => this.rules.value && this.inputs.shown.value?.other);
  /** This function gives a frame of the film its `other`, if a second search is playing. */
  readonly addOther = computed(() => {
    const film = this.film.value;
    const rules = this.rules.value;
    const variation = this.variation.value;
    return (frame: Frame): Frame => {
      if (!film || !rules) return frame;
      const { hidesAhead, isWithheld } = frame;
      const other = { ...rules.sameMoment(frame, film), hidesAhead, isWithheld };
      const titles = [rules.title(frame), rules.title(other, variation)];
      return { ...frame, other: { frame: other, titles } };
    };
  });

  /** This function says what a frame of the film shows, on both boards if there are two. */
  readonly describe = computed(() => {
    const view = this.inputs.shown.value?.view;
    const rules = this.rules.value;
    const addOther = this.addOther.value;
    return (frame: Frame, isRushing: boolean): Sentence => {
      const { other } = addOther(frame);
      if (other && rules && frame.step > 0) return rules.describe(frame, other.frame, isRushing);
      return view?.describe(frame, isRushing) ?? ["", ""];
    };
  });

  constructor(private readonly inputs: Inputs) {}

  /** If the first board is about to play the second board's search, the two swap. */
  makeWayFor(wanted: Strategy, instead: Strategy) {
    const now = this.variation.peek();
    if (now?.search !== wanted) return;
    const variation = { ...now, search: instead };
    if (this.fromLinkOrExample.peek()) this.fromLinkOrExample.value = { variation };
    else this.#chosen.value = variation;
  }

  choose(variation: Variation | undefined) {
    this.fromLinkOrExample.value = undefined;
    this.#chosen.value = variation;
  }
}
