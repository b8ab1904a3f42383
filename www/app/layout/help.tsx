import type { TargetedMouseEvent } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { PUZZLES } from "../../puzzles/index.ts";
import { attachmentUrl } from "../../widgets/attachments.ts";
import { Button } from "../../widgets/controls.tsx";

const KEYS = [
  ["Space", "play or pause"],
  ["← →", "one step"],
  ["Shift ← →", "one push or treasure"],
  ["Home End", "the first or last step"],
  ["+ − 0", "zoom in, zoom out, fit"],
  ["Ctrl Z", "undo a change to the map"],
  ["Click", "the way to a square"],
  ["Tab", "to the board: arrows move, Enter asks"],
  ["H U R", "hint, undo, restart, in Try it"],
  ["H R", "show me, restart, in Be the search"],
  ["Page ↓ ↑", "one step, in Present"],
  ["Esc", "leave Present"],
];

function Terms({ terms }: { terms: string[][] }) {
  return (
    <dl>
      {terms.map(([term, meaning]) => (
        <div key={term}>
          <dt class="code">{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Safari has no `closedby`. A press on the backdrop counts as one on the dialog, outside its box. */
function closeOnBackdrop({
  currentTarget,
  clientX,
  clientY,
}: TargetedMouseEvent<HTMLDialogElement>) {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  if (clientX < left || clientX > right || clientY < top || clientY > bottom) currentTarget.close();
}

function Attachment({ path, text }: { path: string; text: string }) {
  const href = useMemo(() => attachmentUrl(path), [path]);
  return (
    <a href={href} target="_blank" rel="noopener">
      {text}
    </a>
  );
}

export function Help() {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = () => dialog.current?.showModal();
  const puzzles = Object.values(PUZZLES);
  return (
    <>
      <Button text="Help" title="Rules and shortcuts" onClick={open} />
      <dialog
        class="help"
        ref={dialog}
        aria-label="Rules and shortcuts"
        onMouseDown={closeOnBackdrop}
      >
        {puzzles.map(({ name, help }) => (
          <section key={name}>
            <h2>{name}</h2>
            <p>{help.rules}</p>
            <Terms terms={help.symbols} />
            {help.guides.map((guide) => (
              <p key={guide}>
                <Attachment path={`guides/${guide}.html`} text={`The guide to ${guide}`} />
              </p>
            ))}
          </section>
        ))}
        <section class="keys">
          <h2>Shortcuts</h2>
          <Terms terms={KEYS} />
        </section>
        <form method="dialog">
          <p class="hint">
            {puzzles.flatMap(({ help }) => help.credit ?? []).join(" ")}{" "}
            <Attachment path="licences.txt" text="Licences" />
          </p>
          <button type="submit" autofocus>
            Close
          </button>
        </form>
      </dialog>
    </>
  );
}
