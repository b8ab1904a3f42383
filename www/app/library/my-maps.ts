import { computed, signal } from "@preact/signals";
import { type About, type Card, type Draft, isListed } from "./card.ts";
import { migrate } from "./format-1.ts";
import { type Bookmark, forgetUnsaved, noteUnsaved, unsavedDrafts } from "./notes.ts";
import { openStore, type Store } from "./store.ts";

/** The user's maps. What the store has not taken yet, or never takes, is served from memory. */
export class MyMaps {
  readonly #stored = signal<Card[]>([]);
  readonly #unsaved = signal(unsavedDrafts().sort((one, other) => one.date - other.date));
  /** Newest first, as of the last `refresh`. */
  readonly cards = computed(() => {
    const [stored, unsaved] = [this.#stored.value, this.#unsaved.value];
    const isCurrent = ({ id }: Card) =>
      !unsaved.some((draft) => draft.id === id || draft.replaces?.id === id);
    const cards = [...stored.filter(isCurrent), ...unsaved].filter(isListed);
    return cards.sort((one, other) => other.date - one.date);
  });
  /** The maps that can be brought back, in the order of their deletion. */
  readonly deleted = signal<Draft[]>([]);
  readonly hasFailed = signal(false);
  /** What an earlier release was showing. */
  readonly inherited: Promise<Bookmark | undefined>;
  readonly #store = openStore().catch(() => undefined);
  #isWriting = false;

  constructor() {
    this.inherited = this.#store.then((store) => store && migrate(store)).catch(() => undefined);
    void this.#write();
  }

  async refresh() {
    this.#stored.value = (await this.#use((store) => store.cards())) ?? [];
  }

  async get(id: string): Promise<Draft | undefined> {
    return this.#unsavedWith(id) ?? this.#use((store) => store.get(id));
  }

  /** Of several drafts that wait under one id, only the last is written. */
  save(draft: Draft) {
    const { name, about } = this.#unsavedWith(draft.id) ?? {};
    const others = this.#unsaved.peek().filter(({ id }) => id !== draft.id);
    this.#unsaved.value = [...others, { ...(name && { name }), ...(about && { about }), ...draft }];
    void this.#write();
  }

  rename(id: string, name: string) {
    return this.#amend(id, (card) => ({ ...card, name: name.trim() || undefined }));
  }

  /** Takes note of what a record's text holds. Once it has held a map, it stays listed. */
  describe(id: string, about: About | undefined) {
    return this.#amend(id, (card) => ({ ...card, about: about ?? card.about ?? null }));
  }

  async delete(id: string) {
    const draft = await this.get(id);
    if (!draft) return;
    this.deleted.value = [...this.deleted.value, draft];
    this.#forget(draft.id);
    await this.#use((store) => store.delete(draft.id));
    await this.refresh();
  }

  undelete() {
    const last = this.deleted.value.at(-1);
    this.deleted.value = this.deleted.value.slice(0, -1);
    if (last) this.save(last);
  }

  /** For a page that is being left. Says whether all is safe. */
  noteUnsaved(): boolean {
    return this.#unsaved.peek().map(noteUnsaved).every(Boolean);
  }

  #unsavedWith(id: string) {
    return this.#unsaved.peek().find((draft) => draft.id === id);
  }

  #forget(id: string) {
    this.#unsaved.value = this.#unsaved.peek().filter((draft) => draft.id !== id);
    forgetUnsaved(id);
  }

  async #amend(id: string, amended: <T extends Card>(card: T) => T) {
    const unsaved = this.#unsavedWith(id);
    if (unsaved) return this.save(amended(unsaved));
    this.#stored.value = this.#stored.peek().map((card) => (card.id === id ? amended(card) : card));
    await this.#use((store) => store.amend(id, amended));
  }

  async #write() {
    if (this.#isWriting) return;
    this.#isWriting = true;
    const refused = new Set<Draft>();
    const next = () => this.#unsaved.peek().find((draft) => !refused.has(draft));
    for (let draft = next(); draft; draft = next()) {
      const written = draft;
      const cards = await this.#use((store) => store.put(written).then(() => store.cards()));
      this.#stored.value = cards ?? this.#stored.peek();
      if (!cards) refused.add(draft);
      else if (this.#unsavedWith(draft.id) === draft) this.#forget(draft.id);
    }
    this.hasFailed.value = refused.size > 0;
    this.#isWriting = false;
  }

  /** A browser may refuse storage, or run out of it. */
  async #use<T>(use: (store: Store) => Promise<T>): Promise<T | undefined> {
    await this.inherited;
    const store = await this.#store;
    return store && use(store).catch(() => undefined);
  }
}
