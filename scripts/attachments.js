// The files that lie beside the page, and that it links to or saves.

import { elementScript } from "./element.js";
import { GUEST_FILES } from "./guest.js";
import { GUIDES, guidePage } from "./guides.js";
import { pageLicences } from "./licences.js";
import { SELF_TESTS } from "./self-tests.js";

/** What makes each, by its path. */
export const ATTACHMENTS = {
  "licences.txt": pageLicences,
  "maze-trace.js": elementScript,
  ...Object.fromEntries(GUIDES.map((name) => [`guides/${name}.html`, async () => guidePage(name)])),
  ...SELF_TESTS,
};

const TYPES = { txt: "text/plain", js: "text/javascript", html: "text/html" };

/** The dev server makes them when they are asked for. */
export const servedAttachments = {
  name: "served-attachments",
  configureServer({ middlewares }) {
    for (const [path, make] of Object.entries({ ...ATTACHMENTS, ...GUEST_FILES })) {
      const type = TYPES[path.split(".").at(-1)] ?? "application/octet-stream";
      middlewares.use(`/${path}`, (_, response, onError) =>
        make().then((text) => response.setHeader("content-type", type).end(text), onError),
      );
    }
  },
};
