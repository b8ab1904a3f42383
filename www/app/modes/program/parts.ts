// All that runs and shows a program. It is fetched when its tab is first opened.

export { ProgramDetails } from "./details.tsx";
export { ProgramPane } from "./pane.tsx";
export { ProgramRunner } from "./runner.ts";
