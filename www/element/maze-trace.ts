import { loadSolver } from "../core/load.ts";
import { ATTRIBUTES } from "../player/attributes.ts";
import { browserEnvironment } from "../player/environment.ts";
import styles from "../styles/element.css?inline";
import { Showing } from "./showing.tsx";

/** Defines `<maze-trace>`. Its elements share the module, which is compiled when the first is seen. */
export function defineMazeTrace() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  const environment = { ...browserEnvironment(), isGuest: true };
  let loading: ReturnType<typeof loadSolver> | undefined;

  class MazeTrace extends HTMLElement {
    static readonly observedAttributes = ATTRIBUTES;
    readonly #holder = Object.assign(document.createElement("div"), { className: "holder" });
    readonly #sight = new IntersectionObserver((entries) => this.#onSight(entries));
    readonly #text = new MutationObserver(() => this.#showing?.refresh());
    #showing: Showing | undefined;

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheet];
      root.append(this.#holder);
    }

    connectedCallback() {
      this.#sight.observe(this);
      this.#text.observe(this, { subtree: true, childList: true, characterData: true });
    }

    disconnectedCallback() {
      this.#sight.disconnect();
      this.#text.disconnect();
      this.#showing?.dispose();
      this.#showing = undefined;
    }

    attributeChangedCallback() {
      this.#showing?.refresh();
    }

    async #onSight(entries: IntersectionObserverEntry[]) {
      const { isIntersecting } = entries[entries.length - 1];
      if (!isIntersecting && !loading) return;
      try {
        loading ??= loadSolver();
        const solver = await loading;
        if (isIntersecting && this.isConnected)
          this.#showing ??= new Showing(this, this.#holder, solver.fork(), environment);
        this.#showing?.setInSight(isIntersecting);
      } catch (error) {
        this.#holder.textContent = `The maze could not be shown. ${(error as Error).message}`;
      }
    }
  }
  customElements.define("maze-trace", MazeTrace);
}
