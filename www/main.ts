import { start } from "./app/start.tsx";
import "./styles/index.css";

/** The last of the page's needs to reach Chrome, Firefox and Safari, in that order. */
const NEWEST = "(color: color-mix(in srgb, red, red)) and selector(:has(a)) and (height: 1lh)";

const root = document.getElementById("app") as HTMLElement;
// It names the browsers that will do, and stays if this script cannot run.
const sentence = root.firstElementChild as HTMLElement;

if ("WebAssembly" in window && CSS.supports(NEWEST)) {
  sentence.remove();
  start(root).catch((error) => {
    const lacksSimd = error instanceof WebAssembly.CompileError;
    if (!lacksSimd) sentence.textContent = `mazetrace could not start. ${error}`;
    root.replaceChildren(sentence);
  });
}
