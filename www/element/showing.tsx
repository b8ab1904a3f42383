import { batch, signal } from "@preact/signals";
import { render } from "preact";
import type { Solver } from "../core/solver.ts";
import type { Environment } from "../player/environment.ts";
import { loop } from "../player/loop.ts";
import { Player } from "../player/player.ts";
import { isSpent, TRANSPORT, ZOOM } from "../player/shortcuts.ts";
import { PlayerProvider } from "../player/ui/context.ts";
import { Viewer } from "../player/ui/viewer.tsx";
import { PUZZLES } from "../puzzles/index.ts";
import { optionsOf } from "./attributes.ts";
import { mapIn } from "./map-text.ts";

/** One element's player, from its first sight until it leaves its page. */
export class Showing {
  readonly #player: Player;
  readonly #fault = signal<string | undefined>(undefined);
  readonly #parts = signal({ hasLesson: false, hasLegend: true });
  #stopLooping: (() => void) | undefined;
  #isStale = true;
  #isInSight = false;
  /** True if to play once it is in sight. */
  #wantsToPlay = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly holder: HTMLElement,
    solver: Solver,
    environment: Environment,
  ) {
    this.#player = new Player(solver, environment, PUZZLES);
    const Status = () => <FaultCard player={this.#player} fault={this.#fault.value} />;
    const Whole = () => <Viewer status={<Status />} {...this.#parts.value} />;
    holder.onkeydown = (event) => this.#onKey(event);
    render(
      <PlayerProvider value={this.#player}>
        <Whole />
      </PlayerProvider>,
      holder,
    );
  }

  /** Out of sight, it neither solves nor plays. */
  setInSight(isInSight: boolean) {
    const { clock, recorder } = this.#player;
    this.#isInSight = isInSight;
    if (!isInSight) {
      this.#wantsToPlay ||= clock.isPlaying.value;
      this.#isStale ||= recorder.isSolving.value;
      recorder.solver.cancel();
      clock.pause();
    } else if (this.#isStale) {
      void this.#load();
    } else if (this.#wantsToPlay) {
      this.#wantsToPlay = false;
      clock.play();
    }
  }

  /** The text or an attribute has changed. */
  refresh() {
    this.#isStale = true;
    this.setInSight(this.#isInSight);
  }

  dispose() {
    this.#stopLooping?.();
    this.#player.dispose();
    render(null, this.holder);
  }

  #playAgain() {
    this.#player.autoplay();
    this.setInSight(this.#isInSight);
  }

  async #load() {
    const player = this.#player;
    this.#isStale = false;
    this.#wantsToPlay = false;
    this.#stopLooping?.();
    const options = this.#readOptions();
    if (!options) return player.conclude({ kind: "cancelled" });
    const { settings, index, hasLesson, hasLegend } = options;
    batch(() => {
      this.#parts.value = { hasLesson, hasLegend };
      player.clock.speed.value = options.speed;
      player.isFine.value = options.isFine;
      player.answerGuard.isHidden.value = options.hidesAnswer;
      player.wantsDiagram.value = options.wantsDiagram;
      player.comparison.fromLinkOrExample.value = { variation: options.compared };
    });
    await player.load({ text: mapIn(this.element), settings: [{ settings }], index });
    if (player.recorder.isSolving.value || this.#fault.value) return;
    // A page may hold many, and an idle worker keeps its memory.
    player.recorder.solver.close();
    this.#wantsToPlay = options.autoplay && player.clock.isPlaying.value;
    player.seek(options.position);
    if (options.loop) this.#stopLooping = loop(player, () => this.#playAgain());
    this.setInSight(this.#isInSight);
  }

  #readOptions() {
    try {
      this.#fault.value = undefined;
      return optionsOf(this.element);
    } catch (error) {
      this.#fault.value = (error as Error).message;
      return undefined;
    }
  }

  #onKey(event: KeyboardEvent) {
    const shortcut = TRANSPORT[event.key] ?? ZOOM[event.key];
    if (!shortcut || event.ctrlKey || event.metaKey || event.altKey) return;
    // Otherwise a deck of slides around the element would turn its page too.
    event.stopPropagation();
    if (isSpent(event)) return;
    shortcut(this.#player, event);
    event.preventDefault();
  }
}

function FaultCard({ player: { recorder }, fault }: { player: Player; fault?: string }) {
  const result = recorder.result.value;
  const errors = recorder.recording.value?.errors ?? [];
  const [error] = [...errors, ...recorder.diagnostics.value];
  if (recorder.isSolving.value) return null;
  const place =
    error && result?.kind === "done" ? `Line ${error.line}, column ${error.column}: ` : "";
  const text =
    fault ?? (result?.kind === "crashed" ? result.reason : place + (error?.message ?? ""));
  return (
    <div class="card" role="alert">
      <p>{text}</p>
    </div>
  );
}
