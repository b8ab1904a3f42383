/** Opens a page of someone else's, beside the site's files. It names no encoding. */
export async function host(page, html) {
  const body = `<!doctype html><html lang="en"><title>A course</title><main><h1>Mazes</h1>${html}</main>`;
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }), {
    times: 1,
  });
  await page.goto("host.html");
}
