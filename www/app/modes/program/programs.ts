// The user's programs, as this browser keeps them. Each has a record of its own.

import { signal } from "@preact/signals";
import { attempt } from "../../library/local-storage.ts";

const PREFIX = "mazetrace.program.";
const OPEN = "mazetrace.2.program";

export interface SavedProgram {
  version: 1;
  id: string;
  source: string;
  savedAt: number;
}

function stored(id: string): SavedProgram | undefined {
  const program: SavedProgram | undefined = attempt(() => JSON.parse(localStorage[PREFIX + id]));
  return program?.version === 1 && typeof program.source === "string" ? program : undefined;
}

function allStored(): SavedProgram[] {
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) =>
    key.startsWith(PREFIX),
  );
  return keys
    .flatMap((key) => stored(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

export class Programs {
  /** The newest is first. */
  readonly all = signal(allStored());
  readonly hasFailed = signal(false);
  /** The record that the editor holds, as this tab last saw it. */
  readonly open = signal<SavedProgram | undefined>(
    stored(attempt(() => sessionStorage[OPEN]) ?? "") ?? this.all.peek()[0],
  );

  constructor() {
    addEventListener("storage", () => {
      this.all.value = allStored();
    });
  }

  /** A text that `isAnother` program gets a new record. So does one that another tab has changed. */
  save(source: string, isAnother: boolean) {
    const open = this.open.peek();
    const same = this.all.peek().find((each) => each.source === source);
    if (!source.trim() || (same && isAnother)) return this.#hold(same);
    const isOurs = !isAnother && open && stored(open.id)?.source === open.source;
    const id = isOurs
      ? open.id
      : `${Date.now().toString(36)}${Math.random().toString(36).slice(1)}`;
    this.put({ version: 1, id, source, savedAt: Date.now() });
  }

  put(program: SavedProgram) {
    const write = () => localStorage.setItem(PREFIX + program.id, JSON.stringify(program)) ?? true;
    this.hasFailed.value = !attempt(write);
    const others = this.all.peek().filter(({ id }) => id !== program.id);
    this.all.value = [program, ...others];
    this.#hold(program);
  }

  remove({ id }: SavedProgram) {
    attempt(() => localStorage.removeItem(PREFIX + id));
    this.all.value = this.all.peek().filter((program) => program.id !== id);
    this.#hold(undefined);
  }

  #hold(program: SavedProgram | undefined) {
    this.open.value = program;
    attempt(() => sessionStorage.setItem(OPEN, program?.id ?? ""));
  }
}
