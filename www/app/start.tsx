import { signal } from "@preact/signals";
import { render } from "preact";
import { loadSolver } from "../core/load.ts";
import { browserEnvironment } from "../player/environment.ts";
import { loop } from "../player/loop.ts";
import { Player } from "../player/player.ts";
import { PlayerProvider } from "../player/ui/context.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { keepFocus } from "../widgets/keep-focus.ts";
import { type Toast, ToastHolder } from "../widgets/toast.tsx";
import { PageLayout } from "./layout/layout.ts";
import { listenToWindow } from "./layout/listeners.ts";
import { EmbeddedPage, Page } from "./layout/page.tsx";
import { Library } from "./library/library.ts";
import { wasHidden } from "./library/local-storage.ts";
import { MyMaps } from "./library/my-maps.ts";
import { resumeTrying } from "./modes/across-reloads.ts";
import { ModeSwitcher } from "./modes/switcher.ts";
import { Address } from "./share/address.ts";
import { WorkspaceProvider } from "./workspace/context.ts";
import { Workspace } from "./workspace/workspace.ts";

const FETCH_FAILED = "The editor could not be fetched. Check your connection.";

/** Makes the page's parts, and wires them. `?embed` shows only the player. */
export async function start(root: HTMLElement) {
  const query = new URLSearchParams(location.search);
  const isEmbedded = query.has("embed");
  const myMaps = isEmbedded ? undefined : new MyMaps();
  const solver = await loadSolver();
  const toast = signal<Toast | undefined>(undefined);
  const environment = { ...browserEnvironment(), isGuest: isEmbedded };
  const player = new Player(solver, environment, PUZZLES);
  player.answerGuard.isHidden.value = !isEmbedded && wasHidden();
  const workspace = new Workspace(player, new Library(myMaps), toast);
  const modes = new ModeSwitcher(workspace);
  const address = new Address(workspace, isEmbedded ? undefined : modes);
  const layout = new PageLayout(player, modes, address);

  root.replaceChildren();
  render(
    <PlayerProvider value={player}>
      <WorkspaceProvider value={workspace}>
        {isEmbedded ? (
          <EmbeddedPage hasLesson={query.has("lesson")} hasLegend={!query.has("hide-legend")} />
        ) : (
          <Page layout={layout} />
        )}
        <ToastHolder toast={toast} />
      </WorkspaceProvider>
    </PlayerProvider>,
    root,
  );
  listenToWindow(workspace, layout, address);
  keepFocus(root);
  if (!isEmbedded) {
    workspace.editor.fetchView().catch(() => {
      toast.value = { text: FETCH_FAILED, action: ["Reload", () => location.reload()] };
    });
  }
  await (isEmbedded ? address.follow() : resumeTrying(modes, player, () => address.follow()));
  if (query.has("loop")) loop(player);
  if (query.has("loop") || query.has("autoplay")) player.autoplay();
}
