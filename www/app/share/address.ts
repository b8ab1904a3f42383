// The address and the history say which text a tab shows, so that reload and Back bring it back.

import { computed, effect } from "@preact/signals";
import type { MapSettings } from "#core";
import type { Preview } from "../library/library.ts";
import { type Bookmark, lastShown, noteShown } from "../library/local-storage.ts";
import type { ModeSwitcher } from "../modes/switcher.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { openLink } from "./sharing.ts";

/** If the store has not answered after this time, we show an example until it does. */
const PATIENCE_MS = 800;
const PASTED_LINK = /^\s*(?:\w+:\/\/\S*)?(#\d+\.[\w-]{20,})\S*\s*$/;

/** What an entry of the history holds. */
type TabState = Bookmark | { preview: Preview; text: string; settings?: MapSettings[] };

export class Address {
  readonly #index = computed(() => this.workspace.player.recorder.source.value.index);

  /** While an entry of the history is there only for Back to leave, this is the address under it. */
  #caught: { hash: string; onBack?(): void } | undefined;

  /** Without `modes`, the page is embedded, and leaves the history alone. */
  constructor(
    private readonly workspace: Workspace,
    private readonly modes?: ModeSwitcher,
  ) {
    addEventListener("popstate", () => this.#onPop());
    if (modes) effect(() => this.#record());
  }

  /** From now on Back calls `onBack`, and leaves the page as it is. */
  catchBack(onBack: () => void) {
    if (!this.#caught) history.pushState(history.state, "");
    this.#caught = { hash: location.hash, onBack };
  }

  /** Takes back the entry that `catchBack` has added. */
  releaseBack() {
    if (!this.#caught?.onBack) return;
    this.#caught = { hash: this.#caught.hash };
    history.back();
  }

  #onPop() {
    const caught = this.#caught;
    this.#caught = undefined;
    caught?.onBack?.();
    // The text may have changed meanwhile, and the entry that we are back on has yet to hear of it.
    if (caught?.hash === location.hash) this.#record();
    else void this.follow();
  }

  /** Shows what the address stands for. */
  async follow() {
    if (location.hash) return this.#followLink(location.hash.slice(1));
    if (this.workspace.library.preview.value?.link) this.modes?.enter("watch");
    await this.#reopen();
  }

  /** Follows a text that is a link to any copy of this page, and says whether it is one. */
  followPasted(text: string): boolean {
    const hash = text.match(PASTED_LINK)?.[1];
    if (hash) void this.#followLink(hash.slice(1));
    return hash !== undefined;
  }

  async #followLink(fragment: string) {
    const { workspace } = this;
    const refusal = await openLink(fragment, workspace, this.modes);
    if (!refusal) return;
    // The history must not keep it, or Back would lead to this error each time.
    if (this.modes)
      history.replaceState(null, "", addressOf(workspace.library.preview.value?.link));
    if (!workspace.library.showing.value) await this.#reopen();
    if (this.modes) this.#record();
    workspace.turnAway("This link", refusal);
  }

  async #reopen() {
    const { workspace } = this;
    const bookmark: TabState | undefined = this.modes && (history.state ?? lastShown());
    if (bookmark && "preview" in bookmark)
      return void workspace.show(bookmark.text, {
        preview: bookmark.preview,
        settings: bookmark.settings,
      });
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([workspace.reopen(bookmark), patience]);
    if (workspace.library.showing.value) return;
    const { map } = workspace.library.firstExample;
    void workspace.show(map, { preview: { name: "An example" } });
    void workspace.reopen(bookmark);
  }

  #record() {
    const showing = this.workspace.library.showing.value;
    if (!showing) return;
    const goTo = this.#caught ? stayAt : moveTo;
    if ("preview" in showing) {
      const { preview } = showing;
      const { text, choices } = this.workspace.library;
      return goTo(
        preview.link,
        preview.isUnique ? { preview, text, settings: choices.settings } : null,
      );
    }
    const bookmark = "map" in showing ? { ...showing, index: this.#index.value } : showing;
    noteShown(bookmark);
    goTo(undefined, bookmark);
  }
}

function addressOf(link: string | undefined): string {
  return location.href.split("#")[0] + (link ? `#${link}` : "");
}

/** Only coming to a link, or leaving one, makes a new entry in the history. */
function moveTo(link: string | undefined, bookmark: TabState | null) {
  if ((link ?? "") !== location.hash.slice(1)) history.pushState(bookmark, "", addressOf(link));
  else if (bookmark) history.replaceState(bookmark, "");
}

function stayAt(link: string | undefined, bookmark: TabState | null) {
  history.replaceState(bookmark, "", addressOf(link));
}
