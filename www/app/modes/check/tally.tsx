import { useLayoutEffect, useRef } from "preact/hooks";
import type { Checked } from "#core";
import { counted } from "../../../base/words.ts";

/** How many of a report's maps pass, with a mark for each. */
export function Tally({ passes, failure }: Pick<Checked, "passes" | "failure">) {
  const passed = passes.filter(Boolean).length;
  const heading = useRef<HTMLOutputElement>(null);
  useLayoutEffect(
    () => heading.current?.scrollIntoView({ block: "nearest" }),
    [passed, passes.length],
  );
  return (
    <>
      <output class="tally" aria-label="Verdict" ref={heading}>
        {passed} of {counted(passes.length, "map")} {passes.length === 1 ? "passes" : "pass"}
      </output>
      <div class="map-marks" aria-hidden="true">
        {passes.map((isRight, index) => (
          <i
            key={index}
            class={`${isRight ? "passes" : "fails"} ${index === failure?.index ? "shown" : ""}`}
          />
        ))}
      </div>
    </>
  );
}
