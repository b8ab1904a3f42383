// The user's maps in IndexedDB: saved format 2. Each method is one transaction, so tabs take turns.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { type Card, cardWithId, type Draft, isListed } from "./card.ts";

const FORMAT = 2;
const MOST_FORMER_IDS = 20;
/** Text that never held a map is kept this long, for a reload or a later visit. */
const SCRAP_MS = 30 * 24 * 3600 * 1000;

interface Schema extends DBSchema {
  cards: { key: string; value: Card; indexes: { length: number } };
  texts: { key: string; value: string };
}

export async function openStore(): Promise<Store> {
  const database = await openDB<Schema>("mazetrace", FORMAT, {
    upgrade(empty) {
      empty.createObjectStore("cards", { keyPath: "id" }).createIndex("length", "length");
      empty.createObjectStore("texts");
    },
    // A later release in another tab has to be able to upgrade it.
    blocking: () => database.close(),
  });
  return new Store(database);
}

export class Store {
  constructor(private readonly database: IDBPDatabase<Schema>) {}

  /** All the cards. Old scraps are thrown away meanwhile. */
  async cards(): Promise<Card[]> {
    const { cards, remove, done } = this.#begin();
    const all = await cards.getAll();
    const isOldScrap = (card: Card) => !isListed(card) && card.date < Date.now() - SCRAP_MS;
    await Promise.all([...all.filter(isOldScrap).map(({ id }) => remove(id)), done]);
    return all.filter((card) => !isOldScrap(card));
  }

  async get(id: string): Promise<Draft | undefined> {
    const { cards, texts } = this.#begin();
    const card = (await cards.get(id)) ?? cardWithId(await cards.getAll(), id);
    return card && { ...card, text: (await texts.get(card.id)) ?? "" };
  }

  /** A text that another record already holds is not kept twice. */
  async put({ text, replaces, ...draft }: Draft) {
    const { cards, texts, remove, done } = this.#begin();
    const opened = replaces && (await cards.get(replaces.id));
    const outdated = opened?.date === replaces?.date ? opened : undefined;
    const before = (await cards.get(draft.id)) ?? outdated;
    if (before && before.date > draft.date) return;
    const about = draft.about ?? before?.about ?? undefined;
    const card = { name: before?.name, ...draft, about: about ?? draft.about };

    let twin: Card | undefined;
    for (const other of card.name ? [] : await cards.index("length").getAll(card.length))
      if (other.id !== before?.id && (await texts.get(other.id)) === text) twin = other;
    const kept = twin ? { ...twin, date: card.date } : card;
    const ids = [card.id, before?.id, ...(before?.formerIds ?? []), ...(kept.formerIds ?? [])];
    const formerIds = [...new Set(ids)].flatMap((id) => (id && id !== kept.id ? id : []));

    await Promise.all([
      before && remove(before.id),
      cards.put({ ...kept, formerIds: formerIds.slice(0, MOST_FORMER_IDS) }),
      twin ?? texts.put(text, kept.id),
      done,
    ]);
  }

  async amend(id: string, amended: (card: Card) => Card) {
    const { cards, done } = this.#begin();
    const card = await cards.get(id);
    await Promise.all([card && cards.put(amended(card)), done]);
  }

  async delete(id: string) {
    const { remove, done } = this.#begin();
    await Promise.all([remove(id), done]);
  }

  #begin() {
    const transaction = this.database.transaction(["cards", "texts"], "readwrite");
    const [cards, texts] = [transaction.objectStore("cards"), transaction.objectStore("texts")];
    const remove = (id: string) => Promise.all([cards.delete(id), texts.delete(id)]);
    return { cards, texts, remove, done: transaction.done };
  }
}
