import { BoardPane } from "../../player/ui/board-pane.tsx";
import { usePlayer } from "../../player/ui/context.ts";
import { Transport } from "../../player/ui/transport.tsx";
import { MODE_LABELS } from "../modes/mode.ts";
import type { ModeSwitcher } from "../modes/switcher.ts";
import { Answer } from "./answer.tsx";
import { Header } from "./header.tsx";
import { MapPane } from "./map-pane.tsx";
import { StatusCard } from "./status-card.tsx";

export function EmbeddedPage() {
  return (
    <main class="embedded stage">
      <BoardPane status={<StatusCard />} />
      <Transport />
    </main>
  );
}

export function Page({ modes }: { modes: ModeSwitcher }) {
  const [name, { Controls = Transport, Panel = Panels }] = [modes.name.value, modes.mode.value];
  return (
    <>
      <Header modes={modes} />
      <main class={name}>
        <div id="mode" class="stage" role="tabpanel" aria-label={MODE_LABELS[name]} tabIndex={-1}>
          <Answer />
          <BoardPane status={<StatusCard />} />
          <Controls />
        </div>
        <MapPane modes={modes} />
        <section class="panels" aria-label="Details">
          <Panel />
        </section>
      </main>
    </>
  );
}

function Panels() {
  const { film, shown } = usePlayer();
  const view = shown.value?.view;
  return view && film.value ? <view.Panels film={film.value} /> : null;
}
