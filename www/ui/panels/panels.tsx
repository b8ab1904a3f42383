import { arrivals, liveFilm } from "../session.ts";
import { OutputList } from "./output-list.tsx";
import { RouteList } from "./route-list.tsx";

export function Panels() {
  const film = liveFilm.value;
  return (
    <section class="panels" aria-label="Details" key={arrivals.value}>
      {film?.puzzle === "doors" && <RouteList film={film} />}
      {film?.puzzle === "treasure" && <OutputList film={film} />}
    </section>
  );
}
