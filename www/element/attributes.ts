// The element's attributes are the options of a link.

import { ORDERS, STRATEGIES, USUAL_ORDER } from "#codes";
import { settingsNamed } from "../core/named-settings.ts";
import type { Attribute } from "../player/attributes.ts";
import { SPEEDS } from "../player/clock.ts";
import { variationNamed } from "../puzzles/searches.ts";

/**
 * Reads the attributes. For a value that is not allowed, it throws an error that is worded for the
 * page's author.
 */
export function optionsOf(element: Element) {
  const has = (name: Attribute) => element.hasAttribute(name);
  const read = <T>(name: Attribute, wanted: string, parse: (text: string) => T | undefined) => {
    const text = element.getAttribute(name);
    const value = text === null ? undefined : parse(text);
    if (text !== null && value === undefined)
      throw new Error(`${name}="${text}" has to be ${wanted}.`);
    return value;
  };
  const oneOf = <T>(name: Attribute, all: readonly T[], wanted = `one of ${all.join(", ")}`) =>
    read(name, wanted, (text) => all.find((each) => `${each}` === text));
  const count = (name: "position" | "index") =>
    read(name, "a whole number from 0", (text) =>
      /^\d{1,9}$/.test(text) ? Number(text) : undefined,
    );
  return {
    autoplay: has("autoplay") || has("loop"),
    loop: has("loop"),
    hidesAnswer: has("hide-answer"),
    hasLesson: has("lesson"),
    hasLegend: !has("hide-legend"),
    isFine: has("fine"),
    wantsDiagram: has("diagram"),
    compared: variationNamed({
      compare: oneOf("compare", STRATEGIES),
      breadthFirst: has("breadth-first"),
      order: oneOf("order", ORDERS, "the letters D, R, U and L in some order") ?? USUAL_ORDER,
    }),
    speed: oneOf("speed", SPEEDS) ?? 1,
    position: count("position") ?? 0,
    settings: settingsNamed((name) => element.getAttribute(name)),
    index: count("index") ?? 0,
  };
}
