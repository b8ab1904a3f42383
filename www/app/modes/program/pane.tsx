// The program, with its Run button.

import { useCallback, useLayoutEffect, useRef } from "preact/hooks";
import type { Puzzle } from "#core";
import { FIRST_PUZZLE, PUZZLES } from "../../../puzzles/index.ts";
import { Button, Select } from "../../../widgets/controls.tsx";
import { FileButton } from "../../../widgets/files.tsx";
import { useWorkspace } from "../../workspace/context.ts";
import { openFile } from "../../workspace/incoming.ts";
import type { Checking } from "../check/checking.ts";
import type { SavedProgram } from "./programs.ts";
import { OFFLINE, type ProgramRunner } from "./runner.ts";
import { litLineOf, type Shown, shownBy } from "./state.ts";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

export interface Parts {
  runner: ProgramRunner;
  checking: Checking;
}

export function ProgramPane({ runner, checking }: Parts) {
  const shown = shownBy(checking);
  useLayoutEffect(() => runner.serve(checking), [runner, checking]);
  return (
    <section class="program-pane" aria-label="Source">
      {shown?.program.language === "matlab" ? (
        <Listing {...shown} />
      ) : (
        <OwnProgram runner={runner} shown={shown} />
      )}
    </section>
  );
}

function OwnProgram({ runner, shown }: { runner: ProgramRunner; shown: Shown | undefined }) {
  const { editor, programs } = runner;
  const mount = useCallback((holder: Element | null) => holder?.append(editor.host), [editor]);
  const obstacle = runner.obstacle.value;
  const result = runner.result.value;
  const progress = runner.progress.value;
  const isAsRun = shown?.program.files[0].text === asInAReport(runner.source.value);
  const ofObstacle = obstacle?.line
    ? { line: obstacle.line, values: "", isBlamed: true }
    : undefined;
  const lit = ofObstacle ?? (shown && isAsRun ? litLineOf(shown) : undefined);
  useLayoutEffect(() => editor.light(lit), [lit?.line, lit?.values, lit?.isBlamed]);
  const words = obstacle?.words ?? (location.protocol === "file:" ? OFFLINE : undefined);
  return (
    <>
      <div class="heading-row">
        <h2>Your program</h2>
        <PuzzleChoice />
        <OpenProgram runner={runner} />
      </div>
      <div class="program-holder" ref={mount} />
      <div class="actions">
        {progress ? (
          <Button text="Stop" onClick={() => runner.stop()} />
        ) : (
          <Button
            text="Run on 100 maps"
            class="primary"
            title="Ctrl Enter"
            onClick={() => runner.run()}
          />
        )}
        {progress ? (
          <label class="running">
            {progress.words} <progress key={progress.share === undefined} value={progress.share} />
          </label>
        ) : (
          <EarlierPrograms runner={runner} />
        )}
      </div>
      {words && (
        <p class={`problem ${obstacle?.line ? "error" : "notice"}`} role="alert">
          {obstacle?.line && <b>Line {obstacle.line}. </b>}
          {words}
        </p>
      )}
      {!words && !progress && result?.report && result.source !== runner.source.value && (
        <p class="problem notice">
          You have changed the program. The verdict is from before that change.
        </p>
      )}
      {programs.hasFailed.value && (
        <p class="hint">This browser would not save your program, so it may be lost.</p>
      )}
    </>
  );
}

/** Its first function or class tells more than its first import. */
function titleOf(source: string): string {
  const [line] = source.match(/^\s*(def|class) .*/m) ?? source.trim().split("\n", 1);
  return line.trim().slice(0, 40);
}

/** A report keeps no blank space at the end of a line. */
function asInAReport(source: string): string {
  return `${source.replace(/[^\S\n]+$/gm, "").trimEnd()}\n`;
}

/** The program is run for the puzzle that is on the board. */
function PuzzleChoice() {
  const workspace = useWorkspace();
  const options = Object.entries(PUZZLES).map(([id, { name }]): [Puzzle, string] => [
    id as Puzzle,
    name,
  ]);
  return (
    <Select
      class="quiet"
      label="What your program solves"
      value={workspace.player.puzzle.value ?? FIRST_PUZZLE}
      options={options}
      onChoose={(puzzle) => workspace.reopen({ example: PUZZLES[puzzle].firstExample })}
    />
  );
}

function OpenProgram({ runner }: { runner: ProgramRunner }) {
  const { toast } = useWorkspace();
  const open = async ([file]: (File | undefined)[]) => {
    const opened = file && (await openFile(file));
    if (opened && "text" in opened) runner.editor.replace(opened.text);
    else if (opened) toast.value = { text: `${opened.name} was not opened. ${opened.refusal}` };
  };
  return <FileButton class="quiet" label="Open .py" onOpen={open} />;
}

function EarlierPrograms({ runner: { programs, editor } }: { runner: ProgramRunner }) {
  const { toast } = useWorkspace();
  const open = programs.open.value;
  const others = programs.all.value.filter(({ id }) => id !== open?.id);
  const named = ({ source, savedAt }: SavedProgram): [string, string] => [
    source,
    `${WHEN.format(savedAt)}: ${titleOf(source)}`,
  ];
  const remove = (program: SavedProgram) => {
    editor.replace("");
    programs.remove(program);
    const undo = () => {
      programs.put(program);
      editor.replace(program.source);
    };
    toast.value = { text: "The program is deleted.", action: ["Undo", undo] };
  };
  return (
    <span class="earlier">
      {others.length > 0 && (
        <Select
          key={open?.id}
          class="quiet"
          label="Earlier programs"
          value=""
          options={[["", "Earlier programs"], ...others.map(named)]}
          onChoose={(source) => source && editor.replace(source)}
        />
      )}
      {open && (
        <Button
          text="Delete"
          class="quiet"
          aria-label="Delete this program"
          onClick={() => remove(open)}
        />
      )}
    </span>
  );
}

/** The file of a self-test's report that the program is in at this moment. */
function Listing(shown: Shown) {
  const { files, blamed } = shown.program;
  const name = (shown.state ?? blamed?.state)?.at.file;
  const file = files.find((each) => each.name === name) ?? files[0];
  const lit = litLineOf(shown);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const line = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (line && list.current)
      list.current.scrollTop = line.offsetTop - list.current.clientHeight / 3;
  }, [file, lit?.line]);
  return (
    <>
      <div class="heading-row">
        <h2>Your program</h2>
        <span class="hint">{file.name}, from the report</span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ol class="listing code" ref={list} tabIndex={0} aria-label={file.name}>
        {file.text
          .trimEnd()
          .split("\n")
          .map((text, index) => {
            const isLit = index + 1 === lit?.line;
            return (
              <li
                key={index}
                aria-current={isLit ? "step" : undefined}
                class={isLit && lit.isBlamed ? "blamed" : ""}
              >
                {text}
                {isLit && lit.values && <b>{lit.values}</b>}
              </li>
            );
          })}
      </ol>
    </>
  );
}
