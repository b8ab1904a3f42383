import { Fold } from "../../../player/ui/fold.tsx";
import type { TreasureFilm } from "../film.ts";
import { Algorithm } from "./algorithm.tsx";
import { CallStack, StackTitle } from "./call-stack.tsx";
import { OutputList } from "./output-list.tsx";
import { WhatIf } from "./what-if.tsx";

export function Panels({ film }: { film: TreasureFilm }) {
  return (
    <>
      <OutputList film={film} />
      <Fold name="Call stack" title={<StackTitle film={film} />}>
        <CallStack film={film} />
      </Fold>
      <Fold name="The algorithm">
        <Algorithm film={film} />
      </Fold>
      <Fold name="What if">
        <WhatIf film={film} />
      </Fold>
    </>
  );
}
