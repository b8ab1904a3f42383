export { Algorithm } from "./algorithm.tsx";
export { CallStack, StackTitle } from "./call-stack.tsx";
export { WhatIf } from "./what-if.tsx";
