// The list of a maze's symbols, with a control for what each one means.

import { useEffect, useRef } from "preact/hooks";
import type { Role, Settings, SymbolEntry } from "#core";
import type { Player } from "../../player/player.ts";
import { SYMBOLS_NOTICE } from "../../player/recorder.ts";
import { Button, Select } from "../../widgets/controls.tsx";
import { useWorkspace } from "../workspace/context.ts";

const ROLES: Role[] = ["wall", "floor", "start", "end"];

export const needsWalls = ({ recorder }: Player) =>
  recorder.diagnostics.value.some(({ code }) => code === "no-wall");

export function Symbols() {
  const workspace = useWorkspace();
  const { player } = workspace;
  const { symbols, notices, settings = {} } = player.recorder.recording.value ?? {};
  const box = useRef<HTMLFieldSetElement>(null);
  const isNeeded = needsWalls(player);
  // On a phone it lies below the problems, out of the sheet's view.
  useEffect(() => {
    if (isNeeded) box.current?.scrollIntoView({ block: "nearest" });
  }, [isNeeded]);
  if (!symbols) return null;
  const choose = async (entry: SymbolEntry) => {
    // The symbols that show may be those of the settings before the last choice.
    await player.recorder.untilSolved();
    await workspace.reread(withRole(player, entry));
  };
  const isSet = [settings.wall, settings.start, settings.end].some((part) => part !== undefined);
  const isTold = ROLES.every(
    (role) => role === "floor" || symbols.some((each) => each.role === role),
  );
  const notice = isTold ? undefined : notices?.find(({ code }) => code === SYMBOLS_NOTICE);
  return (
    <fieldset class="map-symbols" aria-label="Symbols" ref={box}>
      {symbols.map(({ symbol, role }) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: it is the Select
        <label key={symbol}>
          <span class={`code ${symbol.trim() ? "" : "blank"}`}>{symbol}</span>
          <Select
            label={`${symbol.trim() || "A space"} is`}
            value={role}
            options={ROLES.map((each) => [each, each])}
            onChoose={(chosen) => choose({ symbol, role: chosen })}
          />
        </label>
      ))}
      {notice && <p class="hint">{notice.message}</p>}
      {isSet && (
        <Button
          text="Reset the symbols"
          class="quiet"
          onClick={() => workspace.reread({ puzzle: settings.puzzle })}
        />
      )}
    </fieldset>
  );
}

/** The map's settings with one symbol's role changed. */
function withRole({ recorder, ends }: Player, { symbol, role }: SymbolEntry): Settings {
  const recording = recorder.recording.value;
  const symbols = recording?.symbols ?? [];
  const symbolsOf = (wanted: Role) =>
    symbols.flatMap((each) => (each.role === wanted ? each.symbol : []));
  const was = symbols.find((each) => each.symbol === symbol)?.role;
  const changed = { ...recording?.settings };
  // A maze needs a floor. If its only floor symbol becomes a wall, the walls become floor, which
  // swaps 0 and 1.
  const isOnlyFloor = was === "floor" && symbolsOf("floor").length === 1;
  if (role === "wall") changed.wall = [...(isOnlyFloor ? [] : symbolsOf("wall")), symbol].join("");
  if (was === "wall")
    changed.wall = symbolsOf("wall")
      .filter((wall) => wall !== symbol)
      .join("");
  if (role === "start" || role === "end") changed[role] = symbol;
  if (was === "start" || was === "end") {
    // The start and the end change places.
    changed[was] = role === "start" || role === "end" ? symbolsOf(role)[0] : undefined;
    // If a start or an end loses its symbol, the reader would guess a new one. So we fix it at its
    // square.
    if (role === "floor") changed[was] = ends.placeOf(was);
  }
  return changed;
}
