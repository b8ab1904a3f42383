import { useLayoutEffect, useRef } from "preact/hooks";
import { isIn } from "../../player/shortcuts.ts";
import { Answer } from "../../player/ui/answer.tsx";
import { BoardPane } from "../../player/ui/board-pane.tsx";
import { usePlayer } from "../../player/ui/context.ts";
import { Transport } from "../../player/ui/transport.tsx";
import { Viewer } from "../../player/ui/viewer.tsx";
import { IconButton } from "../../widgets/icon.tsx";
import { TabList } from "../../widgets/tab-list.tsx";
import { MODE_LABELS, PANEL_LABELS } from "../modes/common/mode.ts";
import { Worksheets } from "../modes/worksheet/loader.tsx";
import { Header } from "./header.tsx";
import type { PageLayout } from "./layout.ts";
import { MapPane } from "./map-pane.tsx";
import { Activities, StageTools } from "./stage-tools.tsx";
import { StatusCard } from "./status-card.tsx";

export function EmbeddedPage(parts: { hasLesson: boolean; hasLegend: boolean }) {
  return (
    <main class="embedded">
      <h1 class="unseen">mazetrace</h1>
      <Viewer status={<StatusCard />} {...parts} />
    </main>
  );
}

export function Page({ layout }: { layout: PageLayout }) {
  const { modes, sheet } = layout;
  const name = modes.name.value;
  const { Controls = Transport, Panel = Lesson, Column } = modes.mode.value;
  const hasColumn = Column && layout.isWide.value;
  const isPresenting = layout.isPresenting.value;
  const stage = usePresentFocus(isPresenting);
  const panels = useRef<HTMLElement>(null);
  const map = usePlayer().replacements.value;
  // A verdict puts its own map on the board, and has to stay in view.
  useLayoutEffect(() => void panels.current?.scrollTo(0, 0), [name, Column ? undefined : map]);
  const foldForTheBoard = (event: Event) => {
    if (isIn(event, ".shows-the-board")) layout.isSheetOpen.value = false;
  };
  const kinds = [
    name,
    `on-${sheet.value}`,
    layout.isSheetOpen.value ? "sheet-open" : "sheet-folded",
    hasColumn ? "with-column" : layout.isMapFolded.value && "folded",
    isPresenting && "presenting",
  ];
  return (
    <>
      <Header layout={layout} />
      <main class={kinds.filter(Boolean).join(" ")}>
        {isPresenting && <h1 class="unseen">mazetrace</h1>}
        <div
          id="mode"
          class="stage"
          ref={stage}
          role="tabpanel"
          aria-label={MODE_LABELS[name]}
          tabIndex={-1}
        >
          <Answer>
            <Activities modes={modes} />
            <StageTools />
            {isPresenting && (
              <IconButton
                icon="close"
                label="Stop presenting"
                shortcut="Esc"
                onClick={() => layout.stopPresenting()}
              />
            )}
          </Answer>
          <BoardPane status={<StatusCard showMap={() => layout.showMap()} />} />
          <Controls />
        </div>
        <TabList
          label="Sheet"
          class="sheet-tabs"
          value={sheet.value}
          tabs={[
            ["map", "Paste a map", "map"],
            ["panels", PANEL_LABELS[name], "panels"],
          ]}
          onChoose={(chosen) => layout.chooseSheet(chosen)}
        />
        {hasColumn && <Column />}
        <MapPane layout={layout} />
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the clicks are those of its buttons */}
        <section
          ref={panels}
          id="panels"
          class="panels"
          aria-label={PANEL_LABELS[name]}
          onClick={foldForTheBoard}
        >
          {isPresenting && <Notices />}
          {Column && !hasColumn && <Column />}
          <Panel />
        </section>
      </main>
      <Worksheets />
    </>
  );
}

/** Shows the notices about the map while the editor is out of sight. */
function Notices() {
  const [first, ...others] = usePlayer().recorder.diagnostics.value;
  if (!first) return null;
  return (
    <p class="problem notice" role="status">
      {first.message} {others.length > 0 && `(${others.length} more beside the text.)`}
    </p>
  );
}

function Lesson() {
  const { film, recorder, shown } = usePlayer();
  const view = shown.value?.view;
  if (view && film.value && !recorder.isSlow.value) return <view.Lesson film={film.value} />;
  return (
    <p class="hint">The search is explained here, step by step, once there is a map to play.</p>
  );
}

/** The stage has the focus while it fills the screen, and then gives it back. */
function usePresentFocus(isPresenting: boolean) {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isPresenting) return undefined;
    // If a button got the focus back after a click, it would take the Space that is meant to play.
    const before = document.querySelector<HTMLElement>(":focus-visible");
    stage.current?.focus();
    return () => queueMicrotask(() => before?.focus());
  }, [isPresenting]);
  return stage;
}
