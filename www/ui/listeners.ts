// What works anywhere on the page: shortcuts, pasting and dropping.

import { openFile, paste, redoChange, undoChange } from "./map/document.ts";
import { clock, liveFilm } from "./session.ts";
import { fit, zoomBy } from "./stage/view.ts";

const SHORTCUTS: Record<string, (event: KeyboardEvent) => void> = {
  " ": () => clock.toggle(),
  ArrowRight: ({ shiftKey }) => (shiftKey ? clock.jump(1) : clock.step(1)),
  ArrowLeft: ({ shiftKey }) => (shiftKey ? clock.jump(-1) : clock.step(-1)),
  Home: () => clock.seek(0),
  End: () => clock.seek(Infinity),
  "+": () => zoomBy(1.5),
  "=": () => zoomBy(1.5),
  "-": () => zoomBy(1 / 1.5),
  "0": fit,
};

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function isTyping(event: Event): boolean {
  return isIn(event, ".cm-editor, textarea, input:not([type=range], [type=checkbox])");
}

function onKey(event: KeyboardEvent) {
  if (event.defaultPrevented || event.altKey || isTyping(event) || isIn(event, "dialog")) return;
  if (event.ctrlKey || event.metaKey) {
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redoChange();
    else undoChange();
    return;
  }
  // Space works the control that has the focus.
  const isTaken = event.key === " " && isIn(event, "button, summary, select, [type=checkbox]");
  const shortcut = SHORTCUTS[event.key];
  if (!shortcut || isTaken || !liveFilm.peek()) return;
  event.preventDefault();
  shortcut(event);
}

function receive(event: Event, data: DataTransfer | null) {
  const [file, text] = [data?.files[0], data?.getData("text/plain")];
  if (text && (event.type === "paste" || !file)) {
    if (isTyping(event)) return;
    paste(text);
  } else if (file) {
    void openFile(file);
  }
  event.preventDefault();
}

export function listenToWindow() {
  addEventListener("keydown", onKey);
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  // A button that was clicked keeps the focus, and Space would press it again and not play.
  addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && target instanceof Element)
      target.closest<HTMLElement>("button, summary")?.blur();
  });
}
