// All that runs and shows a program. It is fetched when its tab is first opened.

export { Desk } from "./desk.ts";
export { ProgramDetails } from "./details.tsx";
export { ProgramPane } from "./pane.tsx";
