// The program's editor is large, so it is fetched only when it is first shown.

import { signal } from "@preact/signals";
import type { Checking } from "../check/checking.ts";

const UNFETCHED = "The editor could not be fetched. Check your connection, and reload the page.";

async function fetchParts() {
  const { ProgramRunner, ...components } = await import("./parts.ts");
  return { runner: new ProgramRunner(), ...components };
}

export class ProgramLoader {
  readonly #parts = signal<Awaited<ReturnType<typeof fetchParts>> | undefined>(undefined);
  readonly hasFailed = signal(false);
  #fetching: Promise<void> | undefined;

  open(source: string) {
    void this.#fetch().then(() => this.#parts.peek()?.runner.editor.replace(source));
  }

  Pane = ({ checking }: { checking: Checking }) => {
    void this.#fetch();
    const parts = this.#parts.value;
    if (parts) return <parts.ProgramPane runner={parts.runner} checking={checking} />;
    return <p class="program-pane hint">{this.hasFailed.value && UNFETCHED}</p>;
  };

  Details = ({ checking }: { checking: Checking }) => {
    const parts = this.#parts.value;
    return parts ? <parts.ProgramDetails runner={parts.runner} checking={checking} /> : null;
  };

  #fetch(): Promise<void> {
    this.#fetching ??= fetchParts().then(
      (parts) => {
        this.#parts.value = parts;
      },
      () => {
        this.hasFailed.value = true;
      },
    );
    return this.#fetching;
  }
}
