// From the page's state to a link, and back.

import { batch } from "@preact/signals";
import type { ModeSwitcher } from "../modes/switcher.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { BadLink, pack, unpack } from "./link.ts";

/** Chat and mail programs cut links that are much longer. */
const LONGEST_LINK = 32_000;
/** Beyond this no real map packs small enough, and trying would hold up the page. */
const LONGEST_TEXT = 4_000_000;

/** The link to this moment, unless the map is too large for one. */
export async function currentLink({ player }: Workspace, modes: ModeSwitcher) {
  const { text: map, index, puzzle } = player.recorder.source.value;
  const { order, strategy } = player.comparison.variation.value;
  if (map.length > LONGEST_TEXT) return undefined;
  const fragment = await pack({
    map,
    index,
    puzzle,
    mode: modes.name.value,
    work: modes.mode.value.work?.save(),
    position: player.time.value.position,
    speed: player.clock.speed.value,
    fine: player.isFine.value,
    hidden: player.hidesAnswer.value,
    order,
    breadthFirst: strategy === "breadth-first",
  });
  const link = `${location.href.split(/[?#]/)[0]}#${fragment}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/** Without `modes`, the link shows the search whatever mode it was copied from. */
export async function openLink(fragment: string, workspace: Workspace, modes?: ModeSwitcher) {
  const { player } = workspace;
  try {
    const { map, index, puzzle, order, breadthFirst, ...shared } = await unpack(fragment);
    const strategy = breadthFirst ? "breadth-first" : "depth-first";
    batch(() => {
      player.clock.speed.value = shared.speed;
      player.isFine.value = shared.fine;
      player.hidesAnswer.value = shared.hidden;
      player.comparison.variation.value = { order, strategy };
    });
    workspace.preview("A shared map", map);
    await player.load({ text: map, puzzle, index });
    player.seek(shared.position);
    await modes?.enter(shared.mode);
    modes?.mode.value.work?.restore(shared.work ?? "");
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    workspace.turnAway("This link", error.message);
  }
}
