import { h, render } from "preact";
import { listenToWindow } from "./app/layout/listeners.ts";
import { App } from "./app/layout/page.tsx";
import { player, workspace } from "./app/session.ts";
import { loopIfAsked } from "./app/share/embed.ts";
import { WorkspaceProvider } from "./app/workspace/context.ts";
import { PlayerProvider } from "./player/ui/context.ts";
import "./app/styles/index.css";

async function followLink() {
  const fragment = location.hash.slice(1);
  if (fragment) await (await import("./app/share/sharing.ts")).openLink(fragment);
}

async function start(root: HTMLElement) {
  await followLink();
  root.replaceChildren();
  render(
    h(PlayerProvider, { value: player }, h(WorkspaceProvider, { value: workspace }, h(App, null))),
    root,
  );
  loopIfAsked();
  listenToWindow();
  addEventListener("hashchange", followLink);
}

const root = document.getElementById("app") as HTMLElement;
start(root).catch((error) => {
  root.replaceChildren();
  render(h("p", { role: "alert", class: "fatal" }, `mazetrace could not start. ${error}`), root);
});
