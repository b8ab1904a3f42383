import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { createServer } from "vite";
import { expect, test } from "./app.js";

// Without its byte-order mark.
const built = () => readFileSync("dist/licences.txt", "utf8").slice(1);

async function followLink({ page }) {
  await page.getByRole("button", { name: "Help" }).click();
  await expect(page.getByRole("button", { name: "Close", exact: true })).toBeFocused();
  const opening = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Licences" }).click();
  return (await opening).locator("pre").textContent();
}

test("the notices are those of what ships, each with its licence's words", () => {
  const text = built();
  const names = [...text.matchAll(/^(\S+) \d+\.\d+\.\d+ \(.*\)$/gm)].map(([, name]) => name);
  const packages = [
    "@codemirror/view",
    "preact",
    "d3-zoom",
    "gifenc",
    "pyodide",
    "@fontsource-variable/inter",
  ];
  for (const name of [...packages, "mazetrace", "serde", "wasm-bindgen"])
    expect(names).toContain(name);
  for (const name of ["vitest", "clap", "serde_derive", "proptest"])
    expect(names).not.toContain(name);
  for (const words of [
    "Marijn Haverbeke",
    "SIL OPEN FONT LICENSE",
    "Rust standard library",
    "Mozilla Public License",
    "PYTHON SOFTWARE FOUNDATION",
  ])
    expect(text).toContain(words);
  expect(text).not.toContain("no copy of its licence");
});

test("Help opens them on the site", async ({ app }) => {
  expect(await followLink(app)).toBe(built());
});

test("Help opens them from the offline file, with no request", async ({ app, context }) => {
  await app.open(pathToFileURL("dist/mazetrace.html").href);
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  expect(await followLink(app)).toBe(built());
  expect(requests.filter((url) => !/^(data|blob):/.test(url))).toEqual([]);
});

test("the dev server has them too, and runs Python", async ({ app, page }) => {
  test.slow();
  const server = await createServer({ server: { port: 0 }, logLevel: "warn" });
  try {
    await app.open((await server.listen()).resolvedUrls.local[0]);
    await app.enter("My program");
    const source = readFileSync("tests/languages/programs/doors.py", "utf8");
    await page.getByRole("textbox", { name: "Your program" }).fill(source);
    await app.button(/^Run/).click();
    await expect(page.getByText("100 of 100 maps pass")).toBeVisible({ timeout: 90_000 });
    expect(await followLink(app)).toBe(built());
  } finally {
    await app.page.close();
    await server.close();
  }
});
