// What works anywhere on the page: shortcuts, pasting and dropping.

import type { Player } from "../../player/player.ts";
import type { ModeSwitcher } from "../modes/switcher.ts";
import type { Workspace } from "../workspace/workspace.ts";

type Shortcuts = Record<string, (player: Player, event: KeyboardEvent) => void>;

const TRANSPORT: Shortcuts = {
  " ": ({ clock }) => clock.toggle(),
  ArrowRight: ({ clock }, { shiftKey }) => (shiftKey ? clock.jump(1) : clock.step(1)),
  ArrowLeft: ({ clock }, { shiftKey }) => (shiftKey ? clock.jump(-1) : clock.step(-1)),
  Home: ({ clock }) => clock.seek(0),
  End: ({ clock }) => clock.seek(Infinity),
};

const ZOOM: Shortcuts = {
  "+": ({ camera }) => camera.zoomBy(1.5),
  "=": ({ camera }) => camera.zoomBy(1.5),
  "-": ({ camera }) => camera.zoomBy(1 / 1.5),
  "0": ({ camera }) => camera.fit(),
};

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function isTyping(event: Event): boolean {
  return isIn(event, ".editor, textarea, input:not([type=range], [type=checkbox])");
}

/** Whether a key is for what has the focus, and no shortcut. */
function isForTheFocus(event: KeyboardEvent): boolean {
  const isPress = [" ", "Enter"].includes(event.key);
  if (isPress && isIn(event, "button, summary, select, [type=checkbox]")) return true;
  return event.defaultPrevented || event.altKey || isTyping(event) || isIn(event, "dialog");
}

/** The other keys, such as Tab and Ctrl V, are the browser's even while ours are held. */
function couldBeOurs({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey ? /^[zy]$/i : /^(.|Arrow.*|Backspace|Enter|Home|End)$/).test(key);
}

export function listenToWindow(workspace: Workspace, modes: ModeSwitcher) {
  const { player, editor } = workspace;
  const shortcutFor = ({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent) => {
    const history = { z: shiftKey ? editor.redo : editor.undo, y: editor.redo };
    if (ctrlKey || metaKey) return history[key.toLowerCase() as "z" | "y"];
    return (
      player.film.value && (ZOOM[key] ?? (modes.mode.value.Controls ? undefined : TRANSPORT[key]))
    );
  };
  const onKey = (event: KeyboardEvent) => {
    if (modes.mode.value.onKey?.(event)) return event.preventDefault();
    const shortcut = shortcutFor(event);
    shortcut?.(player, event);
    if (shortcut) event.preventDefault();
  };
  const receive = (event: Event, data: DataTransfer | null) => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (text && (event.type === "paste" || !file)) {
      if (isTyping(event)) return;
      modes.paste(text);
    } else if (file) {
      void workspace.openFile(file);
    }
    event.preventDefault();
  };

  addEventListener("keydown", (event) => {
    if (isForTheFocus(event) || !couldBeOurs(event)) return;
    if (event.key in ZOOM) onKey(event);
    else if (modes.input.add(() => onKey(event), event)) event.preventDefault();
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
