// Whose text the editor holds. What is only being looked at leaves the user's own map alone.

import { signal } from "@preact/signals";
import { type Example, examples } from "#full";
import { isEmbedded } from "../share/embed.ts";
import { type Saved, save } from "./saved.ts";

const FIRST_EXAMPLE = "example-6";

let loan: { name: string; text: string } | undefined;

/** The example that the editor holds, untouched. */
export const example = signal<Example | undefined>(undefined);
/** What to call the text, if it came from a link or a seed and is untouched. */
export const borrowed = signal<string | undefined>(undefined);
export const ownMap = signal("");
export const earlierMap = signal("");
export const isUnsaved = signal(false);

export function isUntouched(): boolean {
  return (example.peek() ?? borrowed.peek()) !== undefined;
}

/** Takes up what was saved, and gives the text to open with. */
export function restore(saved: Saved | undefined): string {
  const named = (name: string | null | undefined) => examples().find((each) => each.name === name);
  ownMap.value = saved?.map ?? "";
  earlierMap.value = saved?.earlier ?? "";
  example.value = named(saved?.example) ?? (saved?.map.trim() ? undefined : named(FIRST_EXAMPLE));
  return example.value?.map ?? ownMap.value;
}

export function lend(name: string, text: string) {
  loan = { name, text: text.replace(/\r\n?/g, "\n") };
}

export function shelve(text: string, isReplacement: boolean) {
  const isAnother = isReplacement || isUntouched();
  example.value = examples().find(({ map }) => map === text);
  borrowed.value = loan?.text === text ? loan.name : undefined;
  if (borrowed.value) return;
  if (!example.value && text !== ownMap.value) {
    if (isAnother && ownMap.value.trim()) earlierMap.value = ownMap.value;
    ownMap.value = text;
  }
  // A reload must not bring back the link's map.
  if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  if (isEmbedded) return;
  void save({
    version: 1,
    map: ownMap.value,
    earlier: earlierMap.value,
    example: example.value?.name ?? null,
  }).then((worked) => {
    isUnsaved.value = !worked && !example.value;
  });
}
