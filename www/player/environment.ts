// What the system tells the page, as signals.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { DARK, LIGHT } from "../scene/palette.ts";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const isDark = media("(prefers-color-scheme: dark)");
export const palette = computed(() => (isDark.value ? DARK : LIGHT));
export const prefersStillness = media("(prefers-reduced-motion: reduce)");

/** A canvas has to be drawn again once its font has arrived. */
export const hasFont = signal(false);
document.fonts.addEventListener("loadingdone", () => {
  hasFont.value = true;
});
