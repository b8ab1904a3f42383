import { start } from "./app/start.tsx";
import { canRunSolver } from "./core/load.ts";
import "./styles/index.css";

/** The last of the page's needs to reach Chrome, Firefox and Safari, in that order. */
const NEWEST = "(color: color-mix(in srgb, red, red)) and selector(:has(a)) and (height: 1lh)";

const root = document.getElementById("app") as HTMLElement;
// It names the browsers that will do, and stays if this script cannot run.
const sentence = root.firstElementChild as HTMLElement;

if (canRunSolver() && CSS.supports(NEWEST)) {
  sentence.remove();
  start(root).catch((error) => {
    sentence.textContent = `mazetrace could not start. ${error.message}`;
    root.replaceChildren(sentence);
  });
}
