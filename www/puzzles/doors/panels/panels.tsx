import { liveFilm } from "../../../app/session.ts";
import { isWithheld } from "../../../player/answer-visibility.ts";
import { Algorithm } from "../../../player/ui/algorithm.tsx";
import { Fold } from "../../../player/ui/fold.tsx";
import type { TreasureFilm } from "../../treasure/film.ts";
import { CallStack, StackTitle } from "../../treasure/panels/call-stack.tsx";
import { OutputList } from "../../treasure/panels/output-list.tsx";
import { WhatIf } from "../../treasure/panels/what-if.tsx";
import type { DoorFilm } from "../film.ts";
import { RouteList } from "./route-list.tsx";
import { States } from "./states.tsx";
import { Why } from "./why.tsx";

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
