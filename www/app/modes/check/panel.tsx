import type { ComponentChildren } from "preact";
import { usePlayer } from "../../../player/ui/context.ts";
import { FIRST_PUZZLE } from "../../../puzzles/index.ts";
import { PUZZLE_MODES } from "../../../puzzles/modes.ts";
import { Button } from "../../../widgets/controls.tsx";
import { FileButton } from "../../../widgets/files.tsx";
import { useWorkspace } from "../../workspace/context.ts";
import { openFile } from "../../workspace/incoming.ts";
import type { Checking } from "./checking.ts";
import { Findings } from "./findings.tsx";
import { SelfTestOffer, VisitLine } from "./next-steps.tsx";
import { Tally } from "./tally.tsx";

/** `details` is what a run of the user's program has shown beyond the verdict. */
export function CheckPanel({
  checking,
  details,
}: {
  checking: Checking;
  details: ComponentChildren;
}) {
  const player = usePlayer();
  const puzzle = player.puzzle.value ?? FIRST_PUZZLE;
  const finding = checking.finding.value;
  const { answerBox, visitPlace, usualLanguage } = PUZZLE_MODES[puzzle];
  const choice = {
    language: checking.language.value ?? usualLanguage,
    onChoose(language: typeof usualLanguage) {
      checking.language.value = language;
    },
  };
  return (
    <>
      <section class="panel check">
        {checking.isReport.value ? (
          <ReportHead checking={checking} />
        ) : (
          <>
            <div class="heading-row">
              <h2>
                <label for="own-answer">Your answer or output</label>
              </h2>
              <OpenAnswer checking={checking} />
            </div>
            <textarea
              id="own-answer"
              {...answerBox}
              spellcheck={false}
              value={checking.answer.value}
              onInput={({ currentTarget }) => checking.give(currentTarget.value)}
            />
          </>
        )}
        {checking.linkedMistake.value && checking.reel.value && (
          <LinkedMistake checking={checking} />
        )}
        <div class="panel" aria-live="polite">
          {typeof finding === "string" ? (
            <p class="hint">{player.film.value || finding ? finding : "Fix the map first."}</p>
          ) : (
            (checking.isOnBoard.value || !finding.failure) && (
              <Findings checking={checking} {...finding} />
            )
          )}
        </div>
      </section>
      {details}
      {visitPlace && !checking.isReport.value && <VisitLine place={visitPlace} {...choice} />}
      <SelfTestOffer puzzle={puzzle} checking={checking} {...choice} />
    </>
  );
}

function LinkedMistake({ checking }: { checking: Checking }) {
  return (
    <div class="cause">
      <p>
        This link shows a mistake. <b>{checking.reel.value?.replay.words}</b>
      </p>
      <div class="actions">
        <Button text="Stop watching" onClick={() => checking.give("")} />
        <code>{checking.linkedMistake.value?.cause}</code>
      </div>
    </div>
  );
}

function OpenAnswer({ checking }: { checking: Checking }) {
  const { toast } = useWorkspace();
  const open = async ([file]: (File | undefined)[]) => {
    const opened = file && (await openFile(file));
    if (opened && "text" in opened) checking.give(opened.text);
    else if (opened) toast.value = { text: `${opened.name} was not opened. ${opened.refusal}` };
  };
  return <FileButton class="quiet" label="Open output" onOpen={open} />;
}

function ReportHead({ checking }: { checking: Checking }) {
  const finding = checking.finding.value;
  const failure = typeof finding === "string" ? undefined : finding.failure;
  return (
    <>
      <div class="heading-row">
        <h2>Verdict</h2>
        <Button text="Close report" class="quiet" onClick={() => checking.give("")} />
      </div>
      {typeof finding !== "string" && <Tally {...finding} />}
      {failure && checking.isOnBoard.value && (
        <p class="hint">
          {checking.watched.value ? "A map that fails" : "The smallest map that fails"} is on the
          board.
        </p>
      )}
      {failure && !checking.isOnBoard.value && (
        <Button text="Show the smallest" onClick={() => checking.showFailingMap()} />
      )}
    </>
  );
}
