// The searches as a link and the element name them.

import type { Strategy } from "#core";
import type { Variation } from "../core/jobs.ts";
import type { Player } from "../player/player.ts";
import { by } from "./maze/searches.ts";
import { EXERCISE } from "./treasure/comparing.ts";

export interface NamedSearches {
  /** A maze's search, and the one that it is compared with. */
  search?: Strategy;
  compare?: Strategy;
  /** The search that the treasure exercise is compared with, unless it is the same. */
  order: string;
  breadthFirst: boolean;
}

/** Those that a player shows. */
export function namedSearchesOf({ shown, comparison, puzzle }: Player): NamedSearches {
  const { view, film, other } = shown.value ?? {};
  const compared = other && puzzle.value === EXERCISE.puzzle && comparison.variation.value;
  const { order, strategy } = compared || EXERCISE;
  return {
    search: film && view?.searches?.of(film),
    compare: other && view?.searches?.of(other),
    order,
    breadthFirst: strategy === "breadth-first",
  };
}

export function variationsOf({ search, compare, order, breadthFirst }: NamedSearches) {
  const strategy = breadthFirst ? "breadth-first" : EXERCISE.strategy;
  const whatIf: Variation | undefined =
    breadthFirst || order !== EXERCISE.order ? { ...EXERCISE, order, strategy } : undefined;
  return { own: search && by(search), other: compare ? by(compare) : whatIf };
}
