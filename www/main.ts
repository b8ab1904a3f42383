import { h, render } from "preact";
import { loadCore } from "./solver/core.ts";
import { App } from "./ui/app.tsx";
import { listenToWindow } from "./ui/listeners.ts";
import { openSaved } from "./ui/map/document.ts";
import { loadSaved } from "./ui/map/saved.ts";
import "./ui/styles/index.css";

const root = document.getElementById("app") as HTMLElement;
try {
  const [saved] = await Promise.all([loadSaved(), loadCore()]);
  root.replaceChildren();
  openSaved(saved);
  render(h(App, null), root);
  listenToWindow();
} catch (error) {
  root.replaceChildren();
  render(h("p", { role: "alert", class: "fatal" }, `mazetrace could not start. ${error}`), root);
}
