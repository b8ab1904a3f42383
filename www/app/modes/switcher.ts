import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { isForCheck } from "../workspace/incoming.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { MODE_LABELS, type Mode, type ModeMaker, type ModeName } from "./common/mode.ts";
import { drawMode } from "./draw/mode.tsx";
import { InputQueue } from "./input-queue.ts";
import { checkModeMaker } from "./program/mode.tsx";
import { tryMode } from "./try.tsx";

/** The mode that the page is in. */
export class ModeSwitcher {
  readonly name = signal<ModeName>("watch");
  readonly mode = signal<Mode>({});
  readonly offered = computed(() => {
    const { puzzle, puzzles } = this.workspace.player;
    const canTry = !puzzle.value || puzzles[puzzle.value].isGame;
    return (Object.keys(MODE_LABELS) as ModeName[]).filter((name) => name !== "try" || canTry);
  });
  readonly input = new InputQueue((key) => this.mode.value.isBusy?.(key) ?? false);
  readonly #makers: Record<ModeName, ModeMaker> = {
    watch: () => ({}),
    draw: drawMode,
    try: tryMode,
    check: checkModeMaker(),
  };
  readonly #leftWork = new Map<ModeName, { subject: unknown; saved: string }>();

  constructor(private readonly workspace: Workspace) {
    effect(() => {
      if (!this.offered.value.includes(this.name.value)) untracked(() => this.enter("watch"));
    });
    workspace.player.replacements.subscribe(() => this.input.clear());
  }

  enter(name: ModeName) {
    if (name === this.name.peek()) return;
    this.input.clear();
    const { player } = this.workspace;
    const { work, dispose } = this.mode.peek();
    if (work)
      this.#leftWork.set(this.name.peek(), { subject: work.subject?.(), saved: work.save() });
    const drag: Mode["drag"] = (...stroke) =>
      this.input.add(() => this.mode.value.drag?.(...stroke));
    batch(() => {
      dispose?.();
      player.clock.pause();
      const mode = this.#makers[name](this.workspace, player.recorder.solver.fork());
      const left = this.#leftWork.get(name);
      if (left && left.subject === mode.work?.subject?.()) mode.work?.restore(left.saved);
      this.name.value = name;
      this.mode.value = mode;
      player.activity.value = name === "watch" ? undefined : { ...mode, drag: mode.drag && drag };
    });
  }

  /** Gives a paste to the mode, or else to the editor. */
  paste(text: string) {
    if (!this.offer(text)) this.workspace.paste(text);
  }

  /** Returns true if a mode has taken a text. What only Check can use goes there. */
  offer(text: string): boolean {
    if (isForCheck(text)) this.enter("check");
    return this.mode.value.onPaste?.(text) ?? false;
  }
}
