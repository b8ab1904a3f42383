import { defineMazeTrace } from "./element/maze-trace.ts";

// A server that renders a page may import this, and has no elements.
if (globalThis.customElements && !customElements.get("maze-trace")) defineMazeTrace();
