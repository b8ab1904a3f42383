// The film with a step of its own for each test of a neighbour.

import { countWhile } from "../base/maths.ts";
import type { Time } from "../player/film.ts";
import { VisitFilm, type VisitFrame } from "./film.ts";
import { lookAt, tallyAfter } from "./steps.ts";

const SECONDS = { step: 0.35, whole: 30 };

export class FineFilm extends VisitFilm {
  override readonly length = this.positionOf(this.trace.steps.length);
  override readonly chapters = [{ name: `${this.name}, test by test`, end: this.length }];

  override positionOf(step: number): number {
    return step + tallyAfter(this.trace, step).looks;
  }

  override endOf(position: number): number {
    return position * Math.min(SECONDS.step, SECONDS.whole / this.length);
  }

  override closeUpSeconds(): number {
    return 0.18;
  }

  override frameAt({ position, closeUp }: Time): VisitFrame {
    const { trace } = this;
    const fine = Math.ceil(position);
    const next = countWhile(trace.steps.length, (step) => this.positionOf(step) < fine);
    const looksLeft = this.positionOf(next) - fine;
    if (looksLeft === 0) return super.frameAt({ position: next - (fine - position), closeUp });
    const look = lookAt(trace, tallyAfter(trace, next).looks - looksLeft);
    return { ...super.frameAt({ position: next - 1, closeUp }), look };
  }
}
