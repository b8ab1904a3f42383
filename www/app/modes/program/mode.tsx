import { computed } from "@preact/signals";
import { holdsAMap, isForCheck } from "../../workspace/incoming.ts";
import { Checker } from "../check/checker.ts";
import { Checking } from "../check/checking.ts";
import { CheckPanel } from "../check/panel.tsx";
import type { ModeMaker } from "../common/mode.ts";
import { ProgramLoader } from "./loader.tsx";

const PYTHON = /^(def \w+\(|class \w+.*:|import \w|from [\w.]+ import )|=.*\binput\(/m;

/** The mode is made anew at each visit, while the program and its Python stay. */
export function checkModeMaker(): ModeMaker {
  const program = new ProgramLoader();
  return (workspace, solver) => {
    const { player } = workspace;
    const checking = new Checking(workspace, new Checker(solver));
    const moment = computed(() => checking.reel.value?.at(player.clock.time.value.position));
    return {
      Column: () => <program.Pane checking={checking} />,
      Panel: () => (
        <CheckPanel checking={checking} details={<program.Details checking={checking} />} />
      ),
      picture: computed(() => moment.value?.frame),
      sentence: computed(() => moment.value?.sentence),
      headline: computed(() => checking.reel.value?.headline),
      pace: computed(() => checking.reel.value?.pace),
      reel: () => checking.reel.value,
      offersSearches: true,
      work: {
        get askToShare() {
          return checking.isReport.peek()
            ? "Put the report and my program in the link"
            : "Put my answer in the link";
        },
        save: () => checking.answer.peek(),
        replayPosition: () => checking.replayPosition,
        restore: (answer, moment) => checking.restore(answer, moment),
      },
      onPaste(text) {
        if (PYTHON.test(text) && !isForCheck(text) && !program.hasFailed.peek()) program.open(text);
        else if (holdsAMap(text)) return false;
        else checking.give(text);
        return true;
      },
      dispose: () => checking.dispose(),
    };
  };
}
