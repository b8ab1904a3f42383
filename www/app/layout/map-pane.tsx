import { useCallback } from "preact/hooks";
import type { Puzzle } from "#core";
import { counted } from "../../base/words.ts";
import { usePlayer } from "../../player/ui/context.ts";
import { PUZZLES } from "../../puzzles/index.ts";
import { Button, Select } from "../../widgets/controls.tsx";
import type { ModeSwitcher } from "../modes/switcher.ts";
import { useWorkspace } from "../workspace/context.ts";
import { Problems } from "./problems.tsx";
import { OpenButton, RandomButton } from "./sources.tsx";

export function MapPane({ modes }: { modes: ModeSwitcher }) {
  const { editor, library } = useWorkspace();
  const mount = useCallback((holder: Element | null) => holder?.append(editor.host), [editor]);
  return (
    <section class="map-pane" aria-label="Editor">
      <div class="heading-row">
        <h2>Map</h2>
        {editor.canUndo.value && <Button text="Undo" class="quiet" onClick={editor.undo} />}
      </div>
      <div class="editor" ref={mount} />
      <Problems />
      <Facts />
      {library.myMaps?.hasFailed.value && (
        <p class="hint">This browser would not save your maps, so they may be lost.</p>
      )}
      <div class="actions">
        <OpenButton modes={modes} />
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
  const { name, contents } = PUZZLES[summary.puzzle];
  const size = film && [counted(film.size.rows, "row"), counted(film.size.columns, "column")];
  const chosen = source.value.puzzle;
  const named = Object.entries(PUZZLES).map(([id, view]): [string, string] => [id, view.name]);
  return (
    <div class="facts">
      <Select
        class="quiet"
        label="Puzzle"
        value={chosen ?? ""}
        options={[["", chosen ? "Detect the puzzle" : `${name} (detected)`], ...named]}
        onChoose={(id) => player.load({ puzzle: (id || undefined) as Puzzle | undefined })}
      />
      <span>{size && [...size, contents(film)].join(", ")}</span>
    </div>
  );
}
