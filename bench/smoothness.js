/** @import { Experiment } from "./data.js" */
/** @import { Page } from "@playwright/test" */

/**
 * Loads an experiment and shows the end of its run.
 * @param {Page} page
 * @param {Experiment | object} experiment
 */
export async function solve(page, experiment) {
  await page.evaluate(async (json) => {
    await window.perceptronLab.load(json);
    await window.perceptronLab.finish();
  }, JSON.stringify(experiment));
  await page.waitForTimeout(1000);
}

/**
 * Counts frames for three seconds while the run plays, or a point or the view is dragged round a circle.
 * @param {Page} page
 * @param {"play" | "drag" | "pan"} action
 * @returns {Promise<number>} Frames a second.
 */
export function frameRate(page, action) {
  return page.evaluate(async (action) => {
    const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
    const box = element("plot").getBoundingClientRect();
    const pointer = (/** @type {string} */ type, dx = 0, dy = 0) => element("plot").dispatchEvent(new PointerEvent(type, {
      clientX: box.x + box.width / 2 + dx, clientY: box.y + box.height / 2 + dy, buttons: 1, pointerId: 1, altKey: action === "pan",
    }));
    if (action === "play") element("play").click();
    else pointer("pointerdown");
    const start = performance.now();
    let frames = 0;
    for (; performance.now() - start < 3000; frames++) {
      if (action !== "play") pointer("pointermove", 40 * Math.cos(frames / 5), 40 * Math.sin(frames / 5));
      await new Promise(requestAnimationFrame);
    }
    const rate = (1000 * frames) / (performance.now() - start);
    if (action === "play") await window.perceptronLab.seek(0);
    else pointer("pointerup");
    return rate;
  }, action);
}

/**
 * Clicks twenty points in, and counts the frames until each new line has been drawn.
 * @param {Page} page
 * @returns {Promise<number[]>}
 */
export function framesToRedraw(page) {
  return page.evaluate(async () => {
    const plot = /** @type {HTMLElement} */ (document.getElementById("plot"));
    const box = plot.getBoundingClientRect();
    const status = () => document.getElementById("status")?.textContent ?? "";
    const counts = [];
    for (let k = 0; k < 20; k++) {
      await new Promise((rested) => setTimeout(rested, 400));
      for (const type of ["pointerdown", "pointerup"]) {
        plot.dispatchEvent(new PointerEvent(type, { clientX: box.x + 150 + 9 * k, clientY: box.y + 40 + 3 * k, buttons: 1 }));
      }
      // The sentence and the canvas are drawn from the same moment in the same frame.
      let frames = 0;
      for (; !status().includes(`All ${(2001 + k).toLocaleString("en")} points`) && frames < 100; frames++) await new Promise(requestAnimationFrame);
      counts.push(frames);
    }
    return counts;
  });
}

/**
 * Seeks to thirty places in the run.
 * @param {Page} page
 * @param {number} length
 * @returns {Promise<number>} The slowest, in milliseconds.
 */
export function slowestSeek(page, length) {
  return page.evaluate(async (length) => {
    let slowest = 0;
    for (let k = 1; k <= 30; k++) {
      const start = performance.now();
      await window.perceptronLab.seek(Math.floor(length * ((k * 0.618034) % 1)));
      slowest = Math.max(slowest, performance.now() - start);
      await new Promise((rested) => setTimeout(rested, 100));
    }
    return slowest;
  }, length);
}

/**
 * Returns the longest time for which a script held the main thread during an
 * action and the two seconds after it. The browser reports none below 50 ms.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 * @returns {Promise<number>} Milliseconds.
 */
export async function longestStall(page, action) {
  const watch = await page.evaluateHandle(() => {
    const seen = { longest: 0 };
    new PerformanceObserver((list) => {
      for (const frame of list.getEntries()) {
        for (const script of frame.toJSON().scripts) seen.longest = Math.max(seen.longest, script.duration);
      }
    }).observe({ type: "long-animation-frame" });
    return seen;
  });
  await action();
  await page.waitForTimeout(2000);
  return watch.evaluate((seen) => seen.longest);
}

/**
 * @param {Page} page
 * @returns {Promise<number>} The part of five seconds for which the main thread was busy.
 */
export async function busyWhilePaused(page) {
  const client = await page.context().newCDPSession(page);
  await client.send("Performance.enable");
  const busy = async () => (await client.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  const before = await busy();
  await page.waitForTimeout(5000);
  return ((await busy()) - before) / 5;
}
