// A maze's key: one control a symbol.

import type { KeyEntry, ReadAs } from "#core";
import { KEY_NOTICE } from "../../player/recorder.ts";
import { usePlayer } from "../../player/ui/context.ts";
import { Button, Select } from "../../widgets/controls.tsx";

type Role = KeyEntry["role"];

const ROLES: Role[] = ["wall", "floor", "start", "end"];
const ENDS = ["start", "end"] as const;

export function Key() {
  const player = usePlayer();
  const { key, notices } = player.recorder.recording.value ?? {};
  if (!key) return null;
  const { readAs } = player.recorder.source.value;
  const read = async (readAs: ReadAs) => (await player.load({ readAs }, "drawn")) && player.autoplay();
  const isSet = [readAs.wall, readAs.start, readAs.end].some((part) => part !== undefined);
  const isTold = ROLES.every((role) => role === "floor" || key.some((each) => each.role === role));
  const notice = isTold ? undefined : notices?.find(({ code }) => code === KEY_NOTICE);
  return (
    <fieldset class="key" aria-label="Key">
      {key.map(({ symbol, role }) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: it is the Select
        <label key={symbol}>
          <span class={`code ${symbol.trim() ? "" : "blank"}`}>{symbol}</span>
          <Select
            label={`${symbol.trim() || "A space"} is`}
            value={role}
            options={ROLES.map((each) => [each, each])}
            onChoose={(chosen) => read(withRole(readAs, key, { symbol, role: chosen }))}
          />
        </label>
      ))}
      {notice && <p class="hint">{notice.message}</p>}
      {isSet && (
        <Button text="Reset the key" class="quiet" onClick={() => read({ puzzle: readAs.puzzle })} />
      )}
    </fieldset>
  );
}

/** The key with one symbol's role changed. The start and the end change places. */
function withRole(readAs: ReadAs, key: KeyEntry[], { symbol, role }: KeyEntry): ReadAs {
  const symbolsOf = (wanted: Role) => key.flatMap((each) => (each.role === wanted ? each.symbol : []));
  const walls = symbolsOf("wall").filter((wall) => wall !== symbol);
  const changed = { ...readAs };
  if (role === "wall" || role === "floor" || walls.length < symbolsOf("wall").length)
    changed.wall = [...walls, ...(role === "wall" ? [symbol] : [])].join("");
  for (const end of ENDS) {
    const isSwap = ENDS.some((each) => each === role);
    if (role === end) changed[end] = symbol;
    else if (symbolsOf(end).includes(symbol)) changed[end] = (isSwap && symbolsOf(role)[0]) || "";
  }
  return changed;
}
