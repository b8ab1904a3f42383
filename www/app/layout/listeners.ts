// What works anywhere on the page: shortcuts, pasting and dropping.

import { mode } from "../modes/mode.ts";
import { clock, liveFilm, player, workspace } from "../session.ts";

type Shortcuts = Record<string, (event: KeyboardEvent) => void>;

const TRANSPORT: Shortcuts = {
  " ": () => clock.toggle(),
  ArrowRight: ({ shiftKey }) => (shiftKey ? clock.jump(1) : clock.step(1)),
  ArrowLeft: ({ shiftKey }) => (shiftKey ? clock.jump(-1) : clock.step(-1)),
  Home: () => clock.seek(0),
  End: () => clock.seek(Infinity),
};

const ZOOM: Shortcuts = {
  "+": () => player.camera.zoomBy(1.5),
  "=": () => player.camera.zoomBy(1.5),
  "-": () => player.camera.zoomBy(1 / 1.5),
  "0": () => player.camera.fit(),
};

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function isTyping(event: Event): boolean {
  return isIn(event, ".editor, textarea, input:not([type=range], [type=checkbox])");
}

/** Says whether the key was one of ours. */
function onKey(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, shiftKey } = event;
  // Space and Enter work the control that has the focus.
  const isPressing =
    (key === " " || key === "Enter") && isIn(event, "button, summary, select, [type=checkbox]");
  if (
    event.defaultPrevented ||
    event.altKey ||
    isPressing ||
    isTyping(event) ||
    isIn(event, "dialog")
  )
    return false;
  if (mode.peek().onKey?.(event)) return true;
  if (ctrlKey || metaKey) {
    const action = {
      z: shiftKey ? workspace.editor.redo : workspace.editor.undo,
      y: workspace.editor.redo,
    }[key.toLowerCase()];
    action?.();
    return action !== undefined;
  }
  const shortcut =
    liveFilm.peek() && (ZOOM[key] ?? (mode.peek().Controls ? undefined : TRANSPORT[key]));
  shortcut?.(event);
  return shortcut !== undefined;
}

function receive(event: Event, data: DataTransfer | null) {
  const [file, text] = [data?.files[0], data?.getData("text/plain")];
  if (text && (event.type === "paste" || !file)) {
    if (isTyping(event)) return;
    if (!mode.peek().onPaste?.(text)) workspace.paste(text);
  } else if (file) {
    void workspace.openFile(file);
  }
  event.preventDefault();
}

export function listenToWindow() {
  addEventListener("keydown", (event) => {
    if (onKey(event)) event.preventDefault();
  });
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  // A button that was clicked keeps the focus, and Space would press it again and not play.
  addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && target instanceof Element)
      target.closest<HTMLElement>("button, summary")?.blur();
  });
}
