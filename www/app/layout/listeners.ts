// What works anywhere on the page: shortcuts, pasting, dropping and leaving.

import { CLICKER, isIn, isSpent, TRANSPORT, ZOOM } from "../../player/shortcuts.ts";
import { receiveFiles } from "../modes/files.ts";
import type { Address } from "../share/address.ts";
import { isForCheck } from "../workspace/incoming.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { PageLayout } from "./layout.ts";

function isTyping(event: Event): boolean {
  return isIn(
    event,
    ".editor, .program-editor, textarea, input:not([type=range], [type=checkbox])",
  );
}

/** True if a key is meant for the control that has the focus, and so is no shortcut. */
function isForTheFocus(event: KeyboardEvent): boolean {
  return isSpent(event) || isTyping(event) || isIn(event, "dialog, .menu");
}

/**
 * True for a key that the page may use. Others, such as Tab and Ctrl V, go to the browser even
 * while input is held.
 */
function couldBeOurs({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey ? /^[zy]$/i : /^(.|Arrow.*|Backspace|Enter|Home|End)$/).test(key);
}

export function listenToWindow(workspace: Workspace, layout: PageLayout, address: Address) {
  const { player, editor, library } = workspace;
  const { modes } = layout;
  const shortcutFor = ({ key, ctrlKey, metaKey }: KeyboardEvent) => {
    if (ctrlKey || metaKey || !player.film.value) return undefined;
    return ZOOM[key] ?? (modes.mode.value.Controls ? undefined : TRANSPORT[key]);
  };
  const onKey = (event: KeyboardEvent) => {
    if (modes.mode.value.onKey?.(event) || editor.onHistoryKey(event))
      return event.preventDefault();
    const shortcut = shortcutFor(event);
    shortcut?.(player, event);
    if (shortcut) event.preventDefault();
  };
  const receive = (event: Event, data: DataTransfer | null) => {
    const files = [...(data?.files ?? [])];
    const text = data?.getData("text/plain");
    // A spreadsheet copies a picture beside its text, and a copied picture may come with its name.
    const namesAFile = files.some(({ name }) => text === name || /^\w+:\S+$/.test(text ?? ""));
    if (text && !namesAFile && (event.type === "paste" || files.length === 0)) {
      if (isTyping(event)) return;
      modes.paste(text);
    } else if (files.length > 0) {
      void receiveFiles(files, workspace, modes);
    }
    event.preventDefault();
  };
  /** A link is never part of a text, and a program's printout is never part of a map. */
  const divert = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isStray = isIn(event, ".editor") && isForCheck(text);
    if (!(isStray ? modes.offer(text) : address.followPasted(text))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const saveAtOnce = () => {
    editor.flush();
    return library.myMaps?.noteUnsaved() ?? true;
  };
  const onPresenterKey = (event: KeyboardEvent) => {
    if (event.key === "Escape" && !document.querySelector(".menu")) layout.stopPresenting();
    if (!(event.key in CLICKER)) return;
    if (!modes.mode.value.onKey?.(event)) CLICKER[event.key]?.(player, event);
    event.preventDefault();
  };

  addEventListener("keydown", (event) => {
    if (layout.isPresenting.value) onPresenterKey(event);
    if (isForTheFocus(event) || !couldBeOurs(event)) return;
    if (event.key in ZOOM) onKey(event);
    else if (modes.input.add(() => onKey(event), event)) event.preventDefault();
  });
  addEventListener("paste", divert, { capture: true });
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("pagehide", saveAtOnce);
  // We ask only if a text is too long for `localStorage`, and IndexedDB has not stored it yet.
  addEventListener("beforeunload", (event) => saveAtOnce() || event.preventDefault());
  // A button that was clicked keeps the focus, and Space would press it again and not play.
  addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && target instanceof Element) target.closest<HTMLElement>("button")?.blur();
  });
}
