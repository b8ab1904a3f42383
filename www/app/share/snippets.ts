// What Share can copy: a link, or the HTML that puts the player in another page.

import { USUAL_ORDER } from "#codes";
import { byName } from "../../core/named-settings.ts";
import type { Attribute } from "../../player/attributes.ts";
import { namesOf } from "../../puzzles/searches.ts";
import type { Extras } from "./extras.ts";
import type { Shared } from "./link.ts";
import { linkTo } from "./sharing.ts";

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const quoted = (value: unknown) => `"${escaped(`${value}`).replaceAll('"', "&quot;")}"`;

function elementCode(shared: Shared, { hasLesson, hasLegend, loops }: Extras): string {
  const { map, position, speed } = shared;
  const { compare, order, breadthFirst } = namesOf(shared.compared);
  const isPaused = shared.hidden;
  const attributes: Partial<Record<Attribute, unknown>> = {
    autoplay: !isPaused,
    loop: loops && !isPaused,
    lesson: hasLesson,
    "hide-legend": !hasLegend,
    "hide-answer": shared.hidden,
    fine: shared.fine,
    diagram: shared.diagram,
    "breadth-first": breadthFirst,
    order: order !== USUAL_ORDER && order,
    speed: speed !== 1 && speed,
    position: (isPaused && Math.round(position)) || undefined,
    ...byName(shared.settings[0].settings),
    compare,
  };
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => (value === true ? ` ${name}` : ` ${name}=${quoted(value)}`));
  const lines = `\n${escaped(map).replace(/\n?$/, "\n")}`;
  // The element would take a margin for the HTML's indentation.
  const content = /^\S/m.test(map) ? lines : `<pre>${lines}</pre>`;
  return `<script defer src="maze-trace.js"></script>\n<maze-trace${written.join("")}>${content}</maze-trace>\n`;
}

/**
 * The makers of the snippets. Those that hold a link give nothing if the map is too large for one.
 */
export const SNIPPETS = {
  link: (shared: Shared) => linkTo(shared),
  element: async (shared: Shared, extras: Extras) => elementCode(shared, extras),
  async iframe(shared: Shared, { hasLesson, hasLegend, loops }: Extras) {
    const options = ["embed", loops && "loop", hasLesson && "lesson", !hasLegend && "hide-legend"];
    const query = `?${options.filter(Boolean).join("&")}`;
    const link = await linkTo({ ...shared, work: undefined, moment: undefined }, query);
    // The attributes are for a site that strips styles.
    const shape = hasLesson
      ? "aspect-ratio: 16 / 9; min-height: 560px"
      : "aspect-ratio: 4 / 3; min-height: 400px";
    const size = `width="100%" height="560" style="height: auto; ${shape}; border: 0"`;
    return link && `<iframe src="${escaped(link)}" title="A maze being solved" ${size}></iframe>\n`;
  },
};

export type SnippetName = keyof typeof SNIPPETS;
