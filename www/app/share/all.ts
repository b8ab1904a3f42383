export { download } from "./exports.ts";
export { openLink, sharedOf } from "./sharing.ts";
export { SNIPPETS } from "./snippets.ts";
