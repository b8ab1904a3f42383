export { checkMode as check } from "./check/mode.tsx";
export { drawMode as draw } from "./draw/mode.tsx";
export { tryMode as try } from "./try.tsx";
