// From the page's state to a link, and back.

import { batch } from "@preact/signals";
import { forOnlyMap } from "../../core/settings.ts";
import type { Player } from "../../player/player.ts";
import type { Preview } from "../library/library.ts";
import type { ModeSwitcher } from "../modes/switcher.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { BadLink, pack, type Shared, unpack } from "./link.ts";

/** Chat and mail programs cut links that are much longer. */
const LONGEST_LINK = 32_000;
/** Beyond this no real map packs small enough, and trying would hold up the page. */
const LONGEST_TEXT = 4_000_000;

/**
 * The map on the board and how it is being watched. The rest of the text is left out, and so is
 * private work, unless it `hasPrivateWork`. There is nothing to share if the map is broken.
 */
export async function sharedOf(workspace: Workspace, modes: ModeSwitcher, hasPrivateWork: boolean) {
  const { player, editor } = workspace;
  const { recorder } = player;
  editor.flush();
  const watching = watchingOf(player, modes, hasPrivateWork);
  const result = await recorder.solver.runApart("excerpt", recorder.source.peek());
  if (result.kind !== "done" || !result.value) return undefined;
  const { text, settings } = result.value;
  return {
    map: text,
    settings: forOnlyMap(text, settings),
    index: 0,
    ...watching,
  } satisfies Shared;
}

function watchingOf(player: Player, modes: ModeSwitcher, hasPrivateWork: boolean) {
  const { work } = modes.mode.value;
  const { answerGuard } = player;
  return {
    compared: player.shown.value?.other && player.comparison.variation.value,
    mode: modes.name.value,
    work: work?.askToShare && !hasPrivateWork ? work.exercise?.() || undefined : work?.save(),
    moment: work?.replayPosition?.(),
    // A user who has played a hidden answer to see it may not want to share it, so the link starts
    // at the beginning.
    position:
      answerGuard.isHidden.value && !answerGuard.isWithheld.value ? 0 : player.time.value.position,
    speed: player.clock.speed.value,
    fine: player.isFine.value,
    hidden: answerGuard.isHidden.value,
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
  modes?.mode.value.work?.restore(shared.work ?? "", shared.moment);
  // A view that was chosen on a mode's own picture does not fit the search.
  if (view && (modes || shared.mode === "watch")) player.camera.choose(view);
}

function overrideOptions(shared: Shared, workspace: Workspace) {
  const { player } = workspace;
  batch(() => {
    workspace.override(player.clock.speed, shared.speed);
    workspace.override(player.isFine, shared.fine);
    workspace.override(player.wantsDiagram, shared.diagram ?? false);
    workspace.override(player.answerGuard.isHidden, shared.hidden);
    player.comparison.fromLinkOrExample.value = { variation: shared.compared };
  });
}
