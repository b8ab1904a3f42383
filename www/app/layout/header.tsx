import type { Example } from "#core";
import { PUZZLES } from "../../puzzles/index.ts";
import type { ModeSwitcher } from "../modes/switcher.ts";
import { Tabs } from "../modes/tabs.tsx";
import { ShareButtons } from "../share/menu.tsx";
import { useWorkspace } from "../workspace/context.ts";
import { Help } from "./help.tsx";

export function Header({ modes }: { modes: ModeSwitcher }) {
  return (
    <header>
      <div class="side">
        <h1>mazetrace</h1>
        <Gallery />
      </div>
      <Tabs modes={modes} />
      <div class="side">
        <ShareButtons modes={modes} />
        <Help />
      </div>
    </header>
  );
}

function Gallery() {
  const { editor, library } = useWorkspace();
  const { examples: gallery, levels, example, previewName, ownMap, earlierMap } = library;
  const groupOf = (each: Example) =>
    levels.includes(each) ? "Levels to try" : PUZZLES[each.puzzle].name;
  const pick = (name: string) =>
    editor.replace(
      gallery.find((each) => each.name === name)?.map ?? (name ? earlierMap : ownMap).value,
    );
  const shown = example.value?.name ?? previewName.value ?? "";
  return (
    <select
      class="gallery"
      aria-label="Examples"
      value={shown}
      onChange={({ currentTarget }) => pick(currentTarget.value)}
    >
      {(ownMap.value || !shown) && <option value="">Your map</option>}
      {earlierMap.value && <option value="earlier">Your map before that</option>}
      {shown === previewName.value && <option value={shown}>{shown}</option>}
      {[...new Set(gallery.map(groupOf))].map((group) => (
        <optgroup key={group} label={group}>
          {gallery
            .filter((each) => groupOf(each) === group)
            .map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}
