import { useRef } from "preact/hooks";

const DOORS = [
  ["S E", "the start and the end"],
  ["#", "wall; a space is floor"],
  ["-O-", "a door; upright it has | above and below"],
];
const TREASURE = [
  ["s t", "the start and a treasure"],
  ["X .", "wall and floor"],
  ["4 5", "a first line with the rows and columns"],
];
const KEYS = [
  ["Space", "play or pause"],
  ["← →", "one step"],
  ["Shift ← →", "one push or treasure"],
  ["Home End", "the first or last step"],
  ["+ − 0", "zoom in, zoom out, fit"],
  ["Ctrl Z", "undo a change to the map"],
  ["Click", "the way to a square"],
  ["Tab", "to the board, then arrows and Enter"],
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

export function Help() {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button
        type="button"
        title="Rules and shortcuts"
        aria-label="Help"
        onClick={() => dialog.current?.showModal()}
      >
        ?
      </button>
      <dialog class="help" ref={dialog} aria-label="Rules and shortcuts" closedby="any">
        <section>
          <h2>Revolving doors</h2>
          <p>
            Get from S to E with the fewest turns. Walking is free. Stepping onto a wing from its
            side pushes the door a quarter turn. A wing cannot be entered end-on.
          </p>
          <Terms terms={DOORS} />
        </section>
        <section>
          <h2>Treasure</h2>
          <p>
            A hamster searches depth-first. On each square it reports a treasure, marks the square,
            and tries down, right, up and left, in that order.
          </p>
          <Terms terms={TREASURE} />
        </section>
        <section class="keys">
          <h2>Shortcuts</h2>
          <Terms terms={KEYS} />
        </section>
        <form method="dialog">
          <p class="hint">The door problem is TopCoder’s RevolvingDoors, from SRM 223.</p>
          <button type="submit">Close</button>
        </form>
      </dialog>
    </>
  );
}
