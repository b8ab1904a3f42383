// A word on why there is no board.

import type { ComponentChildren } from "preact";
import { counted } from "../../base/words.ts";
import { usePlayer } from "../../player/ui/context.ts";
import { useWorkspace } from "../workspace/context.ts";
import { COLLAPSED_EXAMPLE } from "./problems.tsx";

export function StatusCard() {
  const player = usePlayer();
  const { result, isSolving, progress } = player.recorder;
  const outcome = result.value;
  const solveAgain = () => player.load({});
  if (isSolving.value && (progress.value || !outcome)) {
    const news = progress.value;
    return (
      <Card title="Searching…" action={["Cancel", () => player.conclude({ kind: "cancelled" })]}>
        {news &&
          `${counted(news.states, "state")} so far. It takes at least ${counted(news.atLeast, "turn")}.`}
      </Card>
    );
  }
  switch (outcome?.kind) {
    case "cancelled":
      return <Card title="The search was cancelled" action={["Search again", solveAgain]} />;
    case "crashed":
      return (
        <Card isAlert title="The solver crashed" action={["Try again", solveAgain]}>
          That is a bug in mazetrace, and your map is safe. The solver has been restarted. (
          {outcome.reason})
        </Card>
      );
    case "turnedAway":
      return (
        <Card
          isAlert
          title={`${outcome.name} was not opened`}
          action={["Back to the map", solveAgain]}
        >
          {outcome.reason}
        </Card>
      );
    default:
      return <Broken />;
  }
}

function Broken() {
  const { editor, player } = useWorkspace();
  const { diagnostics, source, result } = player.recorder;
  const errors = diagnostics.value.filter(({ severity }) => severity === "error");
  const { fix } = errors.find(({ code }) => code === COLLAPSED_EXAMPLE) ?? {};
  if (fix) {
    return (
      <Card
        title="A web page collapsed this map’s spaces"
        action={[fix.label, () => editor.applyFix(fix, "replaced")]}
      >
        Every space is a square, so this copy cannot be solved. The gallery has the original.
      </Card>
    );
  }
  if (!source.value.text.trim() || result.value?.kind !== "done") {
    return (
      <Card title="Paste a map">
        Paste it anywhere on this page, drop a file, or pick an example at the top.
      </Card>
    );
  }
  return (
    <Card
      title={`This map has ${errors.length > 1 ? `${errors.length} problems` : "a problem"}`}
      action={["Show me where", () => editor.moveCursorTo(errors[0])]}
    >
      {errors.length > 1 ? "Each" : "It"} is underlined in the text, and explained below it.
    </Card>
  );
}

interface CardProps {
  title: string;
  action?: [string, () => void];
  isAlert?: boolean;
  children?: ComponentChildren;
}

function Card({ title, action, isAlert, children }: CardProps) {
  return (
    <div class="card" role={isAlert ? "alert" : undefined}>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action && (
        <button type="button" class="primary" onClick={action[1]}>
          {action[0]}
        </button>
      )}
    </div>
  );
}
