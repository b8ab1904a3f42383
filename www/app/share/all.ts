export { download } from "./exports.ts";
export { currentLink, openLink } from "./sharing.ts";
