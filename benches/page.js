// The page's half of the benchmark, in Chromium on the built site.

import { existsSync, readFileSync } from "node:fs";

/** Places on the timeline, each far from the last. */
export const SWEEP = Array.from({ length: 120 }, (_, index) => (index * 0.618) % 1);

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** The most memory that the tab's process has held, workers included. Only Linux tells. */
export async function peakBytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const files = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => `/proc/${id}/status`);
  const peak = (file) => 1024 * readFileSync(file, "utf8").match(/VmHWM:\s*(\d+)/)[1];
  return files.every(existsSync) ? Math.max(...files.map(peak)) : Number.NaN;
}

/** Milliseconds from a paste to the end of the first frame that shows its answer. */
export function paste(page, text) {
  return page.evaluate(async (text) => {
    const answer = document.querySelector("output");
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const solved = new Promise((resolve) => {
      const observer = new MutationObserver(() => answer.ariaBusy === "false" && resolve(observer));
      observer.observe(answer, { attributeFilter: ["aria-busy"] });
    });
    const start = performance.now();
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    (await solved).disconnect();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, text);
}

/**
 * The main thread's milliseconds for each frame: script, style, layout and paint. Each frame seeks
 * to one of `shares` of the timeline, or just plays where that is null.
 */
export function frames(page, shares) {
  return page.evaluate(async (shares) => {
    const slider = document.querySelector("[aria-label=Timeline]");
    const { port1, port2 } = new MessageChannel();
    const times = [];
    // A frame's callbacks run in the order asked for, so this one has to be asked for first.
    let start;
    const begin = () => {
      start = performance.now();
      if (times.length < shares.length) requestAnimationFrame(begin);
    };
    const play = () => document.querySelector("[aria-label=Play]")?.click();
    document.querySelector("[aria-label=Pause]")?.click();
    await new Promise(requestAnimationFrame);
    requestAnimationFrame(begin);
    for (const share of shares) {
      if (share === null) play();
      await new Promise(requestAnimationFrame);
      if (share !== null) {
        slider.value = share * slider.max;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      }
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
      times.push(performance.now() - start);
    }
    return times;
  }, shares);
}
