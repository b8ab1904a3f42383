// The oldest browsers that run the page, and what older ones are shown. `www/main.ts` tells them apart.

const OLDEST = { Chrome: "111", Firefox: "121", Safari: "16.4" };

export const TARGETS = Object.entries({ ...OLDEST, iOS: OLDEST.Safari }).map(
  ([name, version]) => name.toLowerCase() + version,
);

const NAMES = Object.entries(OLDEST).map((browser) => browser.join(" "));
const SENTENCE = `mazetrace needs at least ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(NAMES)}, with JavaScript and WebAssembly switched on.`;

/** Hides the sentence until the page's script has had its turn to remove it. Any browser parses this. */
export const CURTAIN =
  'document.body.style.visibility="hidden";addEventListener("DOMContentLoaded",function(){document.body.style.visibility=""})';

/** Puts the sentence in the place of the advice to build the page. */
export const oldBrowsers = {
  name: "old-browsers",
  transformIndexHtml: (html) =>
    html
      .replace("<body>", `<body>\n    <script>${CURTAIN}</script>`)
      .replace(/<main>.*<\/main>/s, `<p class="fatal" role="alert">${SENTENCE}</p>`),
};
