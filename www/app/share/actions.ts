// What the share buttons do, and what they say meanwhile.

import { copy } from "../../widgets/copy-button.tsx";
import type { ModeSwitcher } from "../modes/switcher.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { FileName } from "./exports.ts";

const BRIEF_MS = 2500;
const FROM_DISK = `Link copied, but it leads to a file on this computer. Others can paste it on their
  own mazetrace page, or you can send them the map.`;

export function fetchSharing({ player }: Workspace) {
  return player.environment.fetchPart(() => import("./all.ts"));
}

export async function saveFile(workspace: Workspace, name: FileName) {
  const { toast } = workspace;
  const task = new AbortController();
  const { signal } = task;
  const onProgress = (share: number | null) => {
    if (!signal.aborted)
      toast.value = { text: `Making ${name}`, share, onClose: () => task.abort() };
  };
  toast.value?.onClose?.();
  onProgress(null);
  const [sharing, solver] = await Promise.all([
    fetchSharing(workspace),
    workspace.player.environment.fullSolver(),
  ]);
  if (!sharing || !solver || signal.aborted) return;
  try {
    await sharing.download(name, { player: workspace.player, solver, signal, onProgress });
    toast.value = undefined;
  } catch (error) {
    const text = `${name} could not be made. ${(error as Error).message}`;
    if (!signal.aborted) toast.value = { text };
  }
}

export async function copyLink(workspace: Workspace, modes: ModeSwitcher) {
  const { toast } = workspace;
  toast.value?.onClose?.();
  toast.value = undefined;
  const fetching = fetchSharing(workspace);
  const making = fetching.then((sharing) => sharing?.currentLink(workspace, modes));
  const isCopied = await copy(making.then((made) => made ?? Promise.reject()));
  const link = await making;
  if (!(await fetching)) return;
  const save = () => saveFile(workspace, "text.txt");
  if (!link) {
    toast.value = {
      text: "This map is too large for a link.",
      action: ["Save it as a file", save],
    };
  } else if (isCopied && location.protocol === "file:") {
    toast.value = { text: FROM_DISK, action: ["Save the map as a file", save] };
  } else if (isCopied) {
    const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    const shown = {
      text: isLocal ? "Link copied. It opens only on this computer." : "Link copied",
    };
    toast.value = shown;
    setTimeout(() => {
      if (toast.value === shown) toast.value = undefined;
    }, BRIEF_MS);
  } else {
    history.pushState(null, "", link);
    toast.value = { text: "The browser refused to copy. The link is now in the address bar." };
  }
}
