// The buttons that bring a map: from a file, or by chance.

import { useSignal } from "@preact/signals";
import { FIRST_PUZZLE } from "../../puzzles/index.ts";
import { Button } from "../../widgets/controls.tsx";
import { FileButton } from "../../widgets/files.tsx";
import { receiveFiles } from "../modes/files.ts";
import type { ModeSwitcher } from "../modes/switcher.ts";
import { useWorkspace } from "../workspace/context.ts";

const NAME = "A random map";

export function OpenButton({ modes }: { modes: ModeSwitcher }) {
  const workspace = useWorkspace();
  return <FileButton onOpen={(files) => void receiveFiles(files, workspace, modes)} />;
}

export function RandomButton() {
  const workspace = useWorkspace();
  const isBusy = useSignal(false);
  const generate = async (isSmall: boolean) => {
    if (isBusy.value) return;
    isBusy.value = true;
    const puzzle = workspace.player.puzzle.value ?? FIRST_PUZZLE;
    const seed = Math.floor(1e6 * Math.random());
    const making = workspace.player.environment
      .fullSolver()
      .then((solver) => solver?.runApart("generate", { puzzle, seed, isSmall }));
    const result = await workspace.unlessOvertaken(making);
    isBusy.value = false;
    if (result?.kind === "done" && result.value)
      void workspace.show(result.value, { preview: { name: NAME } });
  };
  const offersSmall = workspace.library.preview.value?.name === NAME;
  return (
    <>
      <Button text="Random map" aria-busy={isBusy.value} onClick={() => generate(false)} />
      {offersSmall && (
        <Button
          text="A small one, for a blackboard"
          class="quiet whole-row"
          onClick={() => generate(true)}
        />
      )}
    </>
  );
}
