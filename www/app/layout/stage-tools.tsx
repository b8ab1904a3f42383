// The controls beside the answer.

import type { ComponentChildren } from "preact";
import { Button, Segments, Select } from "../../widgets/controls.tsx";
import { noteHidden } from "../library/local-storage.ts";
import { MODE_LABELS, type ModeName } from "../modes/common/mode.ts";
import type { ModeSwitcher } from "../modes/switcher.ts";
import { useWorkspace } from "../workspace/context.ts";
import { CompareMenu } from "./compare-menu.tsx";
import { Picker } from "./picker.tsx";

/** The choice between the two activities of Try it, for a puzzle that has both. */
export function Activities({ modes }: { modes: ModeSwitcher }) {
  if (modes.tab.value !== "try" || modes.activities.value.length < 2) return null;
  const choice = (name: ModeName, text: ComponentChildren) => (
    <Button
      text={text}
      aria-pressed={name === modes.name.value}
      onClick={() => modes.enter(name)}
    />
  );
  return (
    <fieldset class="segments activities" aria-label="Activity">
      {choice("try", [
        "Walk",
        <span key="more" class="roomy">
          {" "}
          the maze
        </span>,
      ])}
      {choice("predict", MODE_LABELS.predict)}
    </fieldset>
  );
}

export function StageTools() {
  const { player, library } = useWorkspace();
  const { recorder, wantsDiagram, film, shown, activity } = player;
  const { isHidden } = player.answerGuard;
  const diagram = film.value && !activity.value ? shown.value?.view.diagram : undefined;
  const verb = isHidden.value ? "Show" : "Hide";
  const choose = (isWanted: boolean) => {
    wantsDiagram.value = isWanted;
  };
  const toggleAnswer = () => {
    player.toggleAnswer();
    noteHidden(isHidden.value);
    if (!isHidden.value) library.onAnswerShown();
  };
  return (
    <>
      {(recorder.recording.value?.count ?? 0) > 1 && <Picker />}
      {(film.value || isHidden.value) && (
        <button
          type="button"
          class={`quiet muted ${isHidden.value ? "reveal" : ""}`}
          aria-label={`${verb} the answer`}
          onClick={toggleAnswer}
        >
          {verb}
          <span class="roomy"> the answer</span>
        </button>
      )}
      {diagram && (
        <Segments
          label="View"
          value={wantsDiagram.value}
          options={[
            [false, "Board"],
            [true, diagram.name],
          ]}
          onChoose={choose}
        />
      )}
      <SearchChoice />
      <CompareMenu />
    </>
  );
}

function SearchChoice() {
  const { player, library } = useWorkspace();
  const film = player.film.value;
  const searches = player.shown.value?.view.searches;
  const { activity } = player;
  if (!film || !searches || (activity.value && !activity.value.offersSearches)) return null;
  const all = searches.all(film);
  const choose = (index: number) => {
    const [, variation] = all[index];
    const { search } = variation;
    library.usualSearch = search === searches.usual(film) ? undefined : search;
    return player.search(variation);
  };
  return (
    <Select
      label="Search"
      class="search"
      value={all.findIndex(([, { search }]) => search === searches.of(film))}
      options={all.map(([name], index) => [index, name])}
      onChoose={choose}
    />
  );
}
