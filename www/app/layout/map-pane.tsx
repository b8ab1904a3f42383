import { useCallback } from "preact/hooks";
import type { Puzzle } from "#core";
import { counted } from "../../base/words.ts";
import { usePlayer } from "../../player/ui/context.ts";
import { PUZZLES } from "../../puzzles/index.ts";
import { useWorkspace } from "../workspace/context.ts";
import { Problems } from "./problems.tsx";
import { OpenButton, RandomButton } from "./sources.tsx";

export function MapPane() {
  const { editor, library } = useWorkspace();
  const mountEditor = useCallback(
    (holder: HTMLElement | null) => holder?.append(editor.host),
    [editor],
  );
  return (
    <section class="map-pane" aria-label="Editor">
      <div class="heading-row">
        <h2>Map</h2>
        {editor.canUndo.value && (
          <button type="button" class="quiet" onClick={editor.undo}>
            Undo
          </button>
        )}
      </div>
      <div class="editor" ref={mountEditor} />
      <Problems />
      <Facts />
      {library.isUnsaved.value && (
        <p class="hint">This browser would not save the map, so a reload loses it.</p>
      )}
      <div class="actions">
        <OpenButton />
        <RandomButton />
      </div>
      <p class="hint">Paste a map anywhere, or drop a file.</p>
    </section>
  );
}

function Facts() {
  const player = usePlayer();
  const { recording, source } = player.recorder;
  const summary = recording.value?.summary;
  if (!summary) return null;
  const film = player.film.value;
  const facts = summary.size
    ? [counted(summary.size[0], "row"), counted(summary.size[1], "column")]
    : [];
  if (film) facts.push(PUZZLES[summary.puzzle].contents(film));
  const chosen = source.value.puzzle;
  return (
    <div class="facts">
      <select
        class="quiet"
        aria-label="Puzzle"
        value={chosen ?? ""}
        onChange={({ currentTarget }) =>
          player.load({ puzzle: (currentTarget.value || undefined) as Puzzle | undefined })
        }
      >
        <option value="">
          {chosen ? "Detect the puzzle" : `${PUZZLES[summary.puzzle].name} (detected)`}
        </option>
        {Object.entries(PUZZLES).map(([puzzle, { name }]) => (
          <option key={puzzle} value={puzzle}>
            {name}
          </option>
        ))}
      </select>
      <span>{facts.join(", ")}</span>
    </div>
  );
}
