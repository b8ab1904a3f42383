export { Algorithm } from "./algorithm.tsx";
export { States } from "./states.tsx";
export { Why } from "./why.tsx";
