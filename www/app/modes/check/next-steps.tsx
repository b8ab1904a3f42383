// The two ways to get more out of a program than its output on one map.

import { useSignal } from "@preact/signals";
import { type Language, type Puzzle, selfTests } from "#core";
import { inWords } from "../../../base/words.ts";
import { attachmentText } from "../../../widgets/attachments.ts";
import { Button, Select } from "../../../widgets/controls.tsx";
import { CopyButton } from "../../../widgets/copy-button.tsx";
import { saveAs } from "../../../widgets/files.tsx";
import { Panel } from "../../../widgets/panel.tsx";
import { useWorkspace } from "../../workspace/context.ts";
import type { Checking } from "./checking.ts";

const LANGUAGES: Record<Language, { name: string; visit: string }> = {
  matlab: { name: "MATLAB", visit: "fprintf('visit %d %d\\n', locX, locY);" },
  python: { name: "Python", visit: 'print("visit", row, column)' },
  cpp: { name: "C++", visit: 'printf("visit %d %d\\n", row, column);' },
  java: { name: "Java", visit: 'System.out.println("visit " + row + " " + column);' },
};

interface Choice {
  language: Language;
  onChoose(language: Language): void;
}

function named(languages: Language[]): [Language, string][] {
  return languages.map((language) => [language, LANGUAGES[language].name]);
}

export function VisitLine({ place, language, onChoose }: { place: string } & Choice) {
  const { visit } = LANGUAGES[language];
  const options = named(Object.keys(LANGUAGES) as Language[]);
  const choice = (
    <Select
      class="quiet"
      label="Language of the line"
      value={language}
      {...{ options, onChoose }}
    />
  );
  return (
    <Panel title="See your own search" beside={choice}>
      <p class="hint">
        Add this {place}, and paste what it prints.{" "}
        <CopyButton what="the line" text={async () => visit} />
      </p>
      <p class="snippet code">{visit}</p>
    </Panel>
  );
}

export function SelfTestOffer(props: { puzzle: Puzzle; checking: Checking } & Choice) {
  const { puzzle, checking, onChoose } = props;
  const { toast } = useWorkspace();
  const isBusy = useSignal(false);
  const offered = selfTests(puzzle);
  // The Python self-test runs a program in any language, so it is the fallback.
  const test = [props.language, "python"]
    .map((wanted) => offered.find(({ language }) => language === wanted))
    .find(Boolean);
  if (!test) return null;
  const { language, file, command } = test;
  const download = async () => {
    if (isBusy.value) return;
    isBusy.value = true;
    const template = await attachmentText(`self-tests/${puzzle}-${file}.txt`).catch(
      () => undefined,
    );
    // A maze's self-test is made here, since its mazes are like the one on the board.
    const made =
      template && puzzle === "maze"
        ? await checking.checker.runApart("selfTest", { ...checking.takeSample(), template })
        : ({ kind: "done", value: template } as const);
    isBusy.value = false;
    if (made.kind === "done" && made.value) saveAs(file, made.value);
    else if (made.kind === "refused") toast.value = { text: inWords(made.diagnostics) };
    else toast.value = { text: `${file} could not be fetched. Check your connection.` };
  };
  const options = named(offered.map((each) => each.language));
  return (
    <Panel title="Run it on your own computer">
      <p class="hint">
        For MATLAB, C++, Java or any other language: run this self-test beside your program, and
        drop its report, selftest.txt, on this page.
      </p>
      <div class="actions">
        <Select label="Language of the self-test" value={language} {...{ options, onChoose }} />
        <Button
          text={`Download ${file}`}
          class="primary wide"
          aria-busy={isBusy.value}
          onClick={download}
        />
      </div>
      <p class="snippet code">{command}</p>
    </Panel>
  );
}
