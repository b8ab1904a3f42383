import { Header } from "./header.tsx";
import { MapPane } from "./map/pane.tsx";
import { MODE_LABELS, mode, modeName } from "./modes/mode.ts";
import { Panels } from "./panels/panels.tsx";
import { isEmbedded } from "./share/embed.ts";
import { Answer } from "./stage/answer.tsx";
import { Theatre } from "./stage/theatre.tsx";
import { Transport } from "./stage/transport.tsx";

export function App() {
  if (isEmbedded) {
    return (
      <main class="embedded stage">
        <Theatre />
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
          <Theatre />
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
