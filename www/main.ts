import { start } from "./app/start.tsx";
import { canRunSolver } from "./core/load.ts";
import "./styles/index.css";

/**
 * The newest features that the page needs. Chrome got the first one last, Firefox the second, and
 * Safari the third.
 */
const NEWEST = "(color: color-mix(in srgb, red, red)) and selector(:has(a)) and (height: 1lh)";

const root = document.getElementById("app") as HTMLElement;
// This sentence names the browsers that work. It stays on the page if this script cannot run.
const sentence = root.firstElementChild as HTMLElement;

if (canRunSolver() && CSS.supports(NEWEST)) {
  sentence.remove();
  start(root).catch((error) => {
    sentence.textContent = `mazetrace could not start. ${error.message}`;
    root.replaceChildren(sentence);
  });
}
