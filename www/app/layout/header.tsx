import { useFetched } from "../../player/ui/context.ts";
import { Icon } from "../../widgets/icon.tsx";
import { Menu } from "../../widgets/menu.tsx";
import { TabList } from "../../widgets/tab-list.tsx";
import { MODE_LABELS, type ModeName } from "../modes/mode.ts";
import { takeKeys } from "../modes/take-keys.ts";
import { ShareMenu } from "../share/menu.tsx";
import { useWorkspace } from "../workspace/context.ts";
import { loadGallery } from "./gallery/load.ts";
import { Help } from "./help.tsx";
import type { Layout } from "./layout.ts";

const LOADING = <p class="hint">Loading…</p>;

export function Header({ layout }: { layout: Layout }) {
  const { player } = useWorkspace();
  const [{ modes }, gallery] = [layout, useFetched(loadGallery)];
  const enter = (name: ModeName) => {
    void modes.enter(name);
    takeKeys();
  };
  return (
    <header>
      <div class="side">
        <h1>mazetrace</h1>
        <Menu button={{ class: "drops", children: "Examples" }} class="gallery">
          {(close) => (gallery ? <gallery.Examples onOpen={close} /> : LOADING)}
        </Menu>
        <Menu button={{ class: "drops", children: "My maps" }} class="my-maps">
          {(close) => (gallery ? <gallery.MyMapsList onOpen={close} /> : LOADING)}
        </Menu>
      </div>
      <TabList
        label="Mode"
        class="segments"
        value={modes.name.value}
        tabs={modes.offered.value.map((name) => [name, MODE_LABELS[name], "mode"])}
        onChoose={enter}
      />
      <div class="side">
        <button
          type="button"
          class="shrinks"
          aria-label="Present"
          disabled={!player.film.value}
          onClick={() => layout.present()}
        >
          <Icon name="present" />
          <span>Present</span>
        </button>
        <ShareMenu modes={modes} />
        <Help />
      </div>
    </header>
  );
}
