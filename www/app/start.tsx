import { signal } from "@preact/signals";
import { render } from "preact";
import { loadCore } from "../core/load.ts";
import { browserEnvironment } from "../player/environment.ts";
import { loop } from "../player/loop.ts";
import { Player } from "../player/player.ts";
import { PlayerProvider } from "../player/ui/context.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { keepFocus } from "../widgets/keep-focus.ts";
import { type Toast, ToastHolder } from "../widgets/toast.tsx";
import { Layout } from "./layout/layout.ts";
import { listenToWindow } from "./layout/listeners.ts";
import { EmbeddedPage, Page } from "./layout/page.tsx";
import { Library } from "./library/library.ts";
import { lastSearch, wasHidden } from "./library/local-storage.ts";
import { MyMaps } from "./library/my-maps.ts";
import { ModeSwitcher } from "./modes/switcher.ts";
import { fetchSharing } from "./share/actions.ts";
import { Address } from "./share/address.ts";
import { WorkspaceProvider } from "./workspace/context.ts";
import { Workspace } from "./workspace/workspace.ts";

const FETCH_FAILED = "A part of the page could not be fetched. Check your connection.";

/** Makes the page's parts, and wires them. `?embed` shows only the player. */
export async function start(root: HTMLElement) {
  const query = new URLSearchParams(location.search);
  const isEmbedded = query.has("embed");
  const myMaps = isEmbedded ? undefined : new MyMaps();
  const solver = await loadCore();
  const toast = signal<Toast | undefined>(undefined);
  const onFetchFailure = () => {
    toast.value = { text: FETCH_FAILED, action: ["Reload", () => location.reload()] };
  };
  const loadFull = async () => (await import("../core/full/load.ts")).loadFull();
  const environment = { ...browserEnvironment(onFetchFailure, loadFull), isGuest: isEmbedded };
  const player = new Player(solver, environment, PUZZLES);
  player.hidesAnswer.value = !isEmbedded && wasHidden();
  player.variation.value = isEmbedded ? undefined : lastSearch();
  const workspace = new Workspace(player, new Library(myMaps), toast);
  const modes = new ModeSwitcher(workspace);
  const layout = new Layout(player, modes);
  const address = new Address(workspace, isEmbedded ? undefined : modes);

  root.replaceChildren();
  render(
    <PlayerProvider value={player}>
      <WorkspaceProvider value={workspace}>
        {isEmbedded ? <EmbeddedPage /> : <Page layout={layout} />}
        <ToastHolder toast={toast} />
      </WorkspaceProvider>
    </PlayerProvider>,
    root,
  );
  listenToWindow(workspace, layout, address);
  keepFocus(root);
  if (!isEmbedded) void player.lateParts.fetch(() => workspace.editor.fetchView());
  await address.follow();
  if (query.has("loop")) loop(player);
  if (query.has("loop") || query.has("autoplay")) player.autoplay();

  if (isEmbedded) return;
  for (const { diagram } of Object.values(PUZZLES))
    if (diagram) void player.lateParts.fetch(diagram.load);
  await player.lateParts.fetch(() => Promise.all([modes.fetch(), fetchSharing(workspace)]));
}
