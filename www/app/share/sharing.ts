// From the page's state to a link, and back.

import { batch } from "@preact/signals";
import type { Preview } from "../library/library.ts";
import type { ModeSwitcher } from "../modes/switcher.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { BadLink, pack, type Shared, unpack } from "./link.ts";

/** Chat and mail programs cut links that are much longer. */
const LONGEST_LINK = 32_000;
/** Beyond this no real map packs small enough, and trying would hold up the page. */
const LONGEST_TEXT = 4_000_000;

export function sharedOf({ player, editor }: Workspace, modes: ModeSwitcher): Shared {
  editor.flush();
  const { text: map, index, settings } = player.recorder.source.value;
  return {
    map,
    index,
    settings,
    compared: player.shown.value?.other && player.comparison.variation.value,
    mode: modes.name.value,
    work: modes.mode.value.work?.save(),
    position: player.time.value.position,
    speed: player.clock.speed.value,
    fine: player.isFine.value,
    hidden: player.hidesAnswer.value,
    diagram: player.diagram.value !== undefined,
    view: player.camera.chosenView,
  };
}

/** The link to a moment, unless the map is too large for one. */
export async function linkTo(shared: Shared, query = "") {
  if (shared.map.length > LONGEST_TEXT) return undefined;
  const fragment = await pack(shared);
  const link = `${location.href.split(/[?#]/)[0]}${query}#${fragment}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/**
 * Opens a link, or says why not. Without `modes`, it shows the search whatever mode it was copied
 * from.
 */
export async function openLink(link: string, workspace: Workspace, modes?: ModeSwitcher) {
  try {
    const shared = await workspace.unlessOvertaken(unpack(link));
    if (shared) await show(shared, { name: "A shared map", link }, workspace, modes);
    return undefined;
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    return error.message;
  }
}

async function show(shared: Shared, preview: Preview, workspace: Workspace, modes?: ModeSwitcher) {
  const { player, library } = workspace;
  const { map, settings, hidden, index, view } = shared;
  void workspace.show(map, { preview, settings, isHidden: hidden });
  overrideOptions(shared, workspace);
  await player.load({ index });
  if (library.preview.value !== preview) return;
  modes?.enter(shared.mode);
  workspace.revealMap();
  player.seek(shared.position);
  modes?.mode.value.work?.restore(shared.work ?? "");
  // A view that was chosen on a mode's own picture does not fit the search.
  if (view && (modes || shared.mode === "watch")) player.camera.choose(view);
}

function overrideOptions(shared: Shared, workspace: Workspace) {
  const { player } = workspace;
  batch(() => {
    workspace.override(player.clock.speed, shared.speed);
    workspace.override(player.isFine, shared.fine);
    workspace.override(player.wantsDiagram, shared.diagram ?? false);
    workspace.override(player.hidesAnswer, shared.hidden);
    player.comparison.brought.value = { variation: shared.compared };
  });
}
