import { BoardPane } from "../../player/ui/board-pane.tsx";
import { usePlayer } from "../../player/ui/context.ts";
import { Transport } from "../../player/ui/transport.tsx";
import { MODE_LABELS, mode, modeName } from "../modes/mode.ts";
import { isEmbedded } from "../share/embed.ts";
import { Answer } from "./answer.tsx";
import { Header } from "./header.tsx";
import { MapPane } from "./map-pane.tsx";
import { StatusCard } from "./status-card.tsx";

export function App() {
  if (isEmbedded) {
    return (
      <main class="embedded stage">
        <BoardPane>
          <StatusCard />
        </BoardPane>
        <Transport />
      </main>
    );
  }
  const { Controls = Transport, Panel = Panels } = mode.value;
  return (
    <>
      <Header />
      <main class={modeName.value}>
        <section
          id="mode"
          class="stage"
          role="tabpanel"
          aria-label={MODE_LABELS[modeName.value]}
          tabIndex={-1}
        >
          <Answer />
          <BoardPane>
            <StatusCard />
          </BoardPane>
          <Controls />
        </section>
        <MapPane />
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
