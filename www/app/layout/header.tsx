import type { Example } from "#core";
import { PUZZLES } from "../../puzzles/index.ts";
import type { ModeSwitcher } from "../modes/switcher.ts";
import { Tabs } from "../modes/tabs.tsx";
import { ShareButtons } from "../share/menu.tsx";
import { useWorkspace } from "../workspace/context.ts";
import { Help } from "./help.tsx";
import { MyMapsMenu } from "./my-maps/menu.tsx";

export function Header({ modes }: { modes: ModeSwitcher }) {
  return (
    <header>
      <div class="side">
        <h1>mazetrace</h1>
        <Gallery />
        <MyMapsMenu />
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
  const workspace = useWorkspace();
  const { examples: gallery, levels, example, preview } = workspace.library;
  const groupOf = (each: Example) =>
    levels.includes(each) ? "Levels to try" : PUZZLES[each.puzzle].name;
  const shown = example.value?.name ?? "";
  return (
    <select
      class="gallery"
      aria-label="Examples"
      value={shown}
      onChange={({ currentTarget }) => workspace.reopen({ example: currentTarget.value })}
    >
      <option value="" hidden>
        {preview.value?.name ?? "Examples"}
      </option>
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
