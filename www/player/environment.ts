import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { DARK, LIGHT, type Palette } from "../scene/palette.ts";
import { FONT } from "../scene/surface.ts";

/** What a player needs of the world around it. */
export interface Environment {
  palette: ReadonlySignal<Palette>;
  prefersStillness: ReadonlySignal<boolean>;
  /** A canvas has to be drawn again once its font has arrived. */
  hasFont: ReadonlySignal<boolean>;
  /** Calls `tick` for each picture with the seconds since the last, until the result is called. */
  animate(tick: (seconds: number) => void): () => void;
  /** True if the board lies in a page that the wheel scrolls. It then zooms only with Ctrl. */
  isGuest?: boolean;
}

export function browserEnvironment(): Environment {
  const isDark = media("(prefers-color-scheme: dark)");
  const hasFont = signal(false);
  // Safari fires no `loadingdone`. If the font never comes, the system's stays.
  document.fonts.load(`1em ${FONT}`).then(() => {
    hasFont.value = true;
  }, console.warn);
  const palette = computed(() => (isDark.value ? DARK : LIGHT));
  const prefersStillness = media("(prefers-reduced-motion: reduce)");
  return { palette, prefersStillness, hasFont, animate };
}

export function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

function animate(tick: (seconds: number) => void) {
  let before = performance.now();
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    tick(Math.max(0, now - before) / 1000);
    before = now;
  });
  return () => cancelAnimationFrame(request);
}
