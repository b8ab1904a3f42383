import { build } from "vite";
import { expect, test } from "./app.js";
import { Driver } from "./driver.js";

test("two players in one document each have their own map, time and camera", async ({ page }, {
  outputDir,
}) => {
  const root = "tests/browser/two-players";
  await build({
    root,
    configFile: "vite.config.js",
    logLevel: "warn",
    build: { outDir: outputDir, emptyOutDir: true },
  });
  await page.route("**/two/**", (route) =>
    route.fulfill({ path: `${outputDir}/${route.request().url().split("/two/")[1]}` }),
  );
  await page.goto("./two/index.html");
  const [doors, treasure] = ["example-0", "sample"].map(
    (name) => new Driver(page.getByRole("region", { name })),
  );
  await expect(doors.caption).toContainText("At E.");
  await expect(treasure.caption).toContainText("Done.");

  const still = await treasure.pixels();
  await doors.seek(0);
  await doors.button("Step forward").click();
  await doors.button("Zoom in").click();
  await expect(doors.caption).toContainText("State 1, 0 turns.");
  await expect(treasure.caption).toContainText("Done.");
  await expect(doors.button("Fit the board")).toBeEnabled();
  await expect(treasure.button("Fit the board")).toBeHidden();
  expect(await treasure.pixels()).toBe(still);

  await treasure.button("Play").click();
  await expect(treasure.button("Pause")).toBeVisible();
  await expect(doors.button("Play")).toBeVisible();
  await expect(doors.timeline).toHaveAttribute("aria-valuetext", /^Step 1 of/);
});
