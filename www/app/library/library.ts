import { signal } from "@preact/signals";
import { type Example, examples } from "#core";
import type { Saved } from "./saved.ts";

const FIRST_EXAMPLE = "example-6";

/** Knows whose text the editor holds. What is only being looked at leaves the user's own alone. */
export class Library {
  readonly examples = examples();
  /** The example that the editor holds, untouched. */
  readonly example = signal<Example | undefined>(undefined);
  /** What to call the text, if it came from a link or a seed and is untouched. */
  readonly previewName = signal<string | undefined>(undefined);
  readonly ownMap = signal("");
  readonly earlierMap = signal("");
  readonly isUnsaved = signal(false);
  #preview: { name: string; text: string } | undefined;

  /** `save` says whether it worked. */
  constructor(
    saved: Saved | undefined,
    private readonly save: (saved: Saved) => Promise<boolean>,
  ) {
    const named = (name?: string | null) => this.examples.find((each) => each.name === name);
    this.ownMap.value = saved?.map ?? "";
    this.earlierMap.value = saved?.earlier ?? "";
    this.example.value =
      named(saved?.example) ?? (saved?.map.trim() ? undefined : named(FIRST_EXAMPLE));
  }

  get levels(): Example[] {
    return this.examples.filter(({ name }) => name.startsWith("level-"));
  }

  get isUntouched(): boolean {
    return (this.example.value ?? this.previewName.value) !== undefined;
  }

  /** Says that a text which is about to be shown is not the user's own. */
  expectPreview(name: string, text: string) {
    this.#preview = { name, text: text.replace(/\r\n?/g, "\n") };
  }

  /** Takes note of the editor's new text. */
  async keep(text: string, isReplacement: boolean) {
    const { example, previewName, ownMap, earlierMap } = this;
    const isAnother = isReplacement || this.isUntouched;
    example.value = this.examples.find(({ map }) => map === text);
    previewName.value = this.#preview?.text === text ? this.#preview.name : undefined;
    if (previewName.value) return;
    if (!example.value && text !== ownMap.value) {
      if (isAnother && ownMap.value.trim()) earlierMap.value = ownMap.value;
      ownMap.value = text;
    }
    const [map, earlier] = [ownMap.value, earlierMap.value];
    const worked = await this.save({
      version: 1,
      map,
      earlier,
      example: example.value?.name ?? null,
    });
    this.isUnsaved.value = !worked && !example.value;
  }
}
