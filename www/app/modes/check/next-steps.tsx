// The two ways to get more out of a program than its output on one map.

import { useSignal } from "@preact/signals";
import { type Language, type Puzzle, selfTests } from "#core";
import { attachmentText } from "../../../widgets/attachments.ts";
import { Button, Select } from "../../../widgets/controls.tsx";
import { CopyButton } from "../../../widgets/copy-button.tsx";
import { saveAs } from "../../../widgets/files.tsx";
import { Panel } from "../../../widgets/panel.tsx";
import { useWorkspace } from "../../workspace/context.ts";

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

export function SelfTestOffer(props: { puzzle: Puzzle } & Choice) {
  const { puzzle, onChoose } = props;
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
    const source = await attachmentText(`self-tests/${puzzle}-${file}.txt`).catch(() => undefined);
    isBusy.value = false;
    if (source) saveAs(file, source);
    else toast.value = { text: `${file} could not be fetched. Check your connection.` };
  };
  const options = named(offered.map((each) => each.language));
  return (
    <Panel title="Right here, wrong on the judge?">
      <p class="hint">
        Run one file beside your program, and drop its report, selftest.txt, on this page. It opens
        the smallest map that breaks your program.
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
