import { batch, computed, effect, signal } from "@preact/signals";
import { isForCheck } from "../workspace/incoming.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { InputQueue } from "./input-queue.ts";
import { MODE_LABELS, type Mode, type ModeName } from "./mode.ts";
import { waitingMode } from "./waiting.tsx";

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
  #entering: Promise<void> | undefined;
  readonly #leftWork = new Map<ModeName, { subject: unknown; saved: string }>();

  constructor(private readonly workspace: Workspace) {
    effect(() => {
      if (!this.offered.value.includes(this.name.value)) void this.enter("watch");
    });
    workspace.player.replacements.subscribe(() => this.input.clear());
  }

  /** The mode takes input at once. The result settles when it has been fetched. */
  async enter(name: ModeName) {
    // A stroke is drawn even if the user leaves before Draw has arrived.
    if (this.input.held.length > 0) await this.#entering;
    if (name !== this.name.peek()) {
      this.input.clear();
      if (name === "watch") this.#change(name, () => ({}));
      this.#entering = name === "watch" ? undefined : this.#fetchAndEnter(name);
    }
    await this.#entering;
  }

  /** Gives a paste to the mode, or else to the editor. */
  paste(text: string) {
    if (!this.offer(text)) this.workspace.paste(text);
  }

  /** Says whether a mode has taken a text. What only Check can use goes there. */
  offer(text: string): boolean {
    if (this.name.peek() === "check" || !isForCheck(text))
      return this.mode.value.onPaste?.(text) ?? false;
    void this.enter("check").then(() => this.mode.value.onPaste?.(text));
    return true;
  }

  /** Fetches all modes but Watch. */
  async fetch() {
    const { environment } = this.workspace.player;
    const fetching = environment.fetchPart(() => import("./makers.ts"));
    const [makers, solver] = await Promise.all([fetching, environment.fullSolver()]);
    if (!makers || !solver) return undefined;
    return (name: keyof typeof makers) => makers[name](this.workspace, solver.fork());
  }

  async #fetchAndEnter(name: Exclude<ModeName, "watch">) {
    const waiting = waitingMode(name, (text) => this.input.add(() => this.paste(text)));
    this.#change(name, () => waiting);
    const make = await this.fetch();
    if (this.mode.peek() !== waiting) return;
    if (make) this.#change(name, () => make(name));
    else void this.enter("watch");
  }

  #change(name: ModeName, make: () => Mode) {
    const [{ player }, { work, dispose }] = [this.workspace, this.mode.peek()];
    if (work) this.#leftWork.set(this.name.peek(), { subject: work.subject(), saved: work.save() });
    const drag: Mode["drag"] = (...stroke) =>
      this.input.add(() => this.mode.value.drag?.(...stroke));
    batch(() => {
      dispose?.();
      player.clock.pause();
      const [mode, left] = [make(), this.#leftWork.get(name)];
      if (left && left.subject === mode.work?.subject()) mode.work?.restore(left.saved);
      this.name.value = name;
      this.mode.value = mode;
      player.activity.value = name === "watch" ? undefined : { ...mode, drag: mode.drag && drag };
    });
  }
}
