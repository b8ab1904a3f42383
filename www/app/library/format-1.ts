// Moves what saved format 1 holds into the store.

import { openDB } from "idb";
import type { Bookmark } from "./local-storage.ts";
import { newId } from "./saved-map.ts";
import type { Store } from "./store.ts";

interface Format1 {
  /** The user's own text, and the one that it replaced. */
  map: string;
  earlier?: string;
  /** The name of the example that was showing instead. */
  example?: string | null;
}

const DATABASE = "keyval-store";
const STORE = "keyval";
const KEY = "mazetrace";

/** Moves the old maps, and gives the one that was showing. */
export async function migrate(store: Store): Promise<Bookmark | undefined> {
  // Other pages of the origin may use this database, and expect it to have this store.
  const old = await openDB(DATABASE, undefined, {
    upgrade: (empty) => empty.createObjectStore(STORE),
  });
  try {
    const saved: Format1 | undefined = await old.get(STORE, KEY);
    if (typeof saved?.map !== "string") return undefined;
    const keep = async (text: string, date: number) => {
      const id = newId();
      const { length } = text.trim();
      if (length > 0) await store.put({ id, date, length, text });
      return length > 0 ? { map: id } : undefined;
    };
    await keep(saved.earlier ?? "", Date.now() - 1);
    const own = await keep(saved.map, Date.now());
    await old.delete(STORE, KEY);
    return saved.example ? { example: saved.example } : own;
  } finally {
    old.close();
  }
}
