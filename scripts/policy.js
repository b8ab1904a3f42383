import { createHash } from "node:crypto";

/** How a Content Security Policy names an inline script or style. */
export const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
