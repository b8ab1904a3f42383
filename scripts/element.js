// Builds `<maze-trace>` as one script, with its worker, its module and its styles inside.

import { build } from "vite";

export async function elementScript() {
  const { output } = await build({
    logLevel: "warn",
    build: {
      write: false,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Infinity,
      modulePreload: false,
      rolldownOptions: { input: "www/element.ts", output: { codeSplitting: false } },
    },
  });
  return `// <maze-trace>, under the MIT licence. The notices of what it includes are in mazetrace's licences.txt.\n${output[0].code}`;
}
