import { signal } from "@preact/signals";
import { render } from "preact";
import { loadCore } from "../core/load.ts";
import { browserEnvironment } from "../player/environment.ts";
import { Player } from "../player/player.ts";
import { PlayerProvider } from "../player/ui/context.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { type Toast, ToastHolder } from "../widgets/toast.tsx";
import { listenToWindow } from "./layout/listeners.ts";
import { EmbeddedPage, Page } from "./layout/page.tsx";
import { Library } from "./library/library.ts";
import { MyMaps } from "./library/my-maps.ts";
import { ModeSwitcher } from "./modes/switcher.ts";
import { fetchSharing } from "./share/actions.ts";
import { Address } from "./share/address.ts";
import { loop } from "./share/loop.ts";
import { WorkspaceProvider } from "./workspace/context.ts";
import { Workspace } from "./workspace/workspace.ts";

const FETCH_FAILED = "A part of the page could not be fetched. Check your connection.";

/** Makes the page's parts, and wires them. `?embed` shows only the board and the transport. */
export async function start(root: HTMLElement) {
  const query = new URLSearchParams(location.search);
  const isEmbedded = query.has("embed");
  const myMaps = isEmbedded ? undefined : new MyMaps();
  const solver = await loadCore();
  const toast = signal<Toast | undefined>(undefined);
  const environment = browserEnvironment(() => {
    toast.value = { text: FETCH_FAILED, action: ["Reload", () => location.reload()] };
  });
  const player = new Player(solver, environment, PUZZLES);
  const workspace = new Workspace(player, new Library(myMaps), toast);
  const modes = new ModeSwitcher(workspace);
  const address = new Address(workspace, isEmbedded ? undefined : modes);

  root.replaceChildren();
  render(
    <PlayerProvider value={player}>
      <WorkspaceProvider value={workspace}>
        {isEmbedded ? <EmbeddedPage /> : <Page modes={modes} />}
        <ToastHolder toast={toast} />
      </WorkspaceProvider>
    </PlayerProvider>,
    root,
  );
  listenToWindow(workspace, modes, address);
  // An editor that is not on the page yet would lay out all of a long text.
  await address.follow();
  if (query.has("loop")) loop(player);

  if (isEmbedded) return;
  for (const { prefetch } of Object.values(PUZZLES)) void player.lateParts.fetch(prefetch);
  await player.lateParts.fetch(() => Promise.all([modes.fetch(), fetchSharing(workspace)]));
}
