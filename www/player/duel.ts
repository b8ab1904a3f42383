// A program's search beside the right one, both at the same number of visits or moves.

import type { Mistake, Replay } from "#core";
import { capitalised, numeral, type Sentence } from "../base/words.ts";
import type { Frame, Pace, Reel } from "./film.ts";

const SECONDS = { step: 0.35, whole: 30, closeUp: 0.25 };

export interface Side {
  length: number;
  /** After so many visits or moves, which may end in a fraction. */
  at(position: number): { frame: Frame; score: string };
}

export interface Rivals {
  /** The program's, and the right one. */
  sides: Side[];
  /** What a step is called. */
  noun: string;
}

export class Duel implements Reel {
  readonly pace: Pace;
  /** The position at which there is most to see. */
  readonly moment: number;
  readonly headline: Sentence;
  /** Without one, it is the user's own program that is played. */
  readonly mistake: Mistake | undefined;

  constructor(
    private readonly rivals: Rivals,
    readonly replay: Replay,
  ) {
    const { parting, mistake } = replay;
    this.mistake = mistake ?? undefined;
    const length = Math.max(1, ...rivals.sides.map((side) => side.length));
    const seconds = Math.min(SECONDS.step, SECONDS.whole / length);
    this.moment = parting?.step ?? length;
    this.pace = {
      length,
      chapters: [{ name: "Both searches", end: length }],
      markCount: parting ? 1 : 0,
      markAt: () => this.moment,
      endOf: (step) => step * seconds,
      closeUpSeconds: () => SECONDS.closeUp,
    };
    this.headline = [
      `${mistake ? "The mistake" : "Your program"} beside the right search`,
      parting ? `They part at ${this.#nameOf(this.moment)}` : "They go the same way",
    ];
  }

  readonly at = (position: number): { frame: Frame; sentence: Sentence } => {
    const step = Math.ceil(position);
    const [theirs, ours] = this.rivals.sides.map(({ length, at }) =>
      at(Math.min(position, length)),
    );
    const titles: Sentence[] = [
      [this.mistake ? "With the mistake" : "Yours", theirs.score],
      ["Right", ours.score],
    ];
    const { expected, actual } = (step === this.moment && this.replay.parting) || {};
    const [missed, taken] = [expected, actual].map((at) =>
      at ? { row: at.row - 1, column: at.column - 1 } : undefined,
    );
    const frame = { ...theirs.frame, missed, taken, rival: { frame: ours.frame, titles } };
    return { frame, sentence: this.#describe(step) };
  };

  #nameOf(step: number): string {
    return `${this.rivals.noun} ${numeral(step)}`;
  }

  #describe(step: number): Sentence {
    const { moment } = this;
    const { parting, mistake, words } = this.replay;
    const lead = `${capitalised(this.#nameOf(step))}.`;
    if (step === 0) return ["Before the start.", "Play to see both."];
    if (step < moment) return [lead, "So far they agree."];
    if (step > moment) return [lead, `They parted at ${this.#nameOf(moment)}.`];
    if (parting)
      return [parting.rule, `${mistake ? "With the mistake, it" : "Your search"} ${parting.deed}.`];
    return words
      ? ["The way is right, and the result is not.", words]
      : [lead, "They agree all the way."];
  }
}
