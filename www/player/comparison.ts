import { computed, signal } from "@preact/signals";
import type { Strategy } from "#core";
import { isModest } from "../base/grid.ts";
import type { Sentence } from "../base/words.ts";
import type { Variation } from "../core/jobs.ts";
import type { Frame } from "./film.ts";
import type { Player } from "./player.ts";

/** What a board's title and numbers take of its room, in CSS pixels. */
const MARGINS = { across: 40, down: 65 };

/** Another search of a player's map, to watch beside it with the same clock and camera. */
export class Comparison {
  /** The search that the user has chosen to compare with. It stays from map to map. */
  readonly #chosen = signal<Variation | undefined>(undefined);
  /** What an example or a link compares with, perhaps nothing. It ends with that text. */
  readonly brought = signal<{ variation: Variation | undefined } | undefined>(undefined);
  /** The other search. It holds from the player's next `load`. */
  readonly variation = computed(() =>
    this.brought.value ? this.brought.value.variation : this.#chosen.value,
  );
  /** How the map that shows can be compared, if it can. */
  readonly rules = computed(() => {
    const { film, shown, activity } = this.player;
    const isComparable = !activity.value && film.value && isModest(film.value.size);
    return isComparable ? shown.value?.view.comparing : undefined;
  });
  readonly film = computed(() => this.rules.value && this.player.shown.value?.other);
  readonly isShown = computed(() => this.frame.value !== undefined);
  /** The room that both boards share, in CSS pixels. */
  readonly room = signal({ width: 0, height: 0 });
  /** Whether the boards are larger one above the other. */
  readonly isStacked = computed(() => {
    const size = this.player.shown.value?.film.size;
    const { width, height } = this.room.value;
    if (!size || !this.isShown.value) return false;
    const scaleIn = (across: number, down: number) =>
      Math.min((across - MARGINS.across) / size.columns, (down - MARGINS.down) / size.rows);
    return scaleIn(width, height / 2) > scaleIn(width / 2, height);
  });
  /** What the second board shows. An activity's picture may bring its own. */
  readonly frame = computed((): Frame | undefined => {
    const other = this.film.value;
    const { frame, picture } = this.player;
    if (!other) return picture.value?.rival?.frame;
    return frame.value && this.rules.value?.sameMoment(frame.value, other);
  });

  constructor(private readonly player: Player) {}

  /** What stands above the first board or the second. */
  titleOf(side: number): Sentence | undefined {
    const rules = this.rules.value;
    const { frame: own, picture } = this.player;
    if (!rules) return picture.value?.rival?.titles[side];
    const [frame, variation] = side ? [this.frame.value, this.variation.value] : [own.value];
    return frame && rules.title(frame, variation);
  }

  /** If the first board is about to play the second's search, the second takes the one it had. */
  makeWayFor(wanted: Strategy, instead: Strategy) {
    const now = this.variation.peek();
    if (now?.search !== wanted) return;
    const variation = { ...now, search: instead };
    if (this.brought.peek()) this.brought.value = { variation };
    else this.#chosen.value = variation;
  }

  /** Starts or stops comparing, and stays at the same moment. */
  async choose(variation: Variation | undefined) {
    const { player } = this;
    const { position } = player.time.peek();
    const wasPlaying = player.clock.isPlaying.peek();
    const isOver = position === player.film.peek()?.length;
    this.brought.value = undefined;
    this.#chosen.value = variation;
    if (!(await player.load({}, "drawn"))) return;
    player.seek(isOver ? Infinity : position);
    if (wasPlaying) player.clock.play();
  }
}
