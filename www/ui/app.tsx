import { Header } from "./header.tsx";
import { MapPane } from "./map/pane.tsx";
import { Panels } from "./panels/panels.tsx";
import { Answer } from "./stage/answer.tsx";
import { Theatre } from "./stage/theatre.tsx";
import { Transport } from "./stage/transport.tsx";

export function App() {
  return (
    <>
      <Header />
      <main>
        <section class="stage" aria-label="Solution">
          <Answer />
          <Theatre />
          <Transport />
        </section>
        <MapPane />
        <Panels />
      </main>
    </>
  );
}
