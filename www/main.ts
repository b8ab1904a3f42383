import { h, render } from "preact";
import { loadCore } from "./solver/core.ts";
import { App } from "./ui/app.tsx";
import { listenToWindow } from "./ui/listeners.ts";
import { openSaved } from "./ui/map/document.ts";
import { loadSaved } from "./ui/map/saved.ts";
import { isEmbedded, loopIfAsked } from "./ui/share/embed.ts";
import "./ui/styles/index.css";

async function followLink() {
  const fragment = location.hash.slice(1);
  if (fragment) await (await import("./ui/share/sharing.ts")).openLink(fragment);
}

async function start(root: HTMLElement) {
  const [saved] = await Promise.all([isEmbedded ? undefined : loadSaved(), loadCore()]);
  openSaved(saved);
  await followLink();
  root.replaceChildren();
  render(h(App, null), root);
  loopIfAsked();
  listenToWindow();
  addEventListener("hashchange", followLink);
}

const root = document.getElementById("app") as HTMLElement;
start(root).catch((error) => {
  root.replaceChildren();
  render(h("p", { role: "alert", class: "fatal" }, `mazetrace could not start. ${error}`), root);
});
