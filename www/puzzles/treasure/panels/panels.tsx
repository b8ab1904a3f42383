import { useFetched } from "../../../player/ui/context.ts";
import { Fold } from "../../../player/ui/fold.tsx";
import type { VisitFilm } from "../../../visits/film.ts";
import { OutputList } from "./output-list.tsx";

export const loadLesson = () => import("./lesson.ts");

export function Panels({ film }: { film: VisitFilm }) {
  const lesson = useFetched(loadLesson);
  return (
    <>
      <OutputList film={film} />
      <Fold name="Call stack" title={lesson && <lesson.StackTitle film={film} />}>
        {lesson && <lesson.CallStack film={film} />}
      </Fold>
      <Fold name="The algorithm">{lesson && <lesson.Algorithm film={film} />}</Fold>
      <Fold name="What if">{lesson && <lesson.WhatIf film={film} />}</Fold>
    </>
  );
}
