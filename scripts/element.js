// Builds `<maze-trace>` as one script, with its worker, its module and its styles inside.

import { build } from "vite";

const NOTICE = `// <maze-trace>, under the MIT licence. The notices of what it includes are in mazetrace's licences.txt.`;

/** A classic script is read in its page's encoding, which may be any. */
const inAscii = (code) =>
  code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** It runs as a module or as a classic script. A page that is opened from disk can load no module. */
export async function elementScript() {
  const { output } = await build({
    logLevel: "warn",
    build: {
      write: false,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Infinity,
      modulePreload: false,
      rolldownOptions: {
        input: "www/element.ts",
        // Only Vite's preloader reads it, and one file has nothing to preload.
        transform: { define: { "import.meta": "{}" } },
        output: { format: "iife", strict: true },
      },
    },
  });
  return `${NOTICE}\n${inAscii(output[0].code)}`;
}
