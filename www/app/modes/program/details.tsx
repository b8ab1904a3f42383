// What a run has shown beyond its verdict: a fix, the call stack, and how the program was called.

import { useSignal } from "@preact/signals";
import type { ProgramView, SourceLine } from "#core";
import { counted } from "../../../base/words.ts";
import type { Fix } from "../../../guest/protocol.ts";
import { Button, Select } from "../../../widgets/controls.tsx";
import { Panel } from "../../../widgets/panel.tsx";
import type { Checking } from "../check/checking.ts";
import type { Parts } from "./pane.tsx";
import { listed, type Shown, shownBy } from "./state.ts";

export function ProgramDetails({ runner, checking }: Parts) {
  const shown = shownBy(checking);
  const result = runner.result.value;
  // The user may have given another answer since, or named the variables in this one.
  const isCurrent = result && (!result.report || checking.answer.value.startsWith(result.report));
  const finding = checking.finding.value;
  const passes = typeof finding === "string" ? [] : finding.passes;
  const failsMost =
    !runner.fix.value &&
    !runner.isMending.value &&
    4 * passes.filter(Boolean).length < passes.length;
  const fix = isCurrent && runner.fix.value;
  return (
    <>
      {isCurrent && runner.isMending.value && <p class="hint mending">Trying small changes…</p>}
      {fix && <ProvenFix fix={fix} onApply={() => runner.apply(fix)} />}
      {isCurrent && failsMost && (
        <p class="cause">
          Few maps pass. Is your program for another puzzle, or does it read its map in another
          form? Then paste a map just as it reads one, and run it again.
        </p>
      )}
      {shown && <CallStack {...shown} />}
      {shown && <SquareChoice program={shown.program} checking={checking} />}
      {isCurrent && result.way && (
        <div class="called hint">
          We ran your program as
          <Select
            label="How your program is called"
            value={result.way}
            options={result.ways.map((way) => [way, way])}
            onChoose={(way) => runner.run(way)}
          />
          {result.caveat}
        </div>
      )}
    </>
  );
}

function ProvenFix({ fix, onApply }: { fix: Fix; onApply(): void }) {
  const isShown = useSignal(false);
  const show = () => {
    isShown.value = true;
  };
  if (!isShown.value) return <Button text="Show a fix" onClick={show} />;
  const margin = Math.min(...fix.lines.map(([, , text]) => text.search(/\S|$/)));
  return (
    <section class="fix" aria-label="A fix">
      <b>With this change, it passes all 100 maps.</b>
      <span class="hint">Line {fix.lines[0][1]}</span>
      {fix.lines.map(([sign, number, text]) => {
        const Tag = sign === "-" ? "del" : "ins";
        return (
          <Tag key={sign + number} class="code" data-sign={sign}>
            {text.slice(margin)}
          </Tag>
        );
      })}
      <Button text="Apply" class="primary" onClick={onApply} />
    </section>
  );
}

function CallStack({ program, state }: Shown) {
  if (!state?.calls.length) return null;
  const place = ({ file, line }: SourceLine) =>
    program.files.length > 1 ? `${file}, line ${line}` : `line ${line}`;
  const [row, column] = program.square ?? [];
  return (
    <Panel title="Your call stack" beside={`${counted(state.depth, "call")} deep`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ol class="own-calls" aria-label="Your call stack" tabIndex={0}>
        {state.calls.map(({ text, at }, index) => (
          <li key={index}>
            <span class="code">{text}</span> <span class="hint">{place(at)}</span>
          </li>
        ))}
      </ol>
      {state.variables.length > 0 && (
        <p class="code own-variables">
          {listed(state.variables).replaceAll(" = ", "\u00a0=\u00a0")}
        </p>
      )}
      {row && program.countsFrom === 0 && (
        <p class="hint">
          Your program counts from 0, so {row} = 0, {column} = 0 is row 1, column 1 on the board.
        </p>
      )}
    </Panel>
  );
}

/** Lets the user name the variables of the square, if they were not found or are the wrong ones. */
function SquareChoice({ program, checking }: { program: ProgramView; checking: Checking }) {
  const picked = useSignal<string[]>([]);
  if (program.variables.length < 2) return null;
  const names = [0, 1].map((index) => program.square?.[index] ?? picked.value[index] ?? "");
  const choose = (index: number, name: string) => {
    picked.value = names.with(index, name);
    const report = checking.answer
      .peek()
      .replace(/^square .*\n/m, "")
      .trimEnd();
    if (picked.value.every(Boolean)) checking.give(`${report}\nsquare ${picked.value.join(" ")}\n`);
  };
  const options = program.variables.map((name): [string, string] => [name, name]);
  return (
    <div class="square-choice hint">
      {program.square
        ? "Your program keeps its square in"
        : "To see its search, say which variables hold its square:"}
      {["Row", "Column"].map((axis, index) => (
        <Select
          key={axis}
          label={`${axis} variable`}
          value={names[index]}
          options={program.square ? options : [["", axis], ...options]}
          onChoose={(name) => choose(index, name)}
        />
      ))}
    </div>
  );
}
