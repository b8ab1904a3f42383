// The map that survives a reload. Every format that was ever released has to stay readable.

import { get, set } from "idb-keyval";

export interface Saved {
  version: 1;
  /** The user's own text. Looking at an example leaves it alone. */
  map: string;
  /** The text that it replaced. Drawing on a shared map must not cost anybody their own. */
  earlier: string;
  /** The name of the example that is showing instead. */
  example: string | null;
}

const KEY = "mazetrace";

export async function loadSaved(): Promise<Saved | undefined> {
  try {
    const saved = await get<Partial<Saved>>(KEY);
    if (typeof saved?.map !== "string") return undefined;
    const { map, earlier = "", example = null } = saved;
    return { version: 1, map, earlier, example };
  } catch {
    // A browser may refuse storage, and the page works without.
    return undefined;
  }
}

/** Says whether it worked. */
export async function save(saved: Saved): Promise<boolean> {
  try {
    await set(KEY, saved);
    return true;
  } catch {
    return false;
  }
}
