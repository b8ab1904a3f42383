// From the page's state to a link, and back.

import { batch } from "@preact/signals";
import { mode as current, modeName } from "../modes/mode.ts";
import { enter } from "../modes/switcher.ts";
import { clock, currentSource, hidesAnswer, isFine, player, workspace } from "../session.ts";
import { BadLink, pack, unpack } from "./link.ts";

/** Chat and mail programs cut links that are much longer. */
const LONGEST_LINK = 32_000;
/** Beyond this no real map packs small enough, and trying would hold up the page. */
const LONGEST_TEXT = 4_000_000;

/** The link to this moment, unless the map is too large for one. */
export async function currentLink(): Promise<string | undefined> {
  const { text: map, index, puzzle } = currentSource();
  if (map.length > LONGEST_TEXT) return undefined;
  const fragment = await pack({
    map,
    index,
    puzzle,
    mode: modeName.peek(),
    work: current.peek().work?.save(),
    position: clock.time.peek().position,
    speed: clock.speed.peek(),
    fine: isFine.peek(),
    hidden: hidesAnswer.peek(),
    order: player.comparison.variation.value.order,
    breadthFirst: player.comparison.variation.value.strategy === "breadth-first",
  });
  const link = `${location.href.split(/[?#]/)[0]}#${fragment}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

export async function openLink(fragment: string) {
  try {
    const { map, index, puzzle, mode, work, position, speed, fine, hidden, order, breadthFirst } =
      await unpack(fragment);
    await enter(mode);
    batch(() => {
      clock.speed.value = speed;
      isFine.value = fine;
      hidesAnswer.value = hidden;
      player.comparison.variation.value = {
        order,
        strategy: breadthFirst ? "breadth-first" : "depth-first",
      };
    });
    workspace.preview("A shared map", map);
    await player.load({ text: map, puzzle, index }, "replaced");
    clock.seek(position);
    current.peek().work?.restore(work ?? "");
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    workspace.turnAway("This link", error.message);
  }
}
