import { BoardPane } from "../../player/ui/board-pane.tsx";
import { Transport } from "../../player/ui/transport.tsx";
import { Panels } from "../../puzzles/doors/panels/panels.tsx";
import { MODE_LABELS, mode, modeName } from "../modes/mode.ts";
import { isEmbedded } from "../share/embed.ts";
import { Answer } from "./answer.tsx";
import { Header } from "./header.tsx";
import { MapPane } from "./map-pane.tsx";

export function App() {
  if (isEmbedded) {
    return (
      <main class="embedded stage">
        <BoardPane />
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
          <BoardPane />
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
