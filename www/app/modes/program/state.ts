// What the program is doing at the moment that is on the stage.

import type { ProgramState, ProgramView } from "#core";
import type { Checking } from "../check/checking.ts";
import type { LitLine } from "./program-editor.ts";

export interface Shown {
  program: ProgramView;
  state?: ProgramState;
  isBlamed: boolean;
}

export function shownBy(checking: Checking): Shown | undefined {
  const finding = checking.finding.value;
  const program = typeof finding === "string" ? undefined : finding.failure?.program;
  if (!program || !checking.isOnBoard.value) return undefined;
  const { blamed, visits } = program;
  const visit = checking.visit.value;
  const isAtTheFault = visit === undefined || visit === checking.reel.value?.differenceAt;
  if (blamed && isAtTheFault) return { program, state: blamed.state, isBlamed: true };
  const state = visit === undefined ? undefined : visits[Math.min(visit, visits.length) - 1];
  return { program, state, isBlamed: false };
}

/** A state's line, with the values of the variables that it names. */
export function litLineOf({ program, state, isBlamed }: Shown): LitLine | undefined {
  if (!state) return undefined;
  const { file, line } = state.at;
  const text = program.files.find(({ name }) => name === file)?.text.split("\n")[line - 1];
  const words = text?.split(/[^\p{L}\d_]+/u) ?? [];
  const named = state.variables.filter(
    ([name]) =>
      program.square?.includes(name) ||
      name.split(/\[.*|\./).every((it) => !it || words.includes(it)),
  );
  return { line, isBlamed, values: listed(named.slice(0, 6)) };
}

export function listed(variables: ProgramState["variables"]): string {
  return variables.map(([name, value]) => `${name} = ${value}`).join(", ");
}
