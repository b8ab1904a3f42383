// What the share buttons do, and what they say meanwhile.

import { attachmentUrl } from "../../widgets/attachments.ts";
import { copy } from "../../widgets/copy-button.tsx";
import type { Toast } from "../../widgets/toast.tsx";
import type { ModeSwitcher } from "../modes/switcher.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { download, type FileName } from "./exports.ts";
import type { Extras } from "./extras.ts";
import { sharedOf } from "./sharing.ts";
import { SNIPPETS, type SnippetName } from "./snippets.ts";

const BRIEF_MS = 2500;
const FROM_DISK = `copied, but it leads to a file on this computer. Others can paste the link on
  their own mazetrace page, or you can send them the map.`;
const ELEMENT_SCRIPT = "maze-trace.js";

export async function saveFile(workspace: Workspace, name: FileName, extras: Extras) {
  const { toast } = workspace;
  const task = new AbortController();
  const { signal } = task;
  const onProgress = (share: number | null) => {
    if (!signal.aborted)
      toast.value = { text: `Making ${name}`, share, onClose: () => task.abort() };
  };
  toast.value?.onClose?.();
  onProgress(null);
  try {
    await download(name, { player: workspace.player, extras, signal, onProgress });
    toast.value = undefined;
  } catch (error) {
    const text = `${name} could not be made. ${(error as Error).message}`;
    if (!signal.aborted) toast.value = { text };
  }
}

export async function copySnippet(
  workspace: Workspace,
  modes: ModeSwitcher,
  name: SnippetName,
  hasPrivateWork: boolean,
  extras: Extras,
) {
  const { toast } = workspace;
  toast.value?.onClose?.();
  toast.value = undefined;
  const sharing = sharedOf(workspace, modes, hasPrivateWork);
  const making = sharing.then((shared) => shared && SNIPPETS[name](shared, extras));
  const isCopied = await copy(making.then((made) => made ?? Promise.reject()));
  const snippet = await making;
  const save = () => saveFile(workspace, "maze.txt", extras);
  if (!(await sharing)) {
    toast.value = { text: "A map with an error cannot be shared. Fix it first." };
  } else if (!snippet) {
    toast.value = {
      text: "This map is too large for a link.",
      action: ["Save it as a file", save],
    };
  } else if (isCopied) {
    const shown =
      name === "element" ? elementCopied() : linkCopied(name === "link" ? "Link" : "Code", save);
    toast.value = shown;
    setTimeout(() => {
      if (toast.value === shown && !shown.action) toast.value = undefined;
    }, BRIEF_MS);
  } else {
    toast.value = { text: "The browser refused to copy. Here it is:", toCopy: snippet };
  }
}

function linkCopied(what: string, save: () => void): Toast {
  if (location.protocol === "file:")
    return { text: `${what} ${FROM_DISK}`, action: ["Save the map as a file", save] };
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return { text: `${what} copied${isLocal ? ". It opens only on this computer." : ""}` };
}

function elementCopied(): Toast {
  const text = `Code copied. Put ${ELEMENT_SCRIPT} beside your page.`;
  const save = () =>
    Object.assign(document.createElement("a"), {
      href: attachmentUrl(ELEMENT_SCRIPT),
      download: ELEMENT_SCRIPT,
    }).click();
  return { text, action: [`Save ${ELEMENT_SCRIPT}`, save] };
}
