// What the lesson and the states cost while scrubbing, beside the same board without them.

import { withPage } from "../scripts/browser.js";
import { frames, paste, quantile, SWEEP } from "./page.js";

const ROUNDS = 5;

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The page that an iframe shows, at the size of the whole page's stage. */
async function openBareBoard(page) {
  const { width, height } = await page.locator(".stage").boundingBox();
  await page.setViewportSize({ width: Math.round(width), height: Math.round(height) });
  await page.goto(`${page.url()}?embed`);
  await page.getByRole("button", { name: "Pause" }).click();
}

const showStates = async (page) => {
  await page.getByRole("button", { name: "States", exact: true }).click();
  await page.getByRole("listbox", { name: "States" }).waitFor();
};

/** A frame's mean milliseconds in each view. The views take turns, and each gives its median round. */
export async function scrubbing(text, hasStates) {
  const views = [{ open: openBareBoard }, {}];
  if (hasStates) views.push({ prepare: showStates });
  const rounds = views.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { open, prepare }] of views.entries()) {
      const measure = async (page) => {
        await open?.(page);
        await paste(page, text);
        await prepare?.(page);
        // The first sweep lets the engine compile.
        await frames(page, SWEEP);
        return mean(await frames(page, SWEEP));
      };
      rounds[index].push(await withPage(measure));
    }
  }
  return rounds.map((times) => quantile(times, 0.5));
}
