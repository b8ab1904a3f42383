import type { DoorFilm } from "../../playback/door-film.ts";
import type { TreasureFilm } from "../../playback/treasure-film.ts";
import { Algorithm } from "../lesson/algorithm.tsx";
import { CallStack, StackTitle } from "../lesson/call-stack.tsx";
import { Fold } from "../lesson/fold.tsx";
import { isWithheld } from "../lesson/secret.ts";
import { States } from "../lesson/states.tsx";
import { WhatIf } from "../lesson/what-if-panel.tsx";
import { Why } from "../lesson/why.tsx";
import { liveFilm } from "../session.ts";
import { OutputList } from "./output-list.tsx";
import { RouteList } from "./route-list.tsx";

export function Panels() {
  const film = liveFilm.value;
  return (
    <>
      {film?.puzzle === "doors" && <DoorPanels film={film} />}
      {film?.puzzle === "treasure" && <TreasurePanels film={film} />}
    </>
  );
}

function DoorPanels({ film }: { film: DoorFilm }) {
  return (
    <>
      <RouteList film={film} />
      <Fold name="States, by turns">
        <States film={film} />
      </Fold>
      <Fold name="The algorithm">
        <Algorithm puzzle="doors" />
      </Fold>
      <Fold name={isWithheld.value ? "Why" : film.trace.route ? "Why not fewer" : "Why not"}>
        <Why film={film} />
      </Fold>
    </>
  );
}

function TreasurePanels({ film }: { film: TreasureFilm }) {
  return (
    <>
      <OutputList film={film} />
      <Fold name="Call stack" title={<StackTitle />}>
        <CallStack film={film} />
      </Fold>
      <Fold name="The algorithm">
        <Algorithm puzzle="treasure" />
      </Fold>
      <Fold name="What if">
        <WhatIf film={film} />
      </Fold>
    </>
  );
}
