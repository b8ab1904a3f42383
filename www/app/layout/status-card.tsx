// A card that says why there is no board.

import { counted, inWords, numeral } from "../../base/words.ts";
import { PUZZLE_OF_ANY_SYMBOLS } from "../../puzzles/index.ts";
import { Button } from "../../widgets/controls.tsx";
import { useWorkspace } from "../workspace/context.ts";
import { holdsAMap } from "../workspace/incoming.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { COLLAPSED_EXAMPLE } from "./problems.tsx";
import { Readings } from "./readings.tsx";
import { needsWalls, wallsIn } from "./symbols.tsx";

const IN_ANY_SYMBOLS = { puzzle: PUZZLE_OF_ANY_SYMBOLS };
const OF_THE_RULES = ["rules-clash", "bad-cost", "two-meanings"];

interface Status {
  title: string;
  text?: string;
  action?: [string, () => void];
  isAlert?: boolean;
  /** True if the text might be read once its symbols are set. */
  offersSymbols?: boolean;
}

/** Without `showMap` there is no editor to point to. */
export function StatusCard({ showMap }: { showMap?(): void }) {
  const workspace = useWorkspace();
  const { recording, isSlow } = workspace.player.recorder;
  const readings = recording.value?.readings ?? [];
  if (readings.length > 0 && !isSlow.value)
    return <Readings readings={readings} showMap={showMap} />;
  const { title, text, action, isAlert, offersSymbols } = statusOf(workspace, showMap);
  const readAsMaze = () => workspace.reread(IN_ANY_SYMBOLS);
  return (
    <div class="card" role={isAlert ? "alert" : undefined}>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {action && <Button text={action[0]} class="primary" onClick={action[1]} />}
      {offersSymbols && (
        <Button
          text="Read it as a plain maze"
          class={action ? undefined : "primary"}
          onClick={readAsMaze}
        />
      )}
    </div>
  );
}

function statusOf(workspace: Workspace, showMap?: () => void): Status {
  const { player } = workspace;
  const result = player.recorder.result.value;
  const news = player.recorder.progress.value;
  const again = (label: string): Status["action"] => [label, () => player.load({})];
  if (player.recorder.isSolving.value && (news || !result)) {
    const { seconds } = player.recorder.source.value;
    // A longer search starts anew, and takes a while to prove what the last one did.
    const proven = (seconds && player.answerGuard.bounds.value?.atLeast) || 0;
    const atLeast = news?.atLeast === undefined ? undefined : Math.max(news.atLeast, proven);
    const bound = atLeast === undefined ? "" : `The answer is at least ${numeral(atLeast)}.`;
    const text = news && `${counted(news.states, "state")} so far. ${bound}`;
    const title = seconds
      ? `Searching for up to ${counted(seconds / 60, "minute")}…`
      : "Searching…";
    return { title, text, action: ["Cancel", () => player.cancel()] };
  }
  if (result?.kind === "cancelled")
    return { title: "The search was cancelled", action: again("Search again") };
  if (result?.kind === "crashed") {
    const text = `That is a bug in mazetrace, and your map is safe. The solver has been restarted. (${result.reason})`;
    return { title: "The solver crashed", text, action: again("Try again"), isAlert: true };
  }
  if (result?.kind !== "turnedAway") return statusOfText(workspace, showMap);
  const title = `${result.name} was not opened`;
  return { title, text: result.reason, action: again("Back to the map"), isAlert: true };
}

function statusOfText(workspace: Workspace, showMap?: () => void): Status {
  const { editor, player } = workspace;
  const { diagnostics, source, result } = player.recorder;
  const errors = diagnostics.value.filter(({ severity }) => severity === "error");
  if (!showMap) return { title: "This map cannot be solved", text: errors[0]?.message };
  const { fix } = errors.find(({ code }) => code === COLLAPSED_EXAMPLE) ?? {};
  if (fix) {
    return {
      title: "This map has lost some of its spaces",
      text: "Web pages show several spaces as one, and here every space is a square. The original map is among the examples.",
      action: [fix.label, () => editor.applyFix(fix, "replaced")],
    };
  }
  const advice = "anywhere on this page, drop a file, or pick an example at the top.";
  if (!source.value.text.trim()) return { title: "Paste a map", text: `Paste it ${advice}` };
  const offersSymbols =
    player.puzzle.value !== PUZZLE_OF_ANY_SYMBOLS && holdsAMap(source.value.text, IN_ANY_SYMBOLS);
  if (result.value?.kind !== "done") {
    const unknown = "If it is a maze with unusual symbols, you can say which of them are walls.";
    return {
      title: "There is no map in this text",
      text: offersSymbols ? unknown : `Paste one ${advice}`,
      offersSymbols,
    };
  }
  if (OF_THE_RULES.includes(errors[0]?.code))
    return { title: "These rules cannot be used", text: inWords(errors.slice(0, 1)) };
  if (needsWalls(player))
    return {
      title: "Which symbols are walls?",
      text: "Choose them in the list of symbols, under the text.",
    };
  const { symbols } = player.recorder.recording.value ?? {};
  if (symbols && errors.every(({ code }) => code === "unknown-character")) {
    const asFloor = () =>
      workspace.reread({ ...player.recorder.settings.peek(), wall: wallsIn(symbols) });
    return {
      title: errors.length > 1 ? "What do these symbols mean?" : "What does this symbol mean?",
      text: `${errors[0].message} Under the text, you can make it a wall, give it a cost, or add a rule.`,
      action: [errors.length > 1 ? "They are floor" : "It is floor", asFloor],
    };
  }
  const showWhere = () => {
    showMap();
    // The editor takes the focus only once it shows.
    requestAnimationFrame(() => editor.moveCursorTo(errors[0]));
  };
  return {
    title: `This map has ${errors.length > 1 ? `${errors.length} problems` : "a problem"}`,
    text: `${errors.length > 1 ? "Each" : "It"} is underlined in the text, and explained beside it.`,
    action: ["Show me where", showWhere],
    offersSymbols,
  };
}
