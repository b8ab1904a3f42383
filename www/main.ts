import { h, render } from "preact";
import { start } from "./app/start.tsx";
import "./app/styles/index.css";

const root = document.getElementById("app") as HTMLElement;
start(root).catch((error) => {
  root.replaceChildren();
  render(h("p", { role: "alert", class: "fatal" }, `mazetrace could not start. ${error}`), root);
});
