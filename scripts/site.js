// Builds `dist/`: the site, and the same page as one file that works from disk.

import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { build } from "vite";
import { pageLicences } from "./licences.js";
import { CURTAIN } from "./old-browsers.js";

const SHUT = "default-src 'none'; base-uri 'none'; form-action 'none'";

const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

function withPolicy(html, directives) {
  const policy = `<meta http-equiv="Content-Security-Policy" content="${[SHUT, ...directives].join("; ")}" />`;
  return html.replace(/<meta charset.*/, (charset) => `${charset}\n    ${policy}`);
}

function buildFolder() {
  const own = ["style-src", "font-src", "img-src", "connect-src"].map((name) => `${name} 'self'`);
  const policy = [
    `script-src 'self' ${hash(CURTAIN)} 'wasm-unsafe-eval'`,
    "worker-src blob:",
    ...own,
  ];
  const plugin = { name: "policy", transformIndexHtml: (html) => withPolicy(html, policy) };
  return build({ logLevel: "warn", plugins: [plugin] });
}

async function buildOneFile(licences) {
  const { output } = await build({
    logLevel: "warn",
    build: {
      write: false,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Infinity,
      modulePreload: false,
      cssCodeSplit: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  const file = (ending) => output.find(({ fileName }) => fileName.endsWith(ending));
  const script = file(".js")
    .code.replaceAll("</script", "<\\/script")
    .replaceAll("<!--", "\\x3c!--");
  const [style, icon] = [`${file(".css").source}`, file(".svg")];
  const escaped = licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const html = withPolicy(file(".html").source, [
    `script-src ${hash(script)} ${hash(CURTAIN)} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    "worker-src blob:",
    ...["font-src", "img-src", "connect-src"].map((name) => `${name} data:`),
  ])
    .replace("</body>", () => `<pre id="licences" hidden>${escaped}</pre></body>`)
    .replace(
      /"[^"]*\.svg"/,
      () => `"data:image/svg+xml;base64,${Buffer.from(icon.source).toString("base64")}"`,
    )
    .replace(/<link rel="stylesheet".*?>/, () => `<style>${style}</style>`)
    .replace(
      /<script type="module".*?<\/script>/,
      () => `<script type="module">${script}</script>`,
    );
  writeFileSync("dist/mazetrace.html", html);
}

export async function buildSite() {
  const licences = await pageLicences();
  await buildFolder();
  writeFileSync("dist/licences.txt", licences);
  await buildOneFile(licences);
}
