import { batch, computed, effect, signal } from "@preact/signals";
import type { Workspace } from "../workspace/workspace.ts";
import { MODE_LABELS, type Mode, type ModeName } from "./mode.ts";

/** The mode that the page is in. */
export class ModeSwitcher {
  readonly name = signal<ModeName>("watch");
  readonly mode = signal<Mode>({});
  readonly offered = computed(() => {
    const { puzzle, puzzles } = this.workspace.player;
    const canTry = !puzzle.value || puzzles[puzzle.value].isGame;
    return (Object.keys(MODE_LABELS) as ModeName[]).filter((name) => name !== "try" || canTry);
  });
  readonly #leftWork = new Map<ModeName, { subject: unknown; saved: string }>();

  constructor(private readonly workspace: Workspace) {
    effect(() => {
      if (!this.offered.value.includes(this.name.value)) void this.enter("watch");
    });
  }

  async enter(name: ModeName) {
    if (name === this.name.peek()) return;
    if (name === "watch") return this.#change(name, () => ({}));
    const make = await this.fetch();
    if (!make) return;
    this.#change(name, () => make(name));
  }

  /** Fetches all modes but Watch. */
  async fetch() {
    const { workspace } = this;
    const fetching = workspace.player.environment.fetchPart(() => import("./makers.ts"));
    const [makers, solver] = await Promise.all([fetching, workspace.fetchFullSolver()]);
    return (
      makers && solver && ((name: keyof typeof makers) => makers[name](workspace, solver.fork()))
    );
  }

  #change(name: ModeName, make: () => Mode) {
    const { player } = this.workspace;
    const { work, dispose } = this.mode.peek();
    if (work) this.#leftWork.set(this.name.peek(), { subject: work.subject(), saved: work.save() });
    batch(() => {
      dispose?.();
      player.clock.pause();
      const [mode, left] = [make(), this.#leftWork.get(name)];
      if (left && left.subject === mode.work?.subject()) mode.work?.restore(left.saved);
      this.name.value = name;
      this.mode.value = mode;
      player.activity.value = name === "watch" ? undefined : mode;
    });
  }
}
