// The buttons that bring a map: from a file, or from a seed.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { FIRST_PUZZLE } from "../../puzzles/index.ts";
import { Button } from "../../widgets/controls.tsx";
import { useWorkspace } from "../workspace/context.ts";

export function OpenButton() {
  const workspace = useWorkspace();
  const input = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) void workspace.openFile(file);
    // So that the same file can be opened again.
    currentTarget.value = "";
  };
  return (
    <>
      <Button text="Open file" onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden onChange={open} />
    </>
  );
}

export function RandomButton() {
  const workspace = useWorkspace();
  const isBusy = useSignal(false);
  const generate = async () => {
    if (isBusy.value) return;
    isBusy.value = true;
    const puzzle = workspace.player.puzzle.value ?? FIRST_PUZZLE;
    const { source } = workspace.player.recorder;
    const [seed, before] = [Math.floor(1e6 * Math.random()), source.value.text];
    const solver = await workspace.player.environment.fullSolver();
    const result = await solver?.runApart("generate", { puzzle, seed });
    isBusy.value = false;
    if (result?.kind === "done" && result.value && source.value.text === before)
      workspace.preview(`Random map (seed ${seed})`, result.value);
  };
  return (
    <Button
      text={isBusy.value ? "Making one…" : "Random map"}
      aria-busy={isBusy.value}
      onClick={generate}
    />
  );
}
