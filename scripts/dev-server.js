// The browser keeps My maps apart for each port, so a second `npm start` must not take another one.

import { createHash } from "node:crypto";
import { root } from "./shell.js";

const ADDRESS = "http://127.0.0.1:5173/";
const HEADER = "x-mazetrace-checkout";
const CHECKOUT = createHash("sha256").update(root).digest("hex");

/** What the server sends, so that it can be told from any other on Vite's usual port. */
export const DEV_HEADERS = { [HEADER]: CHECKOUT };

/** The address at which this checkout is being served already, if it is. */
export async function runningServer() {
  const asking = fetch(ADDRESS, { signal: AbortSignal.timeout(3000) });
  const response = await asking.catch(() => undefined);
  return response?.headers.get(HEADER) === CHECKOUT ? ADDRESS : undefined;
}
