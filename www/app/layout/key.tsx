// A maze's key: one control a symbol.

import { useEffect, useRef } from "preact/hooks";
import type { KeyEntry, ReadAs, Role } from "#core";
import { withPlaces } from "../../core/read-as.ts";
import type { Player } from "../../player/player.ts";
import { KEY_NOTICE } from "../../player/recorder.ts";
import { Button, Select } from "../../widgets/controls.tsx";
import { useWorkspace } from "../workspace/context.ts";

const ROLES: Role[] = ["wall", "floor", "start", "end"];

export const needsWalls = ({ recorder }: Player) =>
  recorder.diagnostics.value.some(({ code }) => code === "no-wall");

export function Key() {
  const workspace = useWorkspace();
  const { player } = workspace;
  const { key, notices } = player.recorder.recording.value ?? {};
  const box = useRef<HTMLFieldSetElement>(null);
  const isNeeded = needsWalls(player);
  // On a phone it lies below the problems, out of the sheet's view.
  useEffect(() => {
    if (isNeeded) box.current?.scrollIntoView({ block: "nearest" });
  }, [isNeeded]);
  if (!key) return null;
  const { readAs } = player.recorder.source.value;
  const read = async (readAs: ReadAs) => (await workspace.reread(readAs)) && player.autoplay();
  const isSet = [readAs.wall, readAs.start, readAs.end, readAs.moved].some(
    (part) => part !== undefined,
  );
  const isTold = ROLES.every((role) => role === "floor" || key.some((each) => each.role === role));
  const notice = isTold ? undefined : notices?.find(({ code }) => code === KEY_NOTICE);
  return (
    <fieldset class="key" aria-label="Key" ref={box}>
      {key.map(({ symbol, role }) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: it is the Select
        <label key={symbol}>
          <span class={`code ${symbol.trim() ? "" : "blank"}`}>{symbol}</span>
          <Select
            label={`${symbol.trim() || "A space"} is`}
            value={role}
            options={ROLES.map((each) => [each, each])}
            onChoose={(chosen) => read(withRole(player, key, { symbol, role: chosen }))}
          />
        </label>
      ))}
      {notice && <p class="hint">{notice.message}</p>}
      {isSet && (
        <Button
          text="Reset the key"
          class="quiet"
          onClick={() => read({ puzzle: readAs.puzzle })}
        />
      )}
    </fieldset>
  );
}

/** The key with one symbol's role changed. */
function withRole({ recorder, ends }: Player, key: KeyEntry[], { symbol, role }: KeyEntry): ReadAs {
  const symbolsOf = (wanted: Role) =>
    key.flatMap((each) => (each.role === wanted ? each.symbol : []));
  const was = key.find((each) => each.symbol === symbol)?.role;
  const { readAs, index } = recorder.source.value;
  const [changed, places]: ReadAs[] = [{ ...readAs }, {}];
  // A maze needs a floor, so its only one changes places with the walls, as 0 and 1 often must.
  const isOnlyFloor = was === "floor" && symbolsOf("floor").length === 1;
  if (role === "wall") changed.wall = [...(isOnlyFloor ? [] : symbolsOf("wall")), symbol].join("");
  if (was === "wall")
    changed.wall = symbolsOf("wall")
      .filter((wall) => wall !== symbol)
      .join("");
  if (role === "start" || role === "end") [changed[role], places[role]] = [symbol, undefined];
  if (was === "start" || was === "end") {
    // The start and the end change places.
    changed[was] = role === "start" || role === "end" ? symbolsOf(role)[0] : undefined;
    // One that becomes floor would be guessed again, so it stays put.
    if (role === "floor") places[was] = ends.placeOf(was);
  }
  return withPlaces(changed, index, places);
}
