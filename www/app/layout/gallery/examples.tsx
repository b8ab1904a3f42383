// The gallery: cards by puzzle, and the user's latest maps. The levels are in Try it.

import type { ComponentChildren } from "preact";
import { PUZZLES } from "../../../puzzles/index.ts";
import { useOneTabStop } from "../../../widgets/use-one-tab-stop.ts";
import type { Bookmark } from "../../library/local-storage.ts";
import { nameOf } from "../../library/saved-map.ts";
import { useWorkspace } from "../../workspace/context.ts";
import { ExampleThumbnail, OwnThumbnail } from "./thumbnail.tsx";
import { useMyMaps } from "./use-my-maps.ts";

const BOX = { width: 132, height: 84 };
const LATEST = 5;

export function Examples({ onOpen }: { onOpen(): void }) {
  const workspace = useWorkspace();
  const { library, player } = workspace;
  const { entries, current } = useMyMaps();
  const card = (
    bookmark: Bookmark,
    title: string,
    isCurrent: boolean,
    thumbnail: ComponentChildren,
  ) => {
    const [head, aside] = title.split(/ (?=\([^()]*\)$)/);
    const open = () => {
      onOpen();
      void workspace.reopen(bookmark);
    };
    return (
      <button
        key={Object.values(bookmark)[0]}
        type="button"
        aria-current={isCurrent}
        onClick={open}
      >
        {thumbnail}
        <span>{head}</span> {aside && <span class="hint">{aside}</span>}
      </button>
    );
  };
  const examples = library.examples.filter((example) => !library.levels.includes(example));
  return (
    <div {...useOneTabStop<HTMLDivElement>()}>
      {Object.entries(PUZZLES).map(([puzzle, { name, motto }]) => (
        <Section key={puzzle} name={name} motto={motto}>
          {examples
            .filter((example) => example.puzzle === puzzle)
            .map((example) =>
              card(
                { example: example.name },
                player.answerGuard.unlessHidden(example.title) ?? library.plainTitleOf(example),
                example === library.example.value,
                <ExampleThumbnail example={example} {...BOX} />,
              ),
            )}
        </Section>
      ))}
      {entries.length > 0 && (
        <Section name="My maps" motto="The latest">
          {entries
            .slice(0, LATEST)
            .map((info) =>
              card(
                { map: info.id },
                nameOf(info),
                info === current,
                <OwnThumbnail info={info} {...BOX} />,
              ),
            )}
        </Section>
      )}
    </div>
  );
}

function Section(props: { name: string; motto: string; children: ComponentChildren }) {
  return (
    <section aria-label={props.name}>
      <h2>
        {props.name} <span class="hint">{props.motto}</span>
      </h2>
      <div class="cards">{props.children}</div>
    </section>
  );
}
