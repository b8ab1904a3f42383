import { Icon } from "../../widgets/icon.tsx";
import { Menu } from "../../widgets/menu.tsx";
import { TabList } from "../../widgets/tab-list.tsx";
import { MODE_LABELS, type ModeName } from "../modes/common/mode.ts";
import { takeKeys } from "../modes/common/take-keys.ts";
import { ShareMenu } from "../share/menu.tsx";
import { useWorkspace } from "../workspace/context.ts";
import { Examples } from "./gallery/examples.tsx";
import { MyMapsList } from "./gallery/my-maps-list.tsx";
import { Help } from "./help.tsx";
import type { PageLayout } from "./layout.ts";

export function Header({ layout }: { layout: PageLayout }) {
  const { player } = useWorkspace();
  const { modes } = layout;
  const enter = (name: ModeName) => {
    modes.enter(name);
    takeKeys();
  };
  return (
    <header>
      <div class="side">
        <h1>mazetrace</h1>
        <Menu button={{ class: "drops", children: "Examples" }} class="gallery">
          {(close) => <Examples onOpen={close} />}
        </Menu>
        <Menu button={{ class: "drops", children: "My maps" }} class="my-maps">
          {(close) => <MyMapsList onOpen={close} />}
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
