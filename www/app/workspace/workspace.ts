// How a text gets into the editor, and from there to the solver.

import { effect } from "@preact/signals";
import { checkSize } from "#full";
import { inWords } from "../../base/words.ts";
import { diagnosticsOf } from "../../core/protocol.ts";
import { replaceText, startEditor, underline } from "../editor/editor.ts";
import { isUntouched, lend, restore, shelve } from "../library/library.ts";
import type { Saved } from "../library/saved.ts";
import { diagnostics, player, solver, turnAway } from "../session.ts";

const PASTED = "The pasted text";

export function openSaved(saved: Saved | undefined) {
  const first = restore(saved);
  startEditor(first, {
    onChange(text, cause) {
      void player.load(
        cause === "replaced" ? { text, puzzle: undefined, index: 0 } : { text },
        cause,
      );
      shelve(text, cause === "replaced");
    },
    onPaste(text) {
      if (!text || !isUntouched()) return !fits(PASTED, text.length);
      paste(text);
      return true;
    },
  });
  void player.load({ text: first });
  effect(() => underline(diagnostics.value));
}

/** Shows a text that is not the user's own. */
export function borrowText(name: string, text: string) {
  lend(name, text);
  replaceText(text);
}

export function paste(text: string) {
  if (fits(PASTED, text.length)) replaceText(text);
}

export async function openFile(file: File) {
  if (!fits(file.name, file.size)) return;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const outcome = bytes && (await solver.runApart("decode", bytes));
  if (outcome?.kind === "done") replaceText(outcome.value.replace(/^\ufeff/, ""));
  else
    turnAway(
      file.name,
      outcome?.kind === "refused" ? inWords(outcome.diagnostics) : "It could not be read.",
    );
}

function fits(name: string, size: number): boolean {
  try {
    checkSize(size);
    return true;
  } catch (error) {
    turnAway(name, inWords(diagnosticsOf(error) ?? []));
    return false;
  }
}
