// The element's attributes are the options of a link.

import { ORDERS } from "#codes";
import type { Puzzle } from "#core";
import type { Attribute } from "../player/attributes.ts";
import { SPEEDS } from "../player/clock.ts";
import { USUAL } from "../player/comparison.ts";
import { PUZZLES } from "../puzzles/index.ts";

/** Throws at a value that means nothing, with words for the page's author. */
export function optionsOf(element: Element) {
  const has = (name: Attribute) => element.hasAttribute(name);
  const read = <T>(name: Attribute, wanted: string, parse: (text: string) => T | undefined) => {
    const text = element.getAttribute(name);
    const value = text === null ? undefined : parse(text);
    if (text !== null && value === undefined)
      throw new Error(`${name}="${text}" has to be ${wanted}.`);
    return value;
  };
  const oneOf = <T>(
    name: "order" | "speed" | "puzzle",
    all: readonly T[],
    wanted = `one of ${all.join(", ")}`,
  ) => read(name, wanted, (text) => all.find((each) => `${each}` === text));
  const count = (name: "position" | "index") =>
    read(name, "a whole number from 0", (text) =>
      /^\d{1,9}$/.test(text) ? Number(text) : undefined,
    );
  return {
    autoplay: has("autoplay"),
    loop: has("loop"),
    hidesAnswer: has("hide-answer"),
    isFine: has("fine"),
    wantsDiagram: has("diagram"),
    variation: {
      strategy: has("breadth-first") ? ("breadth-first" as const) : USUAL.strategy,
      order: oneOf("order", ORDERS, "the letters D, R, U and L in some order") ?? USUAL.order,
    },
    speed: oneOf("speed", SPEEDS) ?? 1,
    position: count("position") ?? 0,
    puzzle: oneOf("puzzle", Object.keys(PUZZLES) as Puzzle[]),
    index: count("index") ?? 0,
  };
}
