import { type Example, examples } from "#full";
import { PUZZLES } from "../../puzzles/index.ts";
import { replaceText } from "../editor/editor.ts";
import { borrowed, earlierMap, example, ownMap } from "../library/library.ts";
import { Tabs } from "../modes/tabs.tsx";
import { ShareButtons } from "../share/menu.tsx";
import { Help } from "./help.tsx";

export function Header() {
  return (
    <header>
      <div class="side">
        <h1>mazetrace</h1>
        <Gallery />
      </div>
      <Tabs />
      <div class="side">
        <ShareButtons />
        <Help />
      </div>
    </header>
  );
}

function groupOf({ name, puzzle }: Example): string {
  return name.startsWith("level-") ? "Levels to try" : PUZZLES[puzzle].name;
}

function Gallery() {
  const gallery = examples();
  const pick = (name: string) =>
    replaceText(
      gallery.find((each) => each.name === name)?.map ?? (name ? earlierMap : ownMap).value,
    );
  const shown = example.value?.name ?? borrowed.value ?? "";
  return (
    <select
      class="gallery"
      aria-label="Examples"
      value={shown}
      onChange={({ currentTarget }) => pick(currentTarget.value)}
    >
      {(ownMap.value || !shown) && <option value="">Your map</option>}
      {earlierMap.value && <option value="earlier">Your map before that</option>}
      {shown === borrowed.value && <option value={shown}>{shown}</option>}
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
