import { h, render } from "preact";
import { listenToWindow } from "./app/layout/listeners.ts";
import { App } from "./app/layout/page.tsx";
import { loadSaved } from "./app/library/saved.ts";
import { player } from "./app/session.ts";
import { isEmbedded, loopIfAsked } from "./app/share/embed.ts";
import { openSaved } from "./app/workspace/workspace.ts";
import { PlayerContext } from "./player/ui/context.ts";
import "./app/styles/index.css";

async function followLink() {
  const fragment = location.hash.slice(1);
  if (fragment) await (await import("./app/share/sharing.ts")).openLink(fragment);
}

async function start(root: HTMLElement) {
  const saved = isEmbedded ? undefined : await loadSaved();
  openSaved(saved);
  await followLink();
  root.replaceChildren();
  render(h(PlayerContext.Provider, { value: player }, h(App, null)), root);
  loopIfAsked();
  listenToWindow();
  addEventListener("hashchange", followLink);
}

const root = document.getElementById("app") as HTMLElement;
start(root).catch((error) => {
  root.replaceChildren();
  render(h("p", { role: "alert", class: "fatal" }, `mazetrace could not start. ${error}`), root);
});
