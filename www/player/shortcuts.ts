import type { Player } from "./player.ts";

type Shortcuts = Record<string, ((player: Player, event: KeyboardEvent) => void) | undefined>;

export const TRANSPORT: Shortcuts = {
  " ": ({ clock }) => clock.toggle(),
  ArrowRight: ({ clock }, { shiftKey }) => (shiftKey ? clock.jump(1) : clock.step(1)),
  ArrowLeft: ({ clock }, { shiftKey }) => (shiftKey ? clock.jump(-1) : clock.step(-1)),
  Home: ({ clock }) => clock.seek(0),
  End: ({ clock }) => clock.seek(Infinity),
};

/** What a presenter's remote control sends. */
export const CLICKER: Shortcuts = {
  PageDown: ({ clock }) => clock.step(1),
  PageUp: ({ clock }) => clock.step(-1),
};

export const ZOOM: Shortcuts = {
  "+": ({ camera }) => camera.zoomBy(1.5),
  "=": ({ camera }) => camera.zoomBy(1.5),
  "-": ({ camera }) => camera.zoomBy(1 / 1.5),
  "0": ({ camera }) => camera.fit(),
};

export function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** True if a key has been used, or is for the control that has the focus. */
export function isSpent(event: KeyboardEvent): boolean {
  const isPress = [" ", "Enter"].includes(event.key);
  if (isPress && isIn(event, "button, a, select, [type=checkbox]")) return true;
  return event.defaultPrevented || event.altKey;
}
