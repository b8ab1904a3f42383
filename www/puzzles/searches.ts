// The second search, as the element's attributes and the links of formats 1 and 2 name it.

import type { Strategy } from "#core";
import type { Variation } from "../core/jobs.ts";
import { by } from "./maze/searches.ts";
import { EXERCISE } from "./treasure/film/comparing.ts";

export interface NamedComparison {
  /** The search that a maze's is compared with. */
  compare?: Strategy;
  /** The search that the treasure exercise is compared with, unless it is the same. */
  order: string;
  breadthFirst: boolean;
}

export function namesOf(compared: Variation | undefined): NamedComparison {
  const isOfTreasure = compared?.puzzle === EXERCISE.puzzle;
  const { order, search } = isOfTreasure ? compared : EXERCISE;
  const compare = isOfTreasure ? undefined : compared?.search;
  return { compare, order, breadthFirst: search === "breadth-first" };
}

export function variationNamed({ compare, order, breadthFirst }: NamedComparison) {
  if (compare) return by(compare);
  if (!breadthFirst && order === EXERCISE.order) return undefined;
  return { ...EXERCISE, order, search: breadthFirst ? "breadth-first" : EXERCISE.search } as const;
}
